#include <two_swords/codec/image_size.hpp>

#include <two_swords/text/error.hpp>

#include <boost/endian/conversion.hpp>
#include <fmt/format.h>
#include <png.h>
#include <webp/decode.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <new>
#include <span>
#include <utility>

// These need <cstdio> first.
#include <jerror.h>
#include <jpeglib.h>

namespace two_swords {
namespace {

using PictureBytes = std::span<const unsigned char>;

// Zeros if the header is damaged.
using StatedSize = std::pair<std::int64_t, std::int64_t>;

StatedSize png_size(PictureBytes bytes) {
    // The chunks after the first could unpack to gigabytes of text.
    std::array<png_byte, 33> start{};
    std::copy_n(bytes.begin(), std::min(bytes.size(), start.size()), start.begin());
    png_structp reader = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp self, png_const_charp) { png_longjmp(self, 1); },
        [](png_structp, png_const_charp) {});
    png_infop info = png_create_info_struct(reader);
    if (!info) throw std::bad_alloc{};
    png_set_progressive_read_fn(reader, nullptr, nullptr, nullptr, nullptr);
    if (setjmp(png_jmpbuf(reader)) == 0) png_process_data(reader, info, start.data(), start.size());
    const StatedSize size{png_get_image_width(reader, info), png_get_image_height(reader, info)};
    png_destroy_read_struct(&reader, &info, nullptr);
    return size;
}

void read_jpeg_header(jpeg_decompress_struct& reader, PictureBytes bytes) {
    // Left to itself, libjpeg prints its warnings and ends the program at an error.
    std::jmp_buf on_error;
    reader.client_data = &on_error;
    reader.err->output_message = [](j_common_ptr) {};
    reader.err->error_exit = [](j_common_ptr self) { std::longjmp(*static_cast<std::jmp_buf*>(self->client_data), 1); };
    if (setjmp(on_error) != 0) return;
    jpeg_create_decompress(&reader);
    jpeg_mem_src(&reader, bytes.data(), static_cast<unsigned long>(bytes.size()));
    jpeg_read_header(&reader, TRUE);
}

StatedSize jpeg_size(PictureBytes bytes) {
    jpeg_error_mgr errors{};
    jpeg_decompress_struct reader{};
    reader.err = jpeg_std_error(&errors);
    read_jpeg_header(reader, bytes);
    jpeg_destroy_decompress(&reader);
    // It would give the second frame's size, where another decoder might go by the first.
    if (errors.msg_code == JERR_SOF_DUPLICATE) return {};
    return {reader.image_width, reader.image_height};
}

StatedSize webp_size(PictureBytes bytes) {
    int width = 0;
    int height = 0;
    WebPGetInfo(bytes.data(), bytes.size(), &width, &height);
    return {width, height};
}

StatedSize unsigned_pair_at(PictureBytes bytes, std::size_t at) {
    if (at + 4 > bytes.size()) return {};
    return {boost::endian::load_little_u16(&bytes[at]), boost::endian::load_little_u16(&bytes[at + 2])};
}

// Zero past the end.
int gif_byte_at(std::string_view bytes, std::size_t at) {
    return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
}

int gif_number_at(std::string_view bytes, std::size_t at) {
    return gif_byte_at(bytes, at) + 256 * gif_byte_at(bytes, at + 1);
}

Rect first_frame_of_gif(std::string_view bytes) {
    const auto byte = [&](std::size_t at) { return gif_byte_at(bytes, at); };
    std::size_t at = 13 + ((byte(10) & 0x80) != 0 ? 6 << (byte(10) & 7) : 0);
    for (; byte(at) == '!'; ++at)
        for (at += 2; byte(at) != 0;)
            at += 1 + byte(at);
    if (byte(at) != ',' || at + 9 > bytes.size()) return {};
    return {gif_number_at(bytes, at + 1), gif_number_at(bytes, at + 3), gif_number_at(bytes, at + 5),
            gif_number_at(bytes, at + 7)};
}

// SDL decodes GIF and BMP by itself, with no way to ask only for the size, and the limit must hold for what it will
// see.
StatedSize gif_size(std::string_view bytes) {
    const Point size = layout_of_gif(bytes).size;
    return {size.x, size.y};
}

StatedSize bmp_size(PictureBytes bytes) {
    if (bytes.size() < 26) return {};
    if (boost::endian::load_little_u32(&bytes[14]) == 12) return unsigned_pair_at(bytes, 18);
    // The height is negative if the rows run from the top down.
    return {boost::endian::load_little_u32(&bytes[18]),
            std::abs(std::int64_t{boost::endian::load_little_s32(&bytes[22])})};
}

StatedSize stated_size(std::string_view picture, PictureFormat format) {
    const PictureBytes bytes{reinterpret_cast<const unsigned char*>(picture.data()), picture.size()};
    switch (format) {
    case PictureFormat::png: return png_size(bytes);
    case PictureFormat::jpeg: return jpeg_size(bytes);
    case PictureFormat::gif: return gif_size(picture);
    case PictureFormat::bmp: return bmp_size(bytes);
    case PictureFormat::webp: break;
    }
    return webp_size(bytes);
}

} // namespace

PictureFormat format_of_picture(std::string_view bytes, const std::filesystem::path& file) {
    if (bytes.starts_with("\x89PNG")) return PictureFormat::png;
    if (bytes.starts_with("\xFF\xD8")) return PictureFormat::jpeg;
    if (bytes.starts_with("GIF8")) return PictureFormat::gif;
    if (bytes.starts_with("BM")) return PictureFormat::bmp;
    if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP") return PictureFormat::webp;
    throw FileError{file, 0, "this is not a PNG, JPEG, GIF, BMP or WebP picture; save it as a PNG"};
}

GifLayout layout_of_gif(std::string_view bytes) {
    const Rect frame = first_frame_of_gif(bytes);
    if (frame.empty()) return {};
    const Rect screen =
        rect_around({0, 0, std::max(gif_number_at(bytes, 6), 1), std::max(gif_number_at(bytes, 8), 1)}, frame);
    if (std::max(screen.w, screen.h) > max_image_side) return {{frame.w, frame.h}};
    return {{screen.w, screen.h}, frame.corner()};
}

Point size_from_header(std::string_view bytes, const std::filesystem::path& file) {
    const auto [width, height] = stated_size(bytes, format_of_picture(bytes, file));
    if (width > max_image_side || height > max_image_side)
        throw LimitError{file, 0,
                         fmt::format("the picture is {}x{}, over the limit of {} px a side; cut it into smaller ones",
                                     width, height, max_image_side)};
    if (width == 0 || height == 0) throw FileError{file, 0, "the picture is damaged; save it again"};
    return {static_cast<int>(width), static_cast<int>(height)};
}

} // namespace two_swords
