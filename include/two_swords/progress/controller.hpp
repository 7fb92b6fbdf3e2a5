// What gives a participant's commands: a person in a seat at this PC, a bot, or something recorded.
#pragma once

#include <two_swords/core/seat.hpp>
#include <two_swords/progress/skill.hpp>
#include <two_swords/world/roster.hpp>

#include <optional>
#include <variant>

namespace two_swords {

// Commands that were settled elsewhere and are handed in: a replay's, a script's or a dummy's.
struct Recorded {
    bool operator==(const Recorded&) const = default;
};

using Controller = std::variant<Recorded, Seat, Skill>;
using Controllers = PerParticipant<Controller>;

std::optional<Seat> seat_in(const Controller& controller);
std::optional<Skill> skill_in(const Controller& controller);

// Which participants are bots, and how good. Unlike seats, this is worth storing.
using BotSkills = PerParticipant<std::optional<Skill>>;

// In a duel at one PC, each of the two has the seat of their own number.
constexpr Seat seat_of(Participant duellist) {
    return every<Seat>().at(index_of(duellist));
}
constexpr Participant duellist_at(Seat seat) {
    return duellists.at(index_of(seat));
}

// For such a duel: whoever is not a bot takes their seat.
Controllers seated(const BotSkills& bots = {});

// Those who are people at this PC.
Participants people_among(const Controllers& controllers);

// The seat of a person who has this PC to themself.
std::optional<Seat> lone_seat(const Controllers& controllers);

} // namespace two_swords
