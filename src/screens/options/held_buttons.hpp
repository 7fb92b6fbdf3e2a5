// The live display on the Controls screen: one player's keys and pad buttons, each lit while it is held, beside a hero
// who acts them out. It shows bindings that are still being chosen, so it reads the devices and not the Command.
#pragma once

#include <two_swords/input/input.hpp>
#include <two_swords/view/hero_look.hpp>

namespace two_swords {

constexpr int held_buttons_height = 94;

void draw_held_buttons(const Ui& ui, Rect area, const Input& input, Seat seat, HeroLook hero,
                       const PerSeat<Bindings>& bindings);

} // namespace two_swords
