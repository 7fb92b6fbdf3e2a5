#include <two_swords/gfx/display.hpp>

#include <stdexcept>
#include <utility>

namespace two_swords {
namespace {

bool is_software(SDL_Renderer& renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(&renderer, &info);
    return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

void copy_texture(SDL_Renderer& renderer, SDL_Texture* texture, Rect from, Rect to) {
    const SDL_Rect source{from.x, from.y, from.w, from.h};
    const SDL_Rect target{to.x, to.y, to.w, to.h};
    SDL_RenderCopy(&renderer, texture, &source, &target);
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

void Display::upload(const Image& frame, int widening) {
    if (std::exchange(widening_, widening) != widening || !texture_)
        texture_.reset(SDL_CreateTexture(&renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                         canvas.w * widening, canvas.h));
    if (!texture_) throw std::runtime_error{std::string{"cannot draw: "} + SDL_GetError()};
    void* pixels = nullptr;
    int pitch = 0;
    // A device that is lost refuses for a while, and then the frame is simply not shown.
    if (SDL_LockTexture(texture_.get(), nullptr, &pixels, &pitch) != 0) return;
    const std::size_t row_length = pitch / sizeof(Colour);
    for (int y = 0; y < canvas.h; ++y)
        widen_row({frame.row(y), canvas.w}, widening, static_cast<Colour*>(pixels) + y * row_length);
    SDL_UnlockTexture(texture_.get());
}

void Display::show(const Image& frame, Scaling scaling) {
    Rect output;
    SDL_GetRendererOutputSize(&renderer_, &output.w, &output.h);
    shown_at_ = fit_canvas(output.w, output.h, scaling);
    if (shown_at_ != output) {
        SDL_SetRenderDrawColor(&renderer_, 0, 0, 0, 255);
        SDL_RenderClear(&renderer_);
    }

    // The software renderer scales a pixel at a time, which would be half the cost of a frame, but copies quickly.
    const int zoom = shown_at_.w / canvas.w;
    const bool by_rows = zoom > 1 && shown_at_.w % canvas.w == 0 && is_software(renderer_);
    upload(frame, by_rows ? zoom : 1);
    for (int y = 0; y < shown_at_.h && by_rows; ++y)
        copy_texture(renderer_, texture_.get(), {0, y / zoom, shown_at_.w, 1},
                     {shown_at_.x, shown_at_.y + y, shown_at_.w, 1});
    if (!by_rows) copy_texture(renderer_, texture_.get(), canvas, shown_at_);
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
