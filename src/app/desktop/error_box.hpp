// Telling of a fatal error to someone who started the game from a menu, and so never sees standard error.
#pragma once

#include <string>

namespace two_swords {

// Returns at once, and the box stays after the program has ended. There is none at a terminal, or without a display.
void show_error_box(const std::string& message);

} // namespace two_swords
