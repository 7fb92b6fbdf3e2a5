// Brings a picture down to a palette. The colours that it keeps stay exact, which pixel art needs: giflib's own
// quantiser rounds every one to five bits a channel, and is no longer in all of its builds.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace two_swords {

struct IndexedPicture {
    std::vector<std::uint32_t> palette;
    std::vector<std::uint8_t> indices;
};

// `most_colours` is at most 256.
IndexedPicture index_colours(std::span<const std::uint32_t> pixels, std::size_t most_colours);

} // namespace two_swords
