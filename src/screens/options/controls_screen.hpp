// The screen on which the players choose their keys and calibrate their pads. Leaving applies and saves the changes.
#pragma once

#include <two_swords/ui/cast.hpp>
#include <two_swords/ui/screen.hpp>

namespace two_swords {

// Push it; it pops itself. The cursor starts on `side`.
std::unique_ptr<Screen> make_controls_screen(Context& context, const Cast& cast, Seat side = Seat::one);

} // namespace two_swords
