#include <two_swords/gfx/image.hpp>

#include <two_swords/codec/image_size.hpp>
#include <two_swords/gfx/surface.hpp>
#include <two_swords/platform/safe_write.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>

#include <SDL_image.h>

#include <array>

namespace two_swords {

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
    const Surface decoded{decode(stream.get())};
    if (decoded) {
        Image image{decoded->w, decoded->h};
        SDL_SetSurfaceBlendMode(decoded.get(), SDL_BLENDMODE_NONE);
        if (SDL_BlitSurface(decoded.get(), nullptr, as_surface(image).get(), nullptr) == 0) return image;
    }
    throw FileError{file, 0, std::string{"cannot be read as a picture: "} + SDL_GetError()};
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
