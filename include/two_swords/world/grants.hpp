// Changing a hero from outside the rules, for practice and for tests. These keep the world consistent, which writing
// to its fields would not.
#pragma once

#include <two_swords/world/world.hpp>

namespace two_swords {

// As if picked up.
void grant(World& world, Seat seat, Loot loot);
void grant(World& world, Seat seat, Status status);

// As if bought: a bow comes with arrows, and a flask with its charge.
void grant(World& world, Seat seat, Item item);

// Takes away every one held, with the arrows or charges that came with it.
void revoke(World& world, Seat seat, Item item);
void revoke(World& world, Seat seat, Status status);

void set_chain_length(World& world, Seat seat, int fairies);

// Starts that seat's hero afresh at their spawn.
void replace_hero(World& world, Seat seat, const Loadout& loadout);

} // namespace two_swords
