#include <two_swords/gfx/display.hpp>

#include "enlarge.hpp"

#include <stdexcept>

namespace two_swords {
namespace {

// What SDL's software renderer draws on, if its pixels are laid out as the canvas's are.
SDL_Surface* plain_surface_of(SDL_Renderer& renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(&renderer, &info);
    SDL_Window* window = (info.flags & SDL_RENDERER_SOFTWARE) != 0 ? SDL_RenderGetWindow(&renderer) : nullptr;
    SDL_Surface* surface = window ? SDL_GetWindowSurface(window) : nullptr;
    const Uint32 format = surface ? surface->format->format : Uint32{SDL_PIXELFORMAT_UNKNOWN};
    return format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888 ? surface : nullptr;
}

} // namespace

Rect fit_canvas(int width, int height, Scaling scaling) {
    const int widest = std::max(1, std::min(width, height * canvas.w / canvas.h));
    const int whole = widest / canvas.w * canvas.w;
    // Below five sixths of the width, even pixels would cost nearly a third of the picture.
    const int w = scaling == Scaling::whole && 6 * whole >= 5 * widest ? whole : widest;
    const int h = std::max(1, w * canvas.h / canvas.w);
    return {(width - w) / 2, (height - h) / 2, w, h};
}

Point window_size_within(Point wanted, Point room) {
    if (wanted.x <= room.x && wanted.y <= room.y) return wanted;
    const Rect fitted = fit_canvas(std::min(wanted.x, room.x), std::min(wanted.y, room.y), Scaling::whole);
    return {fitted.w, fitted.h};
}

void Display::draw_by_texture(const Image& frame) {
    if (!texture_)
        texture_.reset(
            SDL_CreateTexture(&renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, canvas.w, canvas.h));
    if (!texture_) throw std::runtime_error{std::string{"cannot draw: "} + SDL_GetError()};
    // A device that is lost refuses for a while, and then the frame is simply not shown.
    SDL_UpdateTexture(texture_.get(), nullptr, frame.pixels.data(), canvas.w * sizeof(Colour));
    const SDL_Rect place{shown_at_.x, shown_at_.y, shown_at_.w, shown_at_.h};
    SDL_RenderCopy(&renderer_, texture_.get(), nullptr, &place);
}

void Display::show(const Image& frame, Scaling scaling) {
    Rect output;
    SDL_GetRendererOutputSize(&renderer_, &output.w, &output.h);
    SDL_Surface* surface = plain_surface_of(renderer_);
    if (surface) output = {0, 0, surface->w, surface->h};
    shown_at_ = fit_canvas(output.w, output.h, scaling);
    if (shown_at_ != output) {
        SDL_SetRenderDrawColor(&renderer_, 0, 0, 0, 255);
        SDL_RenderClear(&renderer_);
    }

    // The software renderer scales a pixel at a time, which would cost more than all the rest of a frame.
    if (surface) {
        SDL_RenderFlush(&renderer_);
        enlarge(frame, static_cast<Colour*>(surface->pixels), surface->pitch / sizeof(Colour), shown_at_);
    } else {
        draw_by_texture(frame);
    }
    SDL_RenderPresent(&renderer_);

    // On a dense display the window's coordinates are coarser than its pixels.
    if (SDL_Window* window = SDL_RenderGetWindow(&renderer_); window && !output.empty()) {
        Rect points;
        SDL_GetWindowSize(window, &points.w, &points.h);
        shown_at_ = {shown_at_.x * points.w / output.w, shown_at_.y * points.h / output.h,
                     std::max(1, shown_at_.w * points.w / output.w), std::max(1, shown_at_.h * points.h / output.h)};
    }
}

Point Display::to_canvas(Point in_window) const {
    return {(in_window.x - shown_at_.x) * canvas.w / shown_at_.w, (in_window.y - shown_at_.y) * canvas.h / shown_at_.h};
}

SDL_Event Display::to_canvas(SDL_Event event) const {
    const auto convert = [this](auto& mouse) {
        const Point at = to_canvas(Point{mouse.x, mouse.y});
        mouse.x = at.x;
        mouse.y = at.y;
    };
    if (event.type == SDL_MOUSEMOTION) convert(event.motion);
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) convert(event.button);
    return event;
}

} // namespace two_swords
