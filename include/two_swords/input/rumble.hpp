// What a player feels of a tick: blows to their own hero, and blasts near them.
#pragma once

#include <two_swords/input/pad.hpp>
#include <two_swords/progress/controller.hpp>
#include <two_swords/world/events.hpp>

namespace two_swords {

class Input;
struct World;

// The strongest that any of the events gives to the hero in that seat, standing there.
Rumble rumble_for(const Events& events, Participant who, Vec hero_at);

// Call after each step of a round that people are playing.
void play_rumble(Input& input, const Controllers& controllers, const World& world, const Events& events);

} // namespace two_swords
