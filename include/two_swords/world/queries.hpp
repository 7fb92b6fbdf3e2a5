// Questions about a world, for the rules themselves and for whatever watches them: views, bots and tests.
#pragma once

#include <two_swords/world/world.hpp>

#include <optional>

namespace two_swords {

// The state of a cell's scenery, changed or not.
Patch patch_at(const World& world, Spot spot);
Scenery scenery_at(const World& world, Spot spot);
EnumArray<Scenery, int> count_scenery(const World& world);

// The state of a cell's feature, changed or not.
FeatureChange feature_state(const World& world, Spot spot);

const Fixture* fixture_at(const World& world, Spot spot); // A solid one, if there are several.
Feature feature_at(const World& world, Spot spot);

// Whether a cell is in play: anywhere in an arena, but in the Tower only the room that is running.
inline bool in_play(const World& world, Cell cell) {
    return world.tower.cells.empty() || world.tower.cells.contains({cell.x, cell.y});
}

// Whether the level's item with that index is there to be taken.
bool placed_loot_present(const World& world, int index);
Pickup placed_pickup(const World& world, int index);

// Visits everything that can be picked up: the level's items, then dropped ones.
template <typename Visit>
void for_each_pickup(const World& world, Visit visit) {
    for (int index = 0; index < static_cast<int>(world.level->loot.size()); ++index)
        if (placed_loot_present(world, index)) visit(placed_pickup(world, index));
    for (const Pickup& drop : world.drops)
        visit(drop);
}

// Whether a square of that size could stand there, as far as terrain, scenery, cracked walls and a room's edges
// and fixtures go. A pit is no obstacle.
bool can_stand(const World& world, const Place& place, Fixed size);

// The place that a walker reaches by moving a short way, with its plane decided by any stairs.
Place moved_to(const Level& level, const Place& from, Vec to);

// Whether no wall, plateau or tube lies between two points, each some height above its plane.
bool in_the_open(const World& world, const Place& a, Fixed a_height, const Place& b, Fixed b_height = {});

// More heroes than a duel has.
inline bool is_crowd(const World& world) {
    return world.heroes.size() > 2;
}

// Two climbers on a floor.
inline bool is_pair(const World& world) {
    return world.mode == Mode::tower && world.heroes.size() > 1;
}

// What no Great Heart or rank takes a hero past.
inline int most_health(const World& world) {
    return (world.mode == Mode::tower ? world.tuning->most_hearts_in_tower() : world.tuning->heart_limit) *
           health_per_heart;
}

// Whether the owner is a partner whose body, chain, blows, blasts and fire all pass the hero by.
inline bool spares(const World& world, Owner owner, const Hero& hero) {
    const auto who = owner.participant();
    return who && world.hero(*who).is_partner_of(hero) &&
           (world.tuning->partners_hurt == 0 || world.mode == Mode::tower);
}

// Whether a blade, shot or throw of that owner's can strike the hero. Blasts and fire hurt their own owner too.
inline bool is_hostile(const World& world, Owner owner, const Hero& hero) {
    return owner != hero.who && !spares(world, owner, hero);
}

// A bomb answers to whoever is carrying or has just thrown it, and otherwise to its maker.
inline bool spares(const World& world, const Bomb& bomb, const Hero& hero) {
    return spares(world, bomb.flight.thrower == Owner{} ? bomb.owner : bomb.flight.thrower, hero);
}

// The partner to whom a press of Bomb would hand a fairy, if the hero had one: the nearest within reach. In
// the Tower, whose rooms are small, they must be facing them too.
const Hero* partner_in_reach(const World& world, const Hero& hero);

// Those who stand come before the fallen. Null for a hero who has no foes.
const Hero* nearest_foe(const World& world, const Hero& hero);

bool in_tube(const Level& level, const Place& place);

inline Box footprint(const World& world, const Hero& hero) {
    return square(hero.body.place.at, world.tuning->hero_size);
}

// Pixels a tick, with gift, haste and curse.
Fixed speed_of(const World& world, const Hero& hero);

// How fast what they carry would fly, if they threw it now.
Fixed throwing_speed(const World& world, const Hero& hero);

// The way back along the trail, for a hero who has a chain lying on it.
std::optional<Direction> way_into_chain(const Hero& hero);

bool can_push_rocks(const World& world, const Hero& hero);

// From the hero's centre to the tip of their blade, as it has grown, in a swing, a stab or a dash.
Fixed blade_reach(const Tuning& tuning, int rank, Action stroke = Action::swing);
int rank_for_chain(const Tuning& tuning, int fairies);

// Whether a swing of theirs that met nobody would throw a beam.
bool has_beam(const World& world, const Hero& hero);

// Whether their shield, if it were up, would stagger a sword. One that has been held for long only stops it.
inline bool is_shield_fresh(const Tuning& tuning, const Hero& hero) {
    return hero.shield_strain < tuning.fresh_shield_ticks;
}

inline bool can_parry_dash(const Tuning& tuning, const Hero& hero) {
    return tuning.bright_shield_sure != 0 && hero.has(Item::bright_shield) && is_shield_fresh(tuning, hero);
}

// Reeling from a shield, rather than from crossed blades or their own dash.
inline bool is_staggered(const Hero& hero) {
    return hero.action == Action::recoil && hero.stroke.parried;
}

Fixed blast_radius_of(const Tuning& tuning, const Bomb& bomb);

// How fast a fairy that they flung would fly.
Fixed flinging_speed(const Tuning& tuning, const Hero& hero);

// Whether they have found all the gems that one round allows.
bool is_pouch_full(const World& world, const Hero& hero);

// The ticks on which the mist rises and leaves no clear air, if any is coming. A fall may yet bring them forward.
struct MistTimes {
    Ticks rises = 0;
    Ticks closes = 0;
};
std::optional<MistTimes> mist_times(const World& world);

// The point that it closes on.
Vec eye_of_mist(const World& world);

// What the mist leaves clear, now or that much later. Nothing until it has risen.
std::optional<Box> clear_air(const World& world, Ticks later = 0);
bool is_in_mist(const World& world, Vec at, Ticks later = 0);

// The longest that the scour lasts.
Ticks scour_length(const World& world);

// What they would take home if the round ended now.
int fairies_kept(const World& world, const Hero& hero);

// The hero's blade, while it is out and dangerous.
std::optional<Segment> blade_of(const World& world, const Hero& hero);

// Whether that hero is allowed to pick the stray up yet.
bool may_take(const World& world, const Stray& stray, Participant who);

// A table's weights for one drop. `cause` is the hero who caused it, if any.
LootWeights loot_weights(const Tuning& tuning, LootTable table, const Hero* cause, bool regrown = false);
Loot roll_loot(const LootWeights& weights, Random& random);

} // namespace two_swords
