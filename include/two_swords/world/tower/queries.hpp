// Questions about a world in Mode::tower, or in an arena with machinery, for the rules and for whatever watches them.
#pragma once

#include <two_swords/world/queries.hpp>
#include <two_swords/world/tower/floor.hpp>

namespace two_swords {

inline const Floor& floor_of(const World& world) {
    return *world.level->objects();
}

inline const FloorObject& object_of(const World& world, const Fixture& fixture) {
    return floor_of(world).objects[fixture.object];
}

// Any room's fixtures: the running room's as they are, another's as they would be found on walking in.
Fixtures fixtures_in(const World& world, Cell room);

// Whether that switch has a part in opening a door or waking a teleporter.
bool is_worked_by(const FloorObject& object, const FloorObject& lever);

// Whether it is a door or a teleporter of an arena that some switch has to be on for.
inline bool waits_for_switch(const FloorObject& object) {
    return object.need == Need::switches || !object.flags.empty();
}

// Whether a switch stays on, for good or for a time, once it has been pressed.
inline bool stays_on(const FloorObject& lever) {
    return lever.press == SwitchPress::step || lever.press == SwitchPress::strike;
}

inline bool is_solid_fixture(const World& world, Spot spot) {
    const Fixture* fixture = fixture_at(world, spot);
    return fixture && fixture->solid;
}

// Whether the hero has been there, in this attempt or an earlier one.
bool has_visited(const World& world, Cell room);

// `brought`, which the world started from, with all that has been done and earned since.
Carried carried_from(const World& world, Carried brought);

// The climbers' gems, all of which the first carries.
inline int& purse(World& world) {
    return world.hero(Participant::one).gems;
}
inline int purse(const World& world) {
    return world.hero(Participant::one).gems;
}

// Whether somebody is on or beside the save point from which the climb would go on.
bool is_by_save_point(const World& world);

// In both chains together.
int fairies_led(const World& world);

// Whether one more step that way would take the hero into its cell.
bool is_ahead(const World& world, const Hero& hero, const Fixture& fixture, Direction way);

enum class SaleRefusal : std::uint8_t { sold_out, no_use, too_dear };
std::optional<SaleRefusal> why_not_buy(const World& world, const Hero& hero, const Fixture& stall);

// Ranks count from 0. Each gives a heart, and some give a charge.
int rank_of(const Tuning& tuning, int experience);
int experience_for(const Tuning& tuning, int rank);

// An enemy's numbers and ways, which are a new kind's if it is of one.
const Breed& breed_of(const World& world, const Enemy& enemy);
const EnemyRow& ways_of(const World& world, const Enemy& enemy);

Box footprint(const World& world, const Enemy& enemy);

// The enemy's blade, while it is out and dangerous.
std::optional<Segment> blade_of(const World& world, const Enemy& enemy);

// Whether its shield is up, against whatever comes from the front.
bool is_shielding(const World& world, const Enemy& enemy);

// The ward that it has in this phase, whole or broken; and that ward only while it is whole.
std::optional<Ward> ward_worn(const World& world, const Enemy& enemy);
std::optional<Ward> ward_of(const World& world, const Enemy& enemy);

// The cells that its rockfall strikes, once it has taken aim.
Pool<Spot, 5> rockfall_of(const World& world, const Enemy& enemy);

// From its centre to the tip of its slash.
Fixed blade_reach(const World& world, const Enemy& enemy);

// The boss in the running room, or null.
const Enemy* find_boss(const World& world);

} // namespace two_swords
