// Keyboards that are not laid out as an English one is. The events are those that SDL sends under X11.
#include "desk.hpp"

#include <two_swords/input/shortcut_keys.hpp>
#include <two_swords/input/typing.hpp>

namespace two_swords {
namespace {

SDL_Keycode hebrew_layout(SDL_Scancode key) {
    if (key == SDL_SCANCODE_Q) return SDLK_SLASH;
    return key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_Z ? U'ש' : us_layout(key);
}

SDL_Keycode azerty_layout(SDL_Scancode key) {
    switch (key) {
    case SDL_SCANCODE_M: return SDLK_COMMA;
    case SDL_SCANCODE_SEMICOLON: return SDLK_m;
    case SDL_SCANCODE_MINUS: return SDLK_RIGHTPAREN;
    default: return us_layout(key);
    }
}

SDL_Keycode dvorak_layout(SDL_Scancode key) {
    return key == SDL_SCANCODE_COMMA ? SDLK_w : us_layout(key);
}

} // namespace

TEST_CASE("Escape is the key that its owner has made Escape") {
    Desk desk{[](SDL_Scancode key) { return key == SDL_SCANCODE_ESCAPE ? SDLK_CAPSLOCK : us_layout(key); }};
    tap_key_as(SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK);
    desk.frame();
    CHECK_FALSE(desk.input.pause());
    tap_key_as(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE);
    desk.frame();
    CHECK(desk.input.pause());
    CHECK(desk.input.menu().back);
    CHECK(desk.input.label(PlayerAction::bomb).text == "Esc");
}

TEST_CASE("a shortcut that a layout lacks is where an English keyboard has it") {
    const auto read = [](KeyboardLayout layout, SDL_Scancode key) { return latin_key_of({key, layout(key)}, layout); };
    CHECK(read(hebrew_layout, SDL_SCANCODE_A) == SDLK_a);
    CHECK(read(hebrew_layout, SDL_SCANCODE_Q) == SDLK_q);
    CHECK(read(azerty_layout, SDL_SCANCODE_MINUS) == SDLK_MINUS);
    CHECK(read(azerty_layout, SDL_SCANCODE_SEMICOLON) == SDLK_m);
    CHECK(read(azerty_layout, SDL_SCANCODE_M) == SDLK_COMMA);
}

TEST_CASE("a player whose keys are letters must wait while the other types") {
    Desk desk{GENERATE(us_layout, dvorak_layout)};
    const Seat typist = GENERATE(Seat::one, Seat::two);
    const Typing typing{desk.input, typist};
    CHECK(typing.holds_up(other(typist)) == (typist == Seat::two || desk.input.layout() == dvorak_layout));
    CHECK_FALSE(typing.holds_up(typist));
}

TEST_CASE("Right Alt with Enter is two buttons to a player who has both") {
    Desk desk;
    const SDL_Keysym chord{SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_RALT};
    CHECK(desk.input.asks_for_fullscreen(chord));
    desk.settings.bindings[Seat::two].keys[PlayerAction::shield] = keys_called("right_alt");
    desk.settings.bindings[Seat::two].keys[PlayerAction::attack] = keys_called("enter");
    CHECK_FALSE(desk.input.asks_for_fullscreen(chord));
    push_key(SDL_SCANCODE_RALT, true, KMOD_RALT);
    tap_key(SDL_SCANCODE_RETURN, KMOD_RALT);
    CHECK(desk.next(Seat::two) == "attack shield");
}

} // namespace two_swords
