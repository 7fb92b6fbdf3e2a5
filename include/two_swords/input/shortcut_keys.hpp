// How a key is read when it is a shortcut, and not one of a player's controls.
#pragma once

#include <two_swords/input/labels.hpp>

#include <SDL.h>

namespace two_swords {

bool has_key(KeyboardLayout layout, SDL_Keycode key);

// A layout that lacks a Latin letter, as Cyrillic and Hebrew do, has it where an English keyboard does. So too with
// minus and equals.
SDL_Keycode latin_key_of(const SDL_Keysym& key, KeyboardLayout layout = SDL_GetKeyFromScancode);

// The key's scancode, except that Escape and Enter are whichever keys their owner has made them, such as Caps Lock.
SDL_Scancode place_of(const SDL_Keysym& key);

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
