#include "baseline.hpp"

namespace two_swords {

Baseline::Baseline() : canvas_{make_target(canvas.w, canvas.h)} {
    for (auto& row : chunks_)
        for (SDL_Texture*& chunk : row) {
            chunk = make_target(chunk_side, chunk_side);
            SDL_SetRenderTarget(&window_.renderer(), chunk);
            SDL_SetRenderDrawColor(&window_.renderer(), 70, 140, 60, 255);
            SDL_RenderClear(&window_.renderer());
        }
    // The first frame pays for the window's memory.
    frame();
    spent_ = {};
    frames_ = 0;
}

SDL_Texture* Baseline::make_target(int width, int height) {
    SDL_Texture* texture =
        SDL_CreateTexture(&window_.renderer(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, width, height);
    if (!texture) throw std::runtime_error{std::string{"cannot make a texture: "} + SDL_GetError()};
    return texture;
}

void Baseline::draw_view(Rect view, Point seen_from) {
    const SDL_Rect viewport{view.x, view.y, view.w, view.h};
    SDL_RenderSetViewport(&window_.renderer(), &viewport);
    for (int row = seen_from.y / chunk_side; row * chunk_side < seen_from.y + view.h; ++row)
        for (int column = seen_from.x / chunk_side; column * chunk_side < seen_from.x + view.w; ++column) {
            const SDL_Rect to{column * chunk_side - seen_from.x, row * chunk_side - seen_from.y, chunk_side,
                              chunk_side};
            SDL_RenderCopy(&window_.renderer(), chunks_.at(row).at(column), nullptr, &to);
        }
}

void Baseline::frame() {
    SDL_Renderer* renderer = &window_.renderer();
    constexpr int half = canvas.w / 2;
    const int scroll = frames_++ % (chunks_across * chunk_side - canvas.h);
    spent_ += cost_of([&] {
        SDL_SetRenderTarget(renderer, canvas_);
        draw_view({0, 0, half, canvas.h}, {scroll, scroll});
        draw_view({half, 0, half, canvas.h}, {chunks_across * chunk_side - half - scroll, scroll});
        SDL_SetRenderTarget(renderer, nullptr);
        SDL_RenderCopy(renderer, canvas_, nullptr, nullptr);
        SDL_RenderPresent(renderer);
    });
}

} // namespace two_swords
