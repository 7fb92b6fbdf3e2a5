// Shows the finished canvas in a window, scaled to fit. A graphics processor is given it as one texture, which is all
// that the renderer can lose. Without one it goes straight into the window's pixels.
#pragma once

#include <two_swords/gfx/gfx.hpp>
#include <two_swords/gfx/sdl_handle.hpp>

#include <SDL.h>

namespace two_swords {

// Whether the canvas grows by whole numbers unless that wastes much of the window, or always as far as it allows.
enum class Scaling : std::uint8_t { whole, fill };

// Where the canvas goes in a window of that size.
Rect fit_canvas(int width, int height, Scaling scaling);

constexpr Point scaled_canvas(int scale) {
    return {canvas.w * scale, canvas.h * scale};
}

// The size that is wanted if there is room for it, and otherwise the best for the canvas within both.
Point window_size_within(Point wanted, Point room);

class Display {
public:
    explicit Display(SDL_Renderer& renderer) : renderer_{renderer} {}

    void show(const Image& frame, Scaling scaling);

    // After the renderer has lost its textures.
    void reset() { texture_.reset(); }

    // From the window's coordinates to the canvas's.
    Point to_canvas(Point in_window) const;
    // Likewise the mouse's position in an event that has one.
    SDL_Event to_canvas(SDL_Event event) const;

private:
    void draw_by_texture(const Image& frame);

    SDL_Renderer& renderer_;
    SdlHandle<SDL_Texture, SDL_DestroyTexture> texture_;
    Rect shown_at_ = canvas;
};

} // namespace two_swords
