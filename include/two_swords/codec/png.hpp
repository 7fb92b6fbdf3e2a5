// Decodes a PNG with libpng itself, since SDL2_image gets the colours or the clear parts of several forms wrong.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

namespace two_swords {

// Its pixels row by row, as 0xAARRGGBB, at the size that size_from_header() gives. Throws FileError.
std::vector<std::uint32_t> decode_png(std::string_view bytes, const std::filesystem::path& file);

} // namespace two_swords
