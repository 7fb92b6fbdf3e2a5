#include "support/catch.hpp"

#include <two_swords/gfx/display.hpp>

#include <numeric>

namespace two_swords {
namespace {

SDL_Window* dummy_window(Point size) {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    return SDL_CreateWindow("", 0, 0, size.x, size.y, 0);
}

// Each test runs twice: in a window, whose pixels are written to directly, and with a renderer that has none, and so is
// given a texture as a graphics processor would be.
struct Monitor {
    explicit Monitor(Point size) : window{dummy_window(size)}, surface{SDL_GetWindowSurface(window.get())} {
        std::iota(frame.pixels.begin(), frame.pixels.end(), with_alpha(1, 255));
    }

    Colour at(Point point) const {
        return with_alpha(static_cast<const Colour*>(surface->pixels)[point.y * surface->pitch / 4 + point.x], 255);
    }

    // Of some rows and every column, the pixels that are not the frame's at the place that the mouse would be given.
    int misplaced(Rect area) const {
        int wrong = 0;
        for (int y = area.y; y < area.bottom(); y += 17)
            for (int x = area.x; x < area.right(); ++x) {
                const Point on_canvas = display.to_canvas(Point{x, y});
                wrong += at({x, y}) != frame.at(on_canvas.x, on_canvas.y) ? 1 : 0;
            }
        return wrong;
    }

    bool is_direct = GENERATE(false, true);
    SdlHandle<SDL_Window, SDL_DestroyWindow> window;
    SDL_Surface* surface;
    SdlHandle<SDL_Renderer, SDL_DestroyRenderer> renderer{
        is_direct ? SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_SOFTWARE) : SDL_CreateSoftwareRenderer(surface)};
    Display display{*renderer};
    Image frame{canvas.w, canvas.h};
};

} // namespace

TEST_CASE("the canvas is shown in the middle of a window, in square pixels of the largest whole size") {
    const int zoom = GENERATE(1, 2, 3, 4, 5);
    const int margin = GENERATE(30, 32); // Rows that are aligned in memory are written another way.
    Monitor monitor{{zoom * canvas.w + 2 * margin, zoom * canvas.h + 20}};
    monitor.display.show(monitor.frame, Scaling::whole);
    CHECK(monitor.misplaced({margin, 10, zoom * canvas.w, zoom * canvas.h}) == 0);
    CHECK(monitor.at({margin - 1, 10}) == with_alpha(0, 255));
    CHECK(monitor.at({margin, 10}) == monitor.frame.at(0, 0));
}

TEST_CASE("the canvas can fill a window that is no multiple of it") {
    Monitor monitor{{960, 600}};
    monitor.display.show(monitor.frame, Scaling::fill);
    CHECK(monitor.at({0, 30}) == monitor.frame.pixels.front());
    CHECK(monitor.at({959, 569}) == monitor.frame.pixels.back());
}

TEST_CASE("whole pixels are given up where they would waste much of the window") {
    CHECK(fit_canvas(1024, 600, Scaling::whole) == Rect{0, 12, 1024, 576});
    CHECK(fit_canvas(1920, 1040, Scaling::whole).w == 1848);
    CHECK(fit_canvas(1366, 768, Scaling::whole) == Rect{43, 24, 1280, 720});
}

TEST_CASE("the next frame shows after the renderer has lost its textures") {
    Monitor monitor{{1280, 720}};
    monitor.display.show(Image{canvas.w, canvas.h, white}, Scaling::whole);
    monitor.display.reset();
    monitor.display.show(monitor.frame, Scaling::whole);
    CHECK(monitor.misplaced({0, 0, 1280, 720}) == 0);
}

} // namespace two_swords
