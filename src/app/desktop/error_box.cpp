#include "error_box.hpp"

#include "video.hpp"

#include <two_swords/platform/desktop.hpp>
#include <two_swords/platform/terminal.hpp>

#include <SDL.h>

namespace two_swords {

void show_error_box(const std::string& message) {
    // SDL would look for a display of its own accord, whatever driver was asked for.
    if (errors_go_to_terminal() || shows_nothing(SDL_getenv("SDL_VIDEODRIVER"))) return;

    // The box does not wrap its lines, so the cause goes below the file's name.
    constexpr std::string_view joint = ": error: ";
    std::string lines = message;
    if (const std::size_t at = lines.find(joint); at != std::string::npos) lines.replace(at, joint.size(), ":\n");
    run_detached([&] { SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Two Swords", lines.c_str(), nullptr); });
}

} // namespace two_swords
