// The scenery during a round, kept as the few cells that differ from the level, so that a world stays small on a
// map of any size.
#pragma once

#include <two_swords/core/roomy_vector.hpp>
#include <two_swords/core/ticks.hpp>
#include <two_swords/world/level.hpp>

#include <limits>

namespace two_swords {

constexpr Ticks never = std::numeric_limits<Ticks>::max();

// What last happened to a cell's scenery.
enum class Condition : std::uint8_t { untouched, cut, burning, burnt, regrown, pushed, lit, gone };

struct Patch {
    Spot spot;
    Scenery standing = Scenery::none;
    Condition condition = Condition::untouched;
    int hits = 0;                            // Sword hits that a rock has taken.
    Direction pushed_toward = Direction::up; // For Condition::pushed.
    Owner lit_by;                            // For Condition::burning.
    Ticks since = 0;                         // The tick of the change.
    Ticks due = never;                       // The tick at which it spreads, burns out or regrows.
};

struct SceneryChanges {
    // More than an arena of ordinary size can need. With this many, nothing more catches fire, so that however much
    // there is to burn, a tick and a copy stay cheap.
    static constexpr std::size_t most_patches = 4096;

    RoomyVector<Patch> patches; // Sorted by spot.
    Ticks next_due = never;     // No patch is due before this.
    Ticks burning_until = 0;    // Nothing is burning from this tick on.

    const Patch* find(Spot spot) const;
    void put(const Patch& patch);
};

} // namespace two_swords
