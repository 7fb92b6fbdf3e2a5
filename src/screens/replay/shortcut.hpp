// The keys that the replay screens answer to besides the players' buttons.
#pragma once

#include <two_swords/input/input.hpp>

namespace two_swords {

// A player may have the key as a button, and then it is only that.
inline bool is_shortcut(const Input& input, const SDL_Event& event, SDL_Scancode key) {
    return event.type == SDL_KEYDOWN && event.key.repeat == 0 && event.key.keysym.scancode == key &&
           !input.seat_of_key({Source::key, key});
}

} // namespace two_swords
