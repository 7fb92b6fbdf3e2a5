#include <two_swords/codec/png.hpp>

#include <two_swords/codec/image_size.hpp>
#include <two_swords/text/error.hpp>

#include <boost/endian/conversion.hpp>
#include <png.h>

#include <algorithm>
#include <csetjmp>
#include <new>
#include <string>

namespace two_swords {
namespace {

struct PngInput {
    std::string_view rest;
    std::string fault;
};

void give_png_bytes(png_structp reader, png_bytep into, std::size_t count) {
    std::string_view& rest = static_cast<PngInput*>(png_get_io_ptr(reader))->rest;
    if (count > rest.size()) png_error(reader, "it is cut short");
    std::copy_n(rest.begin(), count, into);
    rest.remove_prefix(count);
}

void stop_at_png_fault(png_structp reader, png_const_charp message) {
    static_cast<PngInput*>(png_get_error_ptr(reader))->fault = message;
    png_longjmp(reader, 1);
}

// As blue, green, red and alpha bytes. Like Tiled, it pays no heed to gamma.
void read_png_rows(png_structp reader, png_infop info, std::vector<png_bytep>& rows) {
    if (setjmp(png_jmpbuf(reader)) != 0) return;
    // The chunks that are not pixels could unpack to gigabytes of text.
    png_set_keep_unknown_chunks(reader, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(reader, info);
    png_set_expand(reader);
    png_set_scale_16(reader);
    png_set_gray_to_rgb(reader);
    png_set_add_alpha(reader, 255, PNG_FILLER_AFTER);
    png_set_bgr(reader);
    png_read_image(reader, rows.data());
}

} // namespace

std::vector<std::uint32_t> decode_png(std::string_view bytes, const std::filesystem::path& file) {
    const Point size = size_from_header(bytes, file);
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(size.x) * size.y);
    std::vector<png_bytep> rows(size.y);
    for (std::size_t y = 0; y < rows.size(); ++y)
        rows[y] = reinterpret_cast<png_bytep>(&pixels[y * size.x]);

    PngInput input{bytes};
    png_structp reader =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &input, stop_at_png_fault, [](png_structp, png_const_charp) {});
    png_infop info = png_create_info_struct(reader);
    if (!info) throw std::bad_alloc{};
    png_set_read_fn(reader, &input, give_png_bytes);
    read_png_rows(reader, info, rows);
    png_destroy_read_struct(&reader, &info, nullptr);
    if (!input.fault.empty()) throw FileError{file, 0, "cannot be read as a picture: " + input.fault};
    if constexpr (boost::endian::order::native != boost::endian::order::little)
        for (std::uint32_t& pixel : pixels)
            boost::endian::little_to_native_inplace(pixel);
    return pixels;
}

} // namespace two_swords
