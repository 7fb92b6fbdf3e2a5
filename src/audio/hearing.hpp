// What the players hear of a tick: which effects, at what pitch, and how loud in each speaker. Each view has a
// listener, at its hero or their wisp. This only decides; the mixer plays.
#pragma once

#include "effect.hpp"

#include <two_swords/audio/audio.hpp>
#include <two_swords/core/random.hpp>
#include <two_swords/core/seat.hpp>
#include <two_swords/world/events.hpp>

#include <optional>

namespace two_swords {

struct World;

using Sounds = Pool<Sound, 64>;

// Some events have no sound of their own, because another of the same tick speaks for them.
std::optional<Effect> effect_of(const Event& event);

// The note of the fairy that makes a chain this long. It climbs two octaves of a major scale, then repeats the second.
int fairy_cents(int chain_length);

// Full in that player's speaker, and softer in the other. Seats 1 and 3 are on the left.
Stereo leaning_to(Seat seat);

// Many of one effect make one sound. `random` varies the pitches, and must not be the world's.
Sounds sounds_of_tick(const World& world, const Events& events, const Audience& audience, Random& random);

} // namespace two_swords
