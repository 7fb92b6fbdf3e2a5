// The duel between two bots that the title plays when it is left alone. Any press ends it.
#pragma once

#include <two_swords/ui/screen.hpp>

namespace two_swords {

// Null, or a screen that soon leaves, if there is no arena to play it in.
std::unique_ptr<Screen> make_exhibition_screen(Context& context);

// Whether someone has pressed a key or a mouse button, or touched the screen.
bool is_press(const SDL_Event& event);

} // namespace two_swords
