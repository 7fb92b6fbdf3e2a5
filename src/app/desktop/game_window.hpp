// The window itself. It opens where it was left, follows the options, and notes where the player puts it.
#pragma once

#include "video.hpp"
#include "window.hpp"

#include <two_swords/gfx/sdl_handle.hpp>
#include <two_swords/saves/settings.hpp>

namespace two_swords {

// What the flags ask for, in place of the option.
std::optional<bool> fullscreen_by_flag(const Launch& launch);

class GameWindow {
public:
    // It stays hidden until show(). Throws if there is no display.
    GameWindow(const Launch& launch, const Settings& settings);

    SDL_Renderer& renderer() { return *renderer_; }
    int refresh_rate() const;

    void show(const Folders& folders);
    // Call once a frame.
    void follow(Context& context);
    // Changes only what has changed on the desktop since the last call.
    void note_place(Placement& placement);

private:
    void open();
    void rescale(int scale);
    void move_to(Rect wanted);
    Rect place() const;
    Rect room() const;
    bool has_flag(Uint32 flags) const { return (SDL_GetWindowFlags(window_.get()) & flags) != 0; }

    Video video_;
    SdlHandle<SDL_Window, SDL_DestroyWindow> window_;
    SdlHandle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    Options applied_;
    bool fullscreen_;
    bool maximised_;
    bool is_size_given_; // By a flag, and then kept to even if it does not fit.
    Rect seen_;          // As of the last frame.
    Rect place_;         // As last noted, when it was neither full screen nor maximised.
};

} // namespace two_swords
