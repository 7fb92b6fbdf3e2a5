// Puts one tile into a picture: flipped, stretched, tinted and faded.
#pragma once

#include <two_swords/formats/tmx.hpp>
#include <two_swords/view/image.hpp>

namespace two_swords {

struct TileStamp {
    const Image* image = nullptr;
    Rect part;
    std::optional<Colour> colour_key;
    TileNumber flips;
    Colour tint = white;
    double opacity = 1;
    bool smooths = false; // When shrinking, mixes pixels rather than dropping them.
};

// Fills `place`, as far as it is within the target.
void stamp_tile(Image& target, Rect place, const TileStamp& stamp);

} // namespace two_swords
