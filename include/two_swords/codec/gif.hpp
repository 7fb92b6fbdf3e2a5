// Encodes an animated GIF in memory with giflib, a frame at a time. It loops for ever.
#pragma once

#include <two_swords/core/geometry.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace two_swords {

// Everything here throws std::runtime_error if giflib fails.
class GifWriter {
public:
    explicit GifWriter(Point size);
    ~GifWriter();

    // `pixels` are row by row, as 0xAARRGGBB, and are taken as opaque. Returns how many bytes the frame took.
    std::size_t add(std::vector<std::uint32_t> pixels, int centiseconds);

    // The whole file. Nothing can be added afterwards.
    std::string finish();

private:
    struct Stream;
    std::unique_ptr<Stream> stream_;
    std::vector<std::uint32_t> shown_; // The frame before.
};

} // namespace two_swords
