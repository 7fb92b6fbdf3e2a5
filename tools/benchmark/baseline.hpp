// The least that a split screen can cost on SDL's software renderer: two views filled from opaque chunks on the canvas,
// which is then scaled to the window. It uses nothing of the game's own drawing.
#pragma once

#include "rig.hpp"

#include <array>

namespace two_swords {

class Baseline {
public:
    Baseline();

    // Draws one more frame.
    void frame();
    Milliseconds mean_cost() const { return spent_ / frames_; }

private:
    static constexpr int chunk_side = 256;
    static constexpr int chunks_across = 4;

    SDL_Texture* make_target(int width, int height); // The renderer frees it.
    void draw_view(Rect view, Point seen_from);

    SoftwareWindow window_;
    SDL_Texture* canvas_;
    std::array<std::array<SDL_Texture*, chunks_across>, chunks_across> chunks_{};
    Milliseconds spent_{};
    int frames_ = 0;
};

} // namespace two_swords
