#include "rig.hpp"

#include <cstdlib>
#include <ctime>
#include <stdexcept>

namespace two_swords {
namespace {

Milliseconds read_clock(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

} // namespace

Milliseconds thread_time() {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

Milliseconds process_time() {
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

SoftwareWindow::SoftwareWindow() {
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) window_ = SDL_CreateWindow("", 0, 0, 2 * canvas.w, 2 * canvas.h, 0);
    if (window_) renderer_ = SDL_CreateRenderer(window_, -1, SDL_RENDERER_SOFTWARE);
    if (!renderer_) throw std::runtime_error{std::string{"cannot open a window: "} + SDL_GetError()};
}

SoftwareWindow::~SoftwareWindow() {
    SDL_DestroyRenderer(renderer_);
    SDL_DestroyWindow(window_);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

ScratchFolder::ScratchFolder() {
    std::string name = std::filesystem::temp_directory_path() / "two-swords-benchmark-XXXXXX";
    if (!mkdtemp(name.data())) throw std::runtime_error{"cannot make a folder like " + name};
    path = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

void Rig::frame() {
    game.poll();
    game.tick();
    game.draw(0.5F);
}

} // namespace two_swords
