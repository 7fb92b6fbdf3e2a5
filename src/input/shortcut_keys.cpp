#include <two_swords/input/shortcut_keys.hpp>

namespace two_swords {
namespace {

// What an English keyboard has in that place, of the keys that shortcuts use.
SDL_Keycode english_key_at(SDL_Scancode place) {
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) return SDLK_a + (place - SDL_SCANCODE_A);
    if (place == SDL_SCANCODE_MINUS) return SDLK_MINUS;
    return place == SDL_SCANCODE_EQUALS ? SDLK_EQUALS : SDLK_UNKNOWN;
}

} // namespace

bool has_key(KeyboardLayout layout, SDL_Keycode key) {
    for (int place = 0; place < key_count; ++place)
        if (layout(static_cast<SDL_Scancode>(place)) == key) return true;
    return false;
}

SDL_Keycode latin_key_of(const SDL_Keysym& key, KeyboardLayout layout) {
    constexpr SDL_Keycode first_greek = 0x370;
    const SDL_Keycode english = english_key_at(key.scancode);
    const bool is_latin = key.sym >= SDLK_a && key.sym <= SDLK_z;
    if (english == SDLK_UNKNOWN || is_latin || key.sym == SDLK_PLUS) return key.sym;
    const bool is_other_script = key.sym >= first_greek && (key.sym & SDLK_SCANCODE_MASK) == 0;
    return is_other_script || !has_key(layout, english) ? english : key.sym;
}

SDL_Scancode place_of(const SDL_Keysym& key) {
    switch (key.sym) {
    case SDLK_ESCAPE: return SDL_SCANCODE_ESCAPE;
    case SDLK_RETURN: return SDL_SCANCODE_RETURN;
    case SDLK_CAPSLOCK: return SDL_SCANCODE_CAPSLOCK;
    default: return key.scancode;
    }
}

} // namespace two_swords
