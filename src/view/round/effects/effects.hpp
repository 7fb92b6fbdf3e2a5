// Which particles each happening makes. Their random numbers are seeded from the tick and the place, never drawn from
// the world's, so a replay looks the same each time and one effect never alters another.
#pragma once

#include "particles.hpp"

namespace two_swords {

class Emitter;

void show_event(Particles& particles, const RoundArt& art, const World& world, const Event& event);

// Those of a tick are shown together, so that each can take a way of its own.
void show_flights_home(Particles& particles, const RoundArt& art, const World& world, const Events& events);

// Parts of show_event().
void show_tower_event(const Emitter& here, const World& world, const Event& event);
void show_contest_event(const Emitter& here, const World& world, const Event& event);
void show_crowd_event(const Emitter& here, const World& world, const Event& event);
void show_blade_event(const Emitter& here, const Event& event, const Hero& hero);
void show_wound(const Emitter& chest, const Event& hit);
void show_sparks(const Emitter& point, int count);

// What things give off as they go: dust, embers, fairy dust. Once a tick.
void show_trails(Particles& particles, const RoundArt& art, const World& world, const PerParticipant<Actor>& actors);

// How far an event shakes that hero's view.
Fixed jolt_of(const World& world, const Event& event, const Hero& hero);

} // namespace two_swords
