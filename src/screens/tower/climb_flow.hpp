// The course of a climb: title card, floor, tally, bonus stage, and round again until the summit or the last life.
// Its screens take each other's place above the Tower's menu, and the climb is saved at every turn.
#pragma once

#include <two_swords/progress/climb.hpp>
#include <two_swords/ui/screen.hpp>

namespace two_swords {

// Saves the climb, which must not be over, and makes the card of what it is to play next.
std::unique_ptr<Screen> go_on_climbing(Context& context, const Tower& tower, const Climb& climb);
// For a guest: the card or the floor that the host has gone to.
std::unique_ptr<Screen> go_along_climbing(Context& context, const Tower& tower, const Climb& climb, bool is_playing);

} // namespace two_swords
