// What the steps of a route ask the search for. Each goal is made from the world as that step finds it.
#pragma once

#include "search.hpp"

namespace two_swords {

// Standing still at the centre of the spot.
Goal stand_on(const World& world, Spot spot);

// Crossing into another room, by the doorway or the teleporter at that spot.
Goal leave_by(const World& world, Spot spot);

// Talking to, opening, pressing or taking whatever is there.
Goal use_object(const World& world, Spot spot);

Goal take_a_fairy();

// Holding a bomb, which is made from the chain if none is lying about.
Goal lift_a_bomb();

// `pits` is the sword, used to push.
enum class Weapon : std::uint8_t { sword, pits, bombs, bow, rocks };
constexpr auto enum_names(Weapon) {
    return name_list("sword", "pits", "bombs", "bow", "rocks");
}

// Doing any harm to an enemy, or in a boss's room to the boss.
Goal wound_an_enemy(const World& world, Weapon weapon);

} // namespace two_swords
