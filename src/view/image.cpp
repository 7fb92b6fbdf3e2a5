#include <two_swords/view/image.hpp>

#include <two_swords/formats/error.hpp>
#include <two_swords/formats/image_size.hpp>
#include <two_swords/formats/safe_write.hpp>
#include <two_swords/formats/text.hpp>
#include <two_swords/view/sdl_handle.hpp>

#include <SDL_image.h>

#include <array>
#include <cstring>

namespace two_swords {

using Surface = SdlHandle<SDL_Surface, SDL_FreeSurface>;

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

void blit(Image& target, Point at, const Image& source, Rect part) {
    const Point shift = at - part.corner();
    const Rect area = intersection(intersection(part, source.bounds()).moved(shift), target.bounds());
    for (int y = area.y; y < area.bottom() && !area.empty(); ++y) {
        Colour* under = target.row(y) + area.x;
        const Colour* over = source.row(y - shift.y) + (area.x - shift.x);
        std::transform(under, under + area.w, over, under, blend);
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
    size_from_header(bytes, file);
    const std::array decoders{IMG_LoadPNG_RW, IMG_LoadJPG_RW, IMG_LoadGIF_RW, IMG_LoadBMP_RW, IMG_LoadWEBP_RW};
    const auto decode = decoders[static_cast<std::size_t>(format_of_picture(bytes, file))];
    const SdlHandle<SDL_RWops, SDL_RWclose> stream{SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()))};
    Surface surface{decode(stream.get())};
    if (surface) surface.reset(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_ARGB8888, 0));
    if (!surface) throw FileError{file, 0, std::string{"cannot be read as a picture: "} + SDL_GetError()};
    Image image{surface->w, surface->h};
    for (int y = 0; y < image.height; ++y)
        std::memcpy(&image.at(0, y), static_cast<const char*>(surface->pixels) + y * surface->pitch,
                    image.width * sizeof(Colour));
    return image;
}

void save_png(const Image& image, const std::filesystem::path& file) {
    // SDL wants a pointer that it could write through, but only reads.
    const Surface surface{SDL_CreateRGBSurfaceWithFormatFrom(const_cast<Colour*>(image.pixels.data()), image.width,
                                                             image.height, 32, image.width * 4,
                                                             SDL_PIXELFORMAT_ARGB8888)};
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
