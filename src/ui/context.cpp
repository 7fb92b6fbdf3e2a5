#include <two_swords/ui/context.hpp>

#include <two_swords/saves/options.hpp>

namespace two_swords {

bool Context::is_fullscreen() const {
    return window.fullscreen_by_flag.value_or(options.fullscreen);
}

void Context::toggle_fullscreen() {
    options.fullscreen = !is_fullscreen();
    window.fullscreen_by_flag.reset();
}

} // namespace two_swords
