// Questions about a world in Mode::tower, for the rules and for whatever watches them.
#pragma once

#include <two_swords/world/queries.hpp>
#include <two_swords/world/tower/floor.hpp>

namespace two_swords {

inline const Floor& floor_of(const World& world) {
    return *world.level->floor;
}

inline const FloorObject& object_of(const World& world, const Fixture& fixture) {
    return floor_of(world).objects[fixture.object];
}

// Any room's fixtures: the running room's as they are, another's as they would be found on walking in.
Fixtures fixtures_in(const World& world, Cell room);

// Whether the hero has been there, in this attempt or an earlier one.
bool has_visited(const World& world, Cell room);

// `brought`, which the world started from, with all that has been done and earned since.
Carried carried_from(const World& world, Carried brought);

// Ranks count from 0. Each gives a heart, and some give a charge.
int rank_of(const Tuning& tuning, int experience);
int experience_for(const Tuning& tuning, int rank);

Box footprint(const World& world, const Enemy& enemy);

// The enemy's blade, while it is out and dangerous.
std::optional<Segment> blade_of(const World& world, const Enemy& enemy);

// Whether its shield is up, against whatever comes from the front.
bool is_shielding(const Enemy& enemy);

// The boss in the running room, or null.
const Enemy* find_boss(const World& world);

} // namespace two_swords
