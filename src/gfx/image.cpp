#include <two_swords/gfx/image.hpp>

#include <two_swords/codec/image_size.hpp>
#include <two_swords/codec/png.hpp>
#include <two_swords/gfx/surface.hpp>
#include <two_swords/platform/safe_write.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>

#include <SDL_image.h>

#include <algorithm>
#include <unordered_map>

namespace two_swords {
namespace {

// What shows where the first frame does not reach. In Tiled that is clear only if the frame has a clear colour.
Colour gif_background(std::string_view bytes, SDL_Surface& frame) {
    const auto flags = static_cast<unsigned char>(bytes[10]);
    const std::size_t index = static_cast<unsigned char>(bytes[11]);
    if (SDL_HasColorKey(&frame) == SDL_TRUE || (flags & 0x80U) == 0 || index >= 2U << (flags & 7U)) return 0;
    Colour colour = 255;
    for (const char channel : bytes.substr(13 + 3 * index, 3))
        colour = colour << 8U | static_cast<unsigned char>(channel);
    return colour;
}

// SDL gives a CMYK JPEG's four inks, each inverted, as if they were blue, green, red and alpha.
Colour colour_of_inks(Colour inks) {
    const auto channel = [&](auto of) { return of(inks) * unsigned{alpha_of(inks)} / 255; };
    return 0xff000000U | channel(blue_of) << 16U | channel(green_of) << 8U | channel(red_of);
}

Image decode_with_sdl(std::string_view bytes, PictureFormat format, Point size, const std::filesystem::path& file) {
    const auto decode = format == PictureFormat::jpeg  ? IMG_LoadJPG_RW
                        : format == PictureFormat::gif ? IMG_LoadGIF_RW
                        : format == PictureFormat::bmp ? IMG_LoadBMP_RW
                                                       : IMG_LoadWEBP_RW;
    const SdlHandle<SDL_RWops, SDL_RWclose> stream{SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()))};
    if (const Surface decoded{decode(stream.get())}) {
        const bool is_gif = format == PictureFormat::gif;
        Image image{size.x, size.y, is_gif ? gif_background(bytes, *decoded) : 0};
        const Point corner = is_gif ? layout_of_gif(bytes).frame_corner : Point{};
        SDL_Rect place{corner.x, corner.y, 0, 0};
        SDL_SetSurfaceBlendMode(decoded.get(), SDL_BLENDMODE_NONE);
        if (SDL_BlitSurface(decoded.get(), nullptr, as_surface(image).get(), &place) == 0) {
            if (format == PictureFormat::jpeg && decoded->format->Amask != 0)
                std::ranges::transform(image.pixels, image.pixels.begin(), colour_of_inks);
            return image;
        }
    }
    throw FileError{file, 0, std::string{"cannot be read as a picture: "} + SDL_GetError()};
}

} // namespace

Colour blend(Colour bottom, Colour top) {
    if (alpha_of(top) == 255) return top;
    const unsigned over = alpha_of(top) * 255U;
    if (over == 0) return bottom;
    const unsigned under = alpha_of(bottom) * (255U - alpha_of(top));
    if (under == 0) return top;
    const unsigned total = over + under;
    const auto channel = [&](auto of) { return (of(top) * over + of(bottom) * under + total / 2) / total; };
    return (total + 127) / 255 << 24U | channel(red_of) << 16U | channel(green_of) << 8U | channel(blue_of);
}

Image::Image(int columns, int rows, Colour fill)
    : width{columns}, height{rows}, pixels(static_cast<std::size_t>(columns) * rows, fill) {}

PackedImage::PackedImage(Image image) : image_{std::move(image)}, indices_(image_.pixels.size()) {
    std::unordered_map<Colour, std::uint8_t> known;
    std::vector<Colour> palette;
    std::uint8_t index = 0;
    for (std::size_t pixel = 0; pixel < indices_.size(); indices_[pixel++] = index) {
        const Colour colour = image_.pixels[pixel];
        if (pixel > 0 && colour == palette[index]) continue;
        const auto [entry, is_new] = known.try_emplace(colour, static_cast<std::uint8_t>(palette.size()));
        if (is_new) palette.push_back(colour);
        if (palette.size() > 256) {
            indices_ = std::vector<std::uint8_t>{};
            return;
        }
        index = entry->second;
    }
    image_.pixels = std::move(palette);
}

Image ImageView::copy() const {
    Image image{bounds_.w, bounds_.h};
    for_each_cell(bounds_, [&](Cell pixel) { image.at(pixel.x, pixel.y) = at(pixel.x, pixel.y); });
    return image;
}

void blit(Image& target, Point at, ImageView source, Rect part) {
    const Point shift = at - part.corner();
    const Rect area = intersection(intersection(part, source.bounds()).moved(shift), target.bounds());
    for (int y = area.y; y < area.bottom() && !area.empty(); ++y) {
        Colour* under = target.row(y) + area.x;
        source.with_row(area.x - shift.x, y - shift.y, [&](auto over) {
            for (int x = 0; x < area.w; ++x)
                under[x] = blend(under[x], over[x]);
        });
    }
}

Image load_image(const std::filesystem::path& file) {
    return decode_image(read_file(file), file);
}

Point measure_image(std::string_view bytes, const std::filesystem::path& file) {
    const Image image = decode_image(bytes, file);
    return {image.width, image.height};
}

Image decode_image(std::string_view bytes, const std::filesystem::path& file) {
    const Point size = size_from_header(bytes, file);
    const PictureFormat format = format_of_picture(bytes, file);
    if (format != PictureFormat::png) return decode_with_sdl(bytes, format, size, file);
    Image image;
    image.pixels = decode_png(bytes, file);
    image.width = size.x;
    image.height = size.y;
    return image;
}

void save_png(const Image& image, const std::filesystem::path& file) {
    const Surface surface = as_surface(image);
    std::string bytes;
    const SdlHandle<SDL_RWops, SDL_FreeRW> stream{SDL_AllocRW()};
    if (stream) {
        stream->hidden.unknown.data1 = &bytes;
        stream->write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
            static_cast<std::string*>(self->hidden.unknown.data1)->append(static_cast<const char*>(data), size * count);
            return count;
        };
    }
    if (!surface || IMG_SavePNG_RW(surface.get(), stream.get(), 0) != 0)
        throw FileError{file, 0, std::string{"cannot be written: "} + SDL_GetError()};
    write_file(file, bytes);
}

} // namespace two_swords
