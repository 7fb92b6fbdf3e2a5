// The first screen: the logo and the Triad over an evening landscape, and the way to everything else.
#pragma once

#include <two_swords/ui/screen.hpp>

namespace two_swords {

std::unique_ptr<Screen> make_title_screen(Context& context);

// Puts it in place of every other screen, and leaves any online game.
void go_to_title(Context& context);

} // namespace two_swords
