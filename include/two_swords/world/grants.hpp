// Changing a hero from outside the rules, for practice and for tests. These keep the world consistent, which writing
// to its fields would not.
#pragma once

#include <two_swords/world/world.hpp>

namespace two_swords {

// As if picked up.
void grant(World& world, Participant who, Loot loot);
void grant(World& world, Participant who, Status status);

// As if bought: a bow comes with arrows, and a flask with its charge.
void grant(World& world, Participant who, Item item);

// Takes away every one held, with the arrows or charges that came with it.
void revoke(World& world, Participant who, Item item);
void revoke(World& world, Participant who, Status status);

void set_chain_length(World& world, Participant who, int fairies);

// Starts the hero afresh at their spawn.
void replace_hero(World& world, Participant who, const Loadout& loadout);

} // namespace two_swords
