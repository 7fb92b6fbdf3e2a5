// Puts one tile into a picture: flipped, stretched, turned, tinted and faded.
#pragma once

#include <two_swords/gfx/image.hpp>
#include <two_swords/tiled/tmx.hpp>

namespace two_swords {

struct TileStamp {
    const Image* image = nullptr;
    Rect part;
    std::optional<Colour> colour_key;
    TileNumber flips;
    Colour tint = white;
    double opacity = 1;
    bool smooths = false; // When shrinking, mixes pixels rather than dropping them.
    double rotation = 0;  // Clockwise about its centre, in degrees.
};

// Fills `place`, turned, as far as it is within the target. Returns the part of the target that it went over.
Rect stamp_tile(Image& target, Rect place, const TileStamp& stamp);

} // namespace two_swords
