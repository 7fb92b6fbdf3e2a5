// What the Tower's rules call in one another. What the duel's rules call in them is at the end of rules.hpp.
#pragma once

#include "rules.hpp"

#include <two_swords/world/tower/queries.hpp>

namespace two_swords {

// The teleporter that each hero is bound for, in Floor::objects. An arena has its fixtures in that order too.
using Journeys = PerParticipant<std::optional<int>>;

// rooms.cpp
void teleport(World& world, Hero& traveller, const FloorObject& destination, Events& events);

// pair.cpp
bool are_within(const Hero& one, const Hero& other, Fixed reach);
void pool_belongings(World& world);
// Where the partner of somebody who has just arrived there is set down.
Place place_beside(const World& world, const Place& leader, Direction heading);
void raise_hero(World& world, Hero& hero, int health, Events& events);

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
void raise_rank(const World& world, Hero& hero, int from, int to);
void earn_experience(World& world, int experience, Events& events);
void give_reward(World& world, const Fixture& giver, Participant taker, Events& events);

// wares.cpp
void buy_ware(World& world, const Hero& hero, Fixture& stall, Events& events);

// fixtures.cpp
// Those of that group, or with none named all of the room's.
bool switches_are_on(const World& world, std::string_view group);
bool torches_are_lit(const World& world);
bool flags_are_set(const World& world, const FloorObject& object);
bool need_is_met(const World& world, const FloorObject& object);
Event event_at(const World& world, const Fixture& fixture, EventKind kind, Participant who = Participant::one);
void turn(const World& world, Fixture& fixture, bool on);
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
// Turns off those that are not on for good.
void release_switches(World& world, Events& events);

// machinery.cpp
void work_machinery(World& world, Events& events);

// story.cpp
void say(const World& world, const Fixture& fixture, EventKind kind, Saying saying, Participant hearer, Events& events);
void work_chest(World& world, Fixture& chest, Events& events);

// wards.cpp
Wards wards_broken_by(const World& world, const Hit& hit);
// Returns whether it had a ward, which those means have broken.
bool break_ward(const World& world, Enemy& enemy, Wards means, Events& events);
void begin_phase(World& world, Enemy& boss, int phase, Events& events);
void tend_ward(World& world, Enemy& enemy, Events& events);

// enemies.cpp
Enemy* add_enemy(World& world, EnemyKind kind, const Place& place, std::optional<int> new_kind = std::nullopt);
void spawn_enemies(World& world);
void take_stance(Enemy& enemy, EnemyStance stance, Ticks length);
// For its `move`.
void wind_up(const World& world, Enemy& enemy, Events& events);
void daze(const World& world, Enemy& enemy, Events& events);
Event event_at(const Enemy& enemy, EventKind kind, int amount = 0);

// enemy_walking.cpp
// A careful enemy keeps off pits and spikes. Returns false if something is in the way.
bool shift_enemy(const World& world, Enemy& enemy, Vec by, bool careful);
void choose_quarry(const World& world, Enemy& enemy);
// Its quarry. A vanished hero is given away only by a carried load, or by being right beside it.
bool sees_hero(const World& world, const Enemy& enemy);
// What it is after: its quarry, or for a snip their nearest fairy.
Place quarry_of(const World& world, const Enemy& enemy);
void roam(World& world, Enemy& enemy);

// enemy_attacks.cpp
// Whether it is placed to make its next move. If so it has now taken aim.
bool take_aim(World& world, Enemy& enemy);
Ticks strike_length(const World& world, const Enemy& enemy);
// One tick of a strike. Returns false if that has ended it early.
bool strike(World& world, Enemy& enemy, Blows& blows, Events& events);
// It has no owner, which is how recorded climbs have it in their hashes.
Hit blow_of(const World& world, const Enemy& enemy, Harm harm);

// heavy_attacks.cpp
void stomp(const World& world, const Enemy& enemy, Blows& blows);
void bring_down_rocks(World& world, const Enemy& enemy, Blows& blows, Events& events);

} // namespace two_swords
