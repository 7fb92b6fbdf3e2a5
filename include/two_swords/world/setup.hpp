// Everything that a round starts from. The same Setup and the same commands always give the same round.
#pragma once

#include <two_swords/world/ids.hpp>
#include <two_swords/world/tower/carried.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace two_swords {

struct Level;
struct Tuning;

// How a round ends: a duel by a fall or the clock, practice never, and a floor of the Tower by a fall, the clock or
// the exit. A level is played in Mode::tower, by one hero or by two partners, if and only if it is a floor.
enum class Mode : std::uint8_t { duel, practice, tower };
constexpr auto enum_names(Mode) {
    return name_list("duel", "practice", "tower");
}

// What one player brings.
struct Loadout {
    HeroId hero = HeroId::green;
    int fairies = 0;
    EnumArray<Item, int> items; // How many of each. Only flasks count beyond the first.
    int arrows = 0;
    int gems = 0;
    int extra_hearts = 0;      // Great Hearts and any handicap. May be negative.
    std::optional<int> health; // Lowers the starting health, not the maximum.
    std::vector<Status> statuses;

    bool operator==(const Loadout&) const = default;
};

struct Entrant {
    Loadout loadout;
    Team team = Team::one;

    bool operator==(const Entrant&) const = default;
};

using Roster = Lineup<Entrant>;

// That many heroes, each on a team of their own.
inline Roster free_for_all(int heroes) {
    Roster roster;
    roster.resize(heroes);
    for (Participant who : roster.participants())
        roster[who].team = own_team(who);
    return roster;
}

// Whether both would climb a floor. Of any other roster it takes only the first.
inline bool is_pair(const Roster& roster) {
    return roster.size() == 2 && roster[Participant::one].team == roster[Participant::two].team;
}

// One hero, or two who are partners.
inline Roster climbers(bool together) {
    Roster roster;
    roster.resize(together ? 2 : 1);
    return roster;
}

struct Setup {
    std::shared_ptr<const Level> level;
    std::shared_ptr<const Tuning> tuning;
    Mode mode = Mode::duel;
    Roster roster = free_for_all(2); // An arena must have a spawn for each.
    std::uint64_t seed = 1;
    int fairy_goal = 0; // A Fairies game's goal, which limits what the springs give. 0 in any other round.
    Carried carried;    // Into the Tower.
};

} // namespace two_swords
