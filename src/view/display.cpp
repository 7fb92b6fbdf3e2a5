#include <two_swords/view/display.hpp>

#include <stdexcept>

namespace two_swords {

Rect fit_canvas(int width, int height, Scaling scaling) {
    const int whole = std::min(width / canvas.w, height / canvas.h);
    const int w = scaling == Scaling::whole && whole > 0 ? whole * canvas.w
                                                         : std::max(1, std::min(width, height * canvas.w / canvas.h));
    const int h = std::max(1, w * canvas.h / canvas.w);
    return {(width - w) / 2, (height - h) / 2, w, h};
}

void Display::show(const Image& frame, Scaling scaling) {
    if (!texture_)
        texture_.reset(
            SDL_CreateTexture(&renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, canvas.w, canvas.h));
    if (!texture_) throw std::runtime_error{std::string{"cannot draw: "} + SDL_GetError()};
    SDL_UpdateTexture(texture_.get(), nullptr, frame.pixels.data(), frame.width * static_cast<int>(sizeof(Colour)));

    Rect output;
    SDL_GetRendererOutputSize(&renderer_, &output.w, &output.h);
    shown_at_ = fit_canvas(output.w, output.h, scaling);
    if (shown_at_ != output) {
        SDL_SetRenderDrawColor(&renderer_, 0, 0, 0, 255);
        SDL_RenderClear(&renderer_);
    }
    const SDL_Rect to{shown_at_.x, shown_at_.y, shown_at_.w, shown_at_.h};
    SDL_RenderCopy(&renderer_, texture_.get(), nullptr, &to);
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
