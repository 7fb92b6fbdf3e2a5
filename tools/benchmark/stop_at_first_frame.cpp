// Preloaded into any SDL2 program, this ends it at the moment that it first shows a frame.
#include <cstdlib>

// NOLINTBEGIN(readability-identifier-naming): these stand in for SDL's own.
extern "C" {
void SDL_RenderPresent(void* /*renderer*/) {
    std::_Exit(0);
}
int SDL_UpdateWindowSurface(void* /*window*/) {
    std::_Exit(0);
}
int SDL_UpdateWindowSurfaceRects(void* /*window*/, const void* /*rects*/, int /*count*/) {
    std::_Exit(0);
}
}
// NOLINTEND(readability-identifier-naming)
