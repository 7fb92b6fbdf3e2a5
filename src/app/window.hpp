// The game in a real window: the flags that concern it, and the main loop on the real clock.
#pragma once

#include <two_swords/core/geometry.hpp>
#include <two_swords/platform/folders.hpp>

#include <functional>
#include <memory>
#include <optional>

namespace two_swords {

class Screen;
struct Context;

// The flags that every command accepts.
struct Launch {
    Folders folders;
    bool fullscreen = false;
    bool silent = false;
    std::optional<Point> window_size;
};

using FirstScreen = std::function<std::unique_ptr<Screen>(Context&)>;

// Returns when the player leaves. Throws if there is no display, or a file that the game needs is bad.
void run_in_window(const Launch& launch, const FirstScreen& first_screen);

} // namespace two_swords
