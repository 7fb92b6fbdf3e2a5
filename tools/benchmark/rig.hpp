// What the measurements stand on: clocks, a window on SDL's software renderer, and the real game in one.
#pragma once

#include <two_swords/app/game.hpp>

#include <chrono>

namespace two_swords {

using Milliseconds = std::chrono::duration<double, std::milli>;

// The processor's time, so that whatever else the machine is doing counts for little.
Milliseconds thread_time();
Milliseconds process_time();

template <typename Work>
Milliseconds cost_of(Work work) {
    const Milliseconds start = thread_time();
    work();
    return thread_time() - start;
}

class SoftwareWindow {
public:
    SoftwareWindow(); // 1280x720
    ~SoftwareWindow();
    SoftwareWindow(const SoftwareWindow&) = delete;
    SoftwareWindow& operator=(const SoftwareWindow&) = delete;

    SDL_Renderer& renderer() { return *renderer_; }

private:
    SDL_Window* window_ = nullptr;
    SDL_Renderer* renderer_ = nullptr;
};

// An empty folder, for as long as it lives.
struct ScratchFolder {
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    std::filesystem::path path;
};

// The game as on its first launch, with sound.
struct Rig {
    // One turn of the main loop on a 60 Hz display.
    void frame();

    ScratchFolder data;
    SoftwareWindow window;
    Storage storage{data.path};
    Game game{window.renderer(), Folders{data.path, "."}, storage, false};
    Context& context = game.context();
};

} // namespace two_swords
