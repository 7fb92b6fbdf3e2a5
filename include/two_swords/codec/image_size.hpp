// How big a picture is. Reading a level needs that to cut a tileset into tiles, but has no way to decode pictures.
#pragma once

#include <two_swords/core/geometry.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string_view>

namespace two_swords {

constexpr int max_image_side = 8192;

enum class PictureFormat : std::uint8_t { png, jpeg, gif, bmp, webp };

// Throws FileError if it is none of them. Only that format's decoder may be given the bytes, since another could find
// a picture of another size in them.
PictureFormat format_of_picture(std::string_view bytes, const std::filesystem::path& file);

// A GIF's first frame need not fill its screen. The picture is the box around both, or the frame alone if that would be
// over the limit.
struct GifLayout {
    Point size; // Zeros if the GIF is damaged.
    Point frame_corner;
};
GifLayout layout_of_gif(std::string_view bytes);

// Gives the width and height of the picture in these bytes, or throws FileError about that file.
using ImageSizer = std::function<Point(std::string_view bytes, const std::filesystem::path& file)>;

// An ImageSizer that only reads the header, so that a huge picture is refused before any memory is spent on it.
Point size_from_header(std::string_view bytes, const std::filesystem::path& file);

} // namespace two_swords
