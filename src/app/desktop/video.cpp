#include "video.hpp"

#include <two_swords/platform/desktop.hpp>

#include <SDL_opengl.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace two_swords {
namespace {

void start_video() {
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        throw std::runtime_error{fmt::format("cannot open a display: {}", SDL_GetError())};
}

bool video_driver_is(std::string_view name) {
    return SDL_GetCurrentVideoDriver() == name;
}

} // namespace

bool shows_nothing(const char* driver) {
    return driver && (SDL_strcasecmp(driver, "offscreen") == 0 || SDL_strcasecmp(driver, "dummy") == 0);
}

bool is_emulated_opengl(std::string_view name) {
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "Software Rasterizer", "SwiftShader"},
                               [&](const char* emulator) { return name.find(emulator) != std::string_view::npos; });
}

bool is_emulated_opengl(SDL_Renderer& renderer) {
    SDL_RendererInfo info{};
    if (SDL_GetRendererInfo(&renderer, &info) != 0 || !std::string_view{info.name}.starts_with("opengl")) return false;
    const auto get_string = reinterpret_cast<decltype(&glGetString)>(SDL_GL_GetProcAddress("glGetString"));
    const GLubyte* name = get_string ? get_string(GL_RENDERER) : nullptr;
    return name && is_emulated_opengl(reinterpret_cast<const char*>(name));
}

// The environment overrides each of these hints.
Video::Video() {
    SDL_SetHint(SDL_HINT_APP_NAME, "Two Swords");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    start_video();
    // With no display SDL falls back to a driver that shows nothing, and the game would seem to hang.
    const char* asked_for = SDL_getenv("SDL_VIDEODRIVER");
    if (shows_nothing(SDL_GetCurrentVideoDriver()) && (!asked_for || *asked_for == 0)) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        throw std::runtime_error{"there is no display to open a window on; 'simulate' and 'level' work without one"};
    }
    // Better known now than by asking OpenGL, whose emulator is slow to load and is never unloaded.
    if (!has_real_graphics()) do_without_opengl();
}

Video::~Video() {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

void Video::do_without_opengl() {
    if (SDL_getenv(SDL_HINT_RENDER_DRIVER)) return;
    // On Wayland SDL has no way to show a picture but OpenGL. It has one on Xwayland.
    if (video_driver_is("wayland")) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11,wayland", SDL_HINT_OVERRIDE);
        start_video();
    }
    if (!video_driver_is("x11")) return;
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
}

} // namespace two_swords
