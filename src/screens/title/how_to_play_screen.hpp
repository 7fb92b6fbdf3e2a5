// A few illustrated pages on the buttons and the rules.
#pragma once

#include <two_swords/ui/screen.hpp>

namespace two_swords {

// Push it; it pops itself.
std::unique_ptr<Screen> make_how_to_play_screen(Context& context);

} // namespace two_swords
