// Pits, crumbling floors and cracked walls during a round, kept like the scenery as the few cells that differ from
// the level.
#pragma once

#include <two_swords/world/scenery.hpp>

namespace two_swords {

// A trodden crumbling floor is still `crumbling`, and is due to become a pit; that pit is due to mend. A broken wall
// and a pit filled by a rock are `none`.
struct FeatureChange {
    Spot spot;
    Feature now = Feature::none;
    Ticks since = 0;
    Ticks due = never;
};

using FeatureChanges = RoomyVector<FeatureChange>; // Sorted by spot.

} // namespace two_swords
