// Trials of a floor's boss: whether walking in and mashing the sword beats it, and whether the intended means do for
// somebody who is as slow to react as a person.
#pragma once

#include <two_swords/progress/climb.hpp>

namespace two_swords {

struct BossTrial {
    bool won = false;
    Ticks length = 0;
    int hearts = 0; // At the start.
    int health_lost = 0;
};

struct TrialTerms {
    int floor = 1;          // Which must have a boss.
    std::uint64_t seed = 1; // It picks the hero too.
    bool together = false;
};

bool has_boss(const Level& floor);

// With as many hearts as the rules allow, every item, and a full chain.
BossTrial mash(const Tower& tower, const Tuning& tuning, TrialTerms terms);

// With what a password gives, and the floor's own tools.
BossTrial fight_late(const Tower& tower, const Tuning& tuning, TrialTerms terms, Ticks lateness);

} // namespace two_swords
