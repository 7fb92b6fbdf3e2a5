// The mouse, or a finger, as menus see it. A click is a press and a release in one place on one screen, so a button
// held across a change of screen, or a thumb working the touch stick, clicks nothing.
#pragma once

#include <two_swords/core/geometry.hpp>

#include <SDL.h>

#include <optional>

namespace two_swords {

// `back` is the right button.
enum class Gesture : std::uint8_t { hover, click, back };

struct Pointing {
    Gesture gesture = Gesture::hover;
    Point at; // On the canvas.
};

class Pointer {
public:
    std::optional<Pointing> read(const SDL_Event& event);

private:
    std::optional<Point> pressed_at_;
};

} // namespace two_swords
