// Pictures in memory: sprite sheets, terrain chunks, thumbnails, the canvas itself.
#pragma once

#include <two_swords/core/geometry.hpp>

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

namespace two_swords {

// 0xAARRGGBB, not premultiplied.
using Colour = std::uint32_t;

constexpr Colour white = 0xffffffff;
constexpr std::uint8_t alpha_of(Colour colour) {
    return static_cast<std::uint8_t>(colour >> 24U);
}
constexpr std::uint8_t red_of(Colour colour) {
    return static_cast<std::uint8_t>(colour >> 16U);
}
constexpr std::uint8_t green_of(Colour colour) {
    return static_cast<std::uint8_t>(colour >> 8U);
}
constexpr std::uint8_t blue_of(Colour colour) {
    return static_cast<std::uint8_t>(colour);
}
constexpr Colour with_alpha(Colour colour, int alpha) {
    return (colour & 0xffffffU) | static_cast<Colour>(alpha) << 24U;
}

// `top` laid over `bottom`.
Colour blend(Colour bottom, Colour top);

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Colour> pixels; // Row by row.

    Image() = default;
    Image(int columns, int rows, Colour fill = 0);

    Rect bounds() const { return {0, 0, width, height}; }
    Colour& at(int x, int y) { return row(y)[x]; }
    Colour at(int x, int y) const { return row(y)[x]; }
    Colour* row(int y) { return pixels.data() + static_cast<std::size_t>(y) * width; }
    const Colour* row(int y) const { return pixels.data() + static_cast<std::size_t>(y) * width; }
    bool operator==(const Image&) const = default;
};

// Lays part of `source` over `target`, clipped to both. Unlike compose(), it lets the target have clear pixels.
void blit(Image& target, Point at, const Image& source, Rect part);

// An ImageSizer that decodes the whole picture, and so finds one that is damaged.
Point measure_image(std::string_view bytes, const std::filesystem::path& file);

// All three throw FileError.
Image load_image(const std::filesystem::path& file);
Image decode_image(std::string_view bytes, const std::filesystem::path& file);
void save_png(const Image& image, const std::filesystem::path& file);

} // namespace two_swords
