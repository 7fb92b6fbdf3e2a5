// SDL's video, started so that it leaves the desktop alone and draws by the cheapest way that the machine has.
#pragma once

#include <SDL.h>

#include <string_view>

namespace two_swords {

// Whether that is the name of one of SDL's drivers that have no display. It may be null.
bool shows_nothing(const char* driver);

// Whether an OpenGL that gives this as its renderer's name does its drawing on the processor.
bool is_emulated_opengl(std::string_view name);
bool is_emulated_opengl(SDL_Renderer& renderer);

class Video {
public:
    // Throws if there is no display.
    Video();
    ~Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;

    // Windows made from now on are drawn without OpenGL, if that can be done. None may be open.
    static void do_without_opengl();
};

} // namespace two_swords
