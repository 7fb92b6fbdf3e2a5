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

// A picture that is only read from. If it has no more than 256 colours, as all of the game's own art, a pixel is one
// byte.
class PackedImage {
public:
    explicit PackedImage(Image image);

private:
    friend class ImageView;

    Image image_; // Its pixels are the palette, if there are indices.
    std::vector<std::uint8_t> indices_;
};

// Either kind of picture, to read from.
class ImageView {
public:
    ImageView(const Image& image) : colours_{image.pixels.data()}, bounds_{image.bounds()} {}
    ImageView(const PackedImage& packed) : ImageView{packed.image_} {
        if (!packed.indices_.empty()) indices_ = packed.indices_.data();
    }

    Rect bounds() const { return bounds_; }
    Colour at(int x, int y) const { return colours_[indices_ ? indices_[offset(x, y)] : offset(x, y)]; }

    // The pixels from that one rightward, as something that gives a colour for [distance]. The choice between the two
    // kinds is made once, rather than for each pixel.
    struct IndexedRow {
        const std::uint8_t* indices;
        const Colour* palette;

        Colour operator[](int distance) const { return palette[indices[distance]]; }
        IndexedRow operator+(std::ptrdiff_t distance) const { return {indices + distance, palette}; }
    };
    void with_row(int x, int y, auto use) const {
        indices_ ? use(IndexedRow{indices_ + offset(x, y), colours_}) : use(colours_ + offset(x, y));
    }

    Image copy() const;

private:
    std::size_t offset(int x, int y) const { return static_cast<std::size_t>(y) * bounds_.w + x; }

    const Colour* colours_;
    const std::uint8_t* indices_ = nullptr;
    Rect bounds_;
};

// Lays part of `source` over `target`, clipped to both. Unlike compose(), it lets the target have clear pixels.
void blit(Image& target, Point at, ImageView source, Rect part);

// An ImageSizer that decodes the whole picture, and so finds one that is damaged.
Point measure_image(std::string_view bytes, const std::filesystem::path& file);

// All three throw FileError.
Image load_image(const std::filesystem::path& file);
Image decode_image(std::string_view bytes, const std::filesystem::path& file);
void save_png(const Image& image, const std::filesystem::path& file);

} // namespace two_swords
