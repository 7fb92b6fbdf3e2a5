#pragma once

#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/screen.hpp>

#include <memory>
#include <string>

// The way to host a game or to join one. Nothing is sent, and nothing listens, until a row is chosen.

namespace two_swords {

// Push it over the title.
std::unique_ptr<Screen> make_online_screen(Context& context);
// The same, saying why the last game has ended.
std::unique_ptr<Screen> make_online_screen_after(Context& context, std::string trouble);

MenuRow input_delay_row(Context& context);

} // namespace two_swords
