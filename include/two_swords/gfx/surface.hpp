// Lending a picture to SDL.
#pragma once

#include <two_swords/gfx/image.hpp>
#include <two_swords/gfx/sdl_handle.hpp>

#include <SDL.h>

namespace two_swords {

using Surface = SdlHandle<SDL_Surface, SDL_FreeSurface>;

// It shares the picture's pixels, and is null on failure. SDL has no read-only surface, so const is on trust.
inline Surface as_surface(const Image& image) {
    return Surface{SDL_CreateRGBSurfaceWithFormatFrom(const_cast<Colour*>(image.pixels.data()), image.width,
                                                      image.height, 32, image.width * 4, SDL_PIXELFORMAT_ARGB8888)};
}

} // namespace two_swords
