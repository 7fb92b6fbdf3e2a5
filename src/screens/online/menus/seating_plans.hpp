#pragma once

#include <two_swords/net/messages.hpp>

#include <optional>
#include <string>

// What the host of a lobby may do to its table, and whether a game can be played at it.

namespace two_swords {

// In a lobby, the host's bots have the last chairs.
int hosts_bots(const Table& table);
int room_for_bots(const Table& table);
Table with_bots(Table table, int count, Skill skill);
Table with_next_teams(Table table, int step);
Contenders contenders_at(const Table& table);

// Why its pastime cannot begin, or nothing if it can.
std::optional<std::string> obstacle_at(const Table& table, const std::optional<War>& saved);
// Each person takes the place of their namesake in the war, or else of the first who has none. There must be no
// obstacle.
Table seated_for(const War& war, Table table);

} // namespace two_swords
