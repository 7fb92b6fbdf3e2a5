// Lays pictures and colours over an opaque picture in memory, four pixels at a time. Every frame is put together by
// these: SDL's software renderer takes several times as long over anything tinted or glowing.
#pragma once

#include <two_swords/view/image.hpp>

namespace two_swords {

// How a picture is drawn.
struct Paint {
    Colour tint = white;     // Multiplies the colours; its alpha is the opacity.
    bool silhouette = false; // Only the shape, filled with `tint`.
    bool additive = false;
    int scale = 1;       // For a sprite drawn at a point.
    bool opaque = false; // A promise that the picture has no clear pixel, so that it can simply be copied.
};

// Stretches `from` over `to`, changing nothing outside `clip`. Draws nothing if `from` reaches outside the source.
void compose(Image& target, Rect clip, const Image& source, Rect from, Rect to, const Paint& paint);

void compose(Image& target, Rect area, Colour colour);

} // namespace two_swords
