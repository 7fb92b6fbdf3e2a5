#pragma once

#include <two_swords/gfx/image.hpp>

namespace two_swords {

// Stretches a whole picture over that area of rows of pixels, each of which starts `stride` pixels after the last.
void enlarge(const Image& image, Colour* target, std::size_t stride, Rect area);

} // namespace two_swords
