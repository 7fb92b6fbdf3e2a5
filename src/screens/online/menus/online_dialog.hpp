#pragma once

#include "round/pause_screen.hpp"

#include <functional>
#include <memory>
#include <string>
#include <vector>

// A question that another PC has raised. It opens over whatever the player was doing, so it waits for their hands to
// stop, and it closes by itself when there is nothing left to decide.

namespace two_swords {

struct OnlineDialog {
    std::string_view name;
    std::string title;
    std::string words;
    std::vector<PauseRow> choices; // The dialog pops itself before calling one. One with nothing to call does nothing.
    std::function<void()> on_back; // If empty, Back does nothing.
    std::function<bool()> is_moot;
};

// Pushes it. What it returns expires when it has gone.
std::weak_ptr<const void> open_dialog(Context& context, OnlineDialog dialog);

} // namespace two_swords
