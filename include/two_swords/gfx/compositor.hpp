// Lays pictures and colours over an opaque picture in memory, several pixels at a time. Every frame is put together by
// these: SDL's software renderer takes several times as long over anything tinted or glowing.
#pragma once

#include <two_swords/gfx/image.hpp>

namespace two_swords {

// How a picture is drawn.
struct Paint {
    Colour tint = white;     // Multiplies the colours; its alpha is the opacity.
    bool silhouette = false; // Only the shape, filled with `tint`.
    bool additive = false;   // Only the shape, as light of the colour `tint`.
    int scale = 1;           // For a sprite drawn at a point.
};

// What a picture's pixels are, from the slowest to draw to the quickest.
enum class Coverage : std::uint8_t { soft, cutout, opaque }; // A cutout's are each solid or clear.

Coverage coverage_of(ImageView image, Rect part);

// Part of a picture, to draw from.
struct Cutting {
    ImageView image;
    Rect part = image.bounds();
    Coverage coverage = Coverage::soft;
};

// Stretches it over `to`, changing nothing outside `clip`. Draws nothing if the part reaches outside its picture.
void compose(Image& target, Rect clip, const Cutting& from, Rect to, const Paint& paint);

void compose(Image& target, Rect area, Colour colour);

// Together these do what an additive paint does. A glow that is drawn again and again needs the first only once.
Image light_of(const Cutting& shape, Colour tint);
void add_light(Image& target, Rect clip, const Image& light, Point at);

} // namespace two_swords
