// Who starts where. In a world, hero N starts at spawn N, so a round with its spawns dealt has its own copy of the
// level.
#pragma once

#include <two_swords/world/setup.hpp>

namespace two_swords {

// Deals a crowd their spawns by the round's seed, with partners as near together as they can be. Three heroes on four
// spawns cannot all have the same start, and so must take turns at the good one. A duel is left as it is.
Setup with_spawns_dealt(Setup setup);

} // namespace two_swords
