// A few illustrated pages on the buttons and the rules.
#pragma once

#include <two_swords/ui/screen.hpp>

namespace two_swords {

struct Tuning;

// Push either; it pops itself. The first is for the game as a whole, and the second for a round under those rules.
std::unique_ptr<Screen> make_how_to_play_screen(Context& context);
std::unique_ptr<Screen> make_how_to_play_screen_for(Context& context, const Tuning& rules);

} // namespace two_swords
