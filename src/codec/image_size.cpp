#include <two_swords/codec/image_size.hpp>

#include <two_swords/text/error.hpp>

#include <fmt/format.h>

#include <cstdint>
#include <cstdlib>
#include <utility>

namespace two_swords {
namespace {

// Reads as zeros past its end, so that a header cut short gives a picture of no size.
struct PictureHeader {
    std::string_view bytes;

    std::int64_t byte(std::size_t at) const { return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0; }
    std::int64_t big(std::size_t at, int count) const {
        return count == 0 ? 0 : big(at, count - 1) * 256 + byte(at + count - 1);
    }
    std::int64_t little(std::size_t at, int count) const {
        return count == 0 ? 0 : byte(at) + little(at + 1, count - 1) * 256;
    }
    bool says(std::size_t at, std::string_view word) const {
        return at < bytes.size() && bytes.substr(at).starts_with(word);
    }
};

using StatedSize = std::pair<std::int64_t, std::int64_t>;

StatedSize jpeg_size(const PictureHeader& header) {
    for (std::size_t at = 2; header.byte(at) == 0xFF;) {
        const auto marker = header.byte(at + 1);
        const bool starts_frame = (marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (starts_frame) return {header.big(at + 7, 2), header.big(at + 5, 2)};
        // These have no length, so a decoder would look for the frame in what is skipped here.
        if (marker < 0xC0 || (marker >= 0xD0 && marker <= 0xDA)) break;
        at += marker == 0xFF ? 1 : 2 + header.big(at + 2, 2);
    }
    return {};
}

// Decoders go by the first frame, whatever the header says of the screen.
StatedSize gif_size(const PictureHeader& header) {
    const auto flags = header.byte(10);
    std::size_t at = 13 + ((flags & 0x80) != 0 ? 6 << (flags & 7) : 0);
    for (; header.says(at, "!"); ++at)
        for (at += 2; header.byte(at) != 0;)
            at += 1 + header.byte(at);
    return header.says(at, ",") ? StatedSize{header.little(at + 5, 2), header.little(at + 7, 2)} : StatedSize{};
}

StatedSize webp_size(const PictureHeader& header) {
    if (header.says(12, "VP8X")) return {header.little(24, 3) + 1, header.little(27, 3) + 1};
    if (header.says(12, "VP8L"))
        return {(header.little(21, 4) & 0x3FFF) + 1, (header.little(21, 4) >> 14 & 0x3FFF) + 1};
    if (!header.says(12, "VP8 ")) return {};
    return {header.little(26, 2) & 0x3FFF, header.little(28, 2) & 0x3FFF};
}

StatedSize bmp_size(const PictureHeader& header) {
    if (header.little(14, 4) == 12) return {header.little(18, 2), header.little(20, 2)};
    // The height is negative if the rows run from the top down.
    return {header.little(18, 4), std::abs(std::int64_t{static_cast<std::int32_t>(header.little(22, 4))})};
}

StatedSize stated_size(const PictureHeader& header, PictureFormat format) {
    switch (format) {
    case PictureFormat::png:
        return header.says(12, "IHDR") ? StatedSize{header.big(16, 4), header.big(20, 4)} : StatedSize{};
    case PictureFormat::jpeg: return jpeg_size(header);
    case PictureFormat::gif: return gif_size(header);
    case PictureFormat::bmp: return bmp_size(header);
    case PictureFormat::webp: break;
    }
    return webp_size(header);
}

} // namespace

PictureFormat format_of_picture(std::string_view bytes, const std::filesystem::path& file) {
    const PictureHeader header{bytes};
    if (header.says(0, "\x89PNG")) return PictureFormat::png;
    if (header.says(0, "\xFF\xD8")) return PictureFormat::jpeg;
    if (header.says(0, "GIF8")) return PictureFormat::gif;
    if (header.says(0, "BM")) return PictureFormat::bmp;
    if (header.says(0, "RIFF") && header.says(8, "WEBP")) return PictureFormat::webp;
    throw FileError{file, 0, "this is not a PNG, JPEG, GIF, BMP or WebP picture; save it as a PNG"};
}

Point size_from_header(std::string_view bytes, const std::filesystem::path& file) {
    const auto [width, height] = stated_size({bytes}, format_of_picture(bytes, file));
    if (width > max_image_side || height > max_image_side)
        throw LimitError{file, 0,
                         fmt::format("the picture is {}x{}, over the limit of {} px a side; cut it into smaller ones",
                                     width, height, max_image_side)};
    if (width == 0 || height == 0) throw FileError{file, 0, "the picture is damaged; save it again"};
    return {static_cast<int>(width), static_cast<int>(height)};
}

} // namespace two_swords
