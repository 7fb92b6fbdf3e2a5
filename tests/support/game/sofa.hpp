// A couch for one launch of the game as shipped, with short ways to press keys and buttons by name, and to click.
#pragma once

#include "support/game/couch.hpp"

#include <initializer_list>

namespace two_swords {

struct Sofa {
    Couch couch;
    const TempFolder& data = couch.data();
    Storage& storage = couch.storage();
    Game& game = couch.game();
    Context& context = game.context();

    std::string screen() { return couch.screen(); }
    void wait(Ticks ticks) { couch.run(ticks); }

    // Keys by SDL's names for them, one after another: press({"F", "Down"}).
    void press(std::initializer_list<const char*> keys) {
        for (const char* key : keys) {
            tap_key(SDL_GetScancodeFromName(key));
            wait(2);
        }
    }

    // Likewise a pad's buttons: press(pad, {"a", "dpdown"}).
    void press(VirtualPad& pad, std::initializer_list<const char*> buttons) {
        for (const char* button : buttons) {
            pad.tap(SDL_GameControllerGetButtonFromString(button));
            wait(2);
        }
    }

    void type(std::string_view text) {
        push_text(text);
        game.poll();
    }

    void mouse(SDL_EventType type, Point at, Uint8 button = SDL_BUTTON_LEFT, Uint32 device = 0) {
        game.handle({.button = {.type = type, .which = device, .button = button, .x = at.x, .y = at.y}});
    }

    void click(Point at, Uint8 button = SDL_BUTTON_LEFT, Uint32 device = 0) {
        mouse(SDL_MOUSEBUTTONDOWN, at, button, device);
        mouse(SDL_MOUSEBUTTONUP, at, button, device);
        wait(1);
    }

    Image picture() {
        game.draw(1);
        return context.gfx.picture();
    }
};

} // namespace two_swords
