// The dialog in which a hero asks a player's pad for each action in turn.
#pragma once

#include <two_swords/saves/bindings.hpp>
#include <two_swords/ui/screen.hpp>
#include <two_swords/view/hero_look.hpp>

#include <functional>

namespace two_swords {

// It pops itself, and calls `on_done` unless it was given up.
std::unique_ptr<Screen> make_calibration_screen(Context& context, Seat seat, HeroLook hero,
                                                std::function<void(const PadLayout&)> on_done);

} // namespace two_swords
