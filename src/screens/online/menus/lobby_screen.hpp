#pragma once

#include <two_swords/gfx/widgets.hpp>
#include <two_swords/net/network.hpp>
#include <two_swords/ui/screen.hpp>

#include <memory>
#include <string_view>

// Where the PCs of an online game gather, and come back to between games. On the host it shows the invitation, and
// coming to it ends whatever was being played.

namespace two_swords {

constexpr std::string_view lobby_name = "lobby";

std::unique_ptr<Screen> make_lobby_screen(Context& context);

// Such as "42 ms", ending at that point, and in a colour that says whether it is good.
void draw_ping(const Ui& ui, Millis ping, Point right);

} // namespace two_swords
