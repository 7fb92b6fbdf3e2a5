// What the steps of a route ask the search for. Each goal is made from the world as that step finds it.
#pragma once

#include "search.hpp"

namespace two_swords {

// On the lower plane of the running room.
std::vector<Place> places_of(const World& world, Scenery scenery);

// Standing still at the centre of the spot.
Goal stand_on(const World& world, Lead lead, Spot spot);

// Crossing into another room, by the doorway or the teleporter at that spot.
Goal leave_by(const World& world, Lead lead, Spot spot);

// Talking to, opening, pressing or taking whatever is there.
Goal use_object(const World& world, Lead lead, Spot spot);

Goal take_a_fairy(Lead lead);

// From the first of the room's plates to the last, in pixels.
int span_of_plates(const World& world);

// Having all of them down at once.
Goal cover_plates(const World& world, Lead lead);

// Who must have fallen.
Goal raise_partner(const World& world, Lead lead);

// Holding a bomb, which is made from the chain if none is lying about.
Goal lift_a_bomb(Lead lead);

// `pits` is the sword, used to push.
enum class Weapon : std::uint8_t { sword, pits, bombs, bow, rocks, flings };
constexpr auto enum_names(Weapon) {
    return name_list("sword", "pits", "bombs", "bow", "rocks", "flings");
}

// Doing any harm to an enemy that has no ward.
Goal wound_an_enemy(const World& world, Lead lead, Weapon weapon);

} // namespace two_swords
