// How a key is read when it is a shortcut, and not one of a player's controls.
#pragma once

#include <SDL.h>

namespace two_swords {

// A layout with no Latin letters, such as Cyrillic, has them where an English keyboard does.
constexpr SDL_Keycode latin_key_of(const SDL_Keysym& key) {
    const bool is_letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return is_letter && key.sym > 127 ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

// Alt+Enter.
constexpr bool is_fullscreen_chord(const SDL_Keysym& key) {
    return (key.mod & KMOD_ALT) != 0 && (key.scancode == SDL_SCANCODE_RETURN || key.scancode == SDL_SCANCODE_KP_ENTER);
}

// Full screen, screenshots and detail, which belong to the game even on a screen that keeps every other key.
constexpr bool is_global_key(const SDL_Keysym& key) {
    return key.scancode == SDL_SCANCODE_F10 || key.scancode == SDL_SCANCODE_F11 || key.scancode == SDL_SCANCODE_F12 ||
           is_fullscreen_chord(key);
}

} // namespace two_swords
