#include <two_swords/app/attention.hpp>

#include <algorithm>

namespace two_swords {

void Attention::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_WINDOWEVENT: return handle(event.window);
    case SDL_MOUSEMOTION: has_just_entered_ = false; [[fallthrough]];
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL: pointer_wait_ = pointer_patience; return;
    // Not the axes, since a worn stick never rests.
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYHATMOTION: pad_wait_ = pad_patience; return;
    default: return;
    }
}

void Attention::handle(const SDL_WindowEvent& event) {
    switch (event.event) {
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN: minimised_ = true; return;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN: minimised_ = false; return;
    case SDL_WINDOWEVENT_ENTER: has_just_entered_ = true; return;
    case SDL_WINDOWEVENT_FOCUS_GAINED: focused_ = true; return;
    case SDL_WINDOWEVENT_FOCUS_LOST: focused_ = false; return;
    default: return;
    }
}

void Attention::tick() {
    pointer_wait_ = std::max(pointer_wait_ - 1, 0);
    pad_wait_ = std::max(pad_wait_ - 1, 0);
}

} // namespace two_swords
