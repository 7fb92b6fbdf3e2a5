// What the one of a pair does whose turn it is not. It looks only at the present, and so a search can foresee it.
#pragma once

#include <two_swords/world/world.hpp>

namespace two_swords {

// Whom the search steers, and whether their partner joins in a fight or only keeps a shield up.
struct Lead {
    Participant who = Participant::one;
    bool is_helped = false;

    const Hero& in(const World& world) const { return world.hero(who); }
};

// For one tick. In a room with no enemies the partner stands still.
Commands commands_for(const World& world, Lead lead, Command command);

} // namespace two_swords
