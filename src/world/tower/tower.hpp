// What the Tower's rules call in one another. What the duel's rules call in them is at the end of rules.hpp.
#pragma once

#include "rules.hpp"

#include <two_swords/world/tower/queries.hpp>

namespace two_swords {

inline Hero& climber(World& world) {
    return world.hero(Participant::one);
}
inline const Hero& climber(const World& world) {
    return world.hero(Participant::one);
}

// rooms.cpp
void teleport(World& world, const FloorObject& destination, Events& events);

// memory.cpp
void recall(World& world, const Carried& carried);
void note_visit(World& world, Cell room);
void set_flag(World& world, std::optional<int> flag, Events& events);
inline bool is_broken_wall(const World& world, const FeatureChange& change) {
    return world.level->tile(change.spot.cell).feature[change.spot.plane] == Feature::cracked_wall;
}
// Remembers the object as done, and sets its flag.
void mark_done(World& world, int object, Events& events);

// rewards.cpp
// Raises health and magic by the ranks from one to the other.
void raise_rank(const Tuning& tuning, Hero& hero, int from, int to);
void earn_experience(World& world, int experience, Events& events);
void give_reward(World& world, const Fixture& giver, Events& events);

// fixtures.cpp
bool flags_are_set(const World& world, const FloorObject& object);
bool need_is_met(const World& world, const FloorObject& object);
Event event_at(const World& world, const Fixture& fixture, EventKind kind);
void turn(const World& world, Fixture& fixture, bool on);
// Whether one more step that way would take the hero into its cell.
bool is_ahead(const World& world, const Hero& hero, const Fixture& fixture, Direction way);
bool is_walked_into(const World& world, const Hero& hero, const Fixture& fixture);
bool is_under(const Fixture& fixture, const Place& place);

// doors.cpp
void swing_door(World& world, Fixture& door, bool open, Events& events);
void work_door(World& world, Fixture& door, Events& events);
// Whether a shut door in the next room's edge lets a hero in who walks that way.
bool door_admits(const World& world, const Fixture& door, Direction way);
void pass_through_door(World& world, Fixture& door, Events& events);

// switches.cpp
void work_switch(World& world, Fixture& lever, Events& events);

// machinery.cpp
void work_machinery(World& world, Events& events);

// story.cpp
void say(const World& world, const Fixture& fixture, EventKind kind, Saying saying, Events& events);
void work_chest(World& world, Fixture& chest, Events& events);

// enemies.cpp
// How a kind of enemy is made, beyond its numbers.
Enemy* add_enemy(World& world, EnemyKind kind, const Place& place, std::optional<int> new_kind = std::nullopt);
void spawn_enemies(World& world);
void take_stance(Enemy& enemy, EnemyStance stance, Ticks length);
void daze(const World& world, Enemy& enemy, Events& events);
Event event_at(const Enemy& enemy, EventKind kind, int amount = 0);

// enemy_walking.cpp
// A careful enemy keeps off pits and spikes. Returns false if something is in the way.
bool shift_enemy(const World& world, Enemy& enemy, Vec by, bool careful);
// A vanished hero is given away only by a carried load, or by being right beside it.
bool sees_hero(const World& world, const Enemy& enemy);
// What it is after: the hero, or for a snip the nearest fairy.
Place quarry_of(const World& world, const Enemy& enemy);
void roam(World& world, Enemy& enemy);

// enemy_attacks.cpp
// Whether it is placed to make its next move. If so it has now taken aim.
bool take_aim(World& world, Enemy& enemy);
Ticks strike_length(const World& world, const Enemy& enemy);
// One tick of a strike. Returns false if that has ended it early.
bool strike(World& world, Enemy& enemy, Blows& blows, Events& events);

} // namespace two_swords
