// The whole game with no window, from its title screen, and someone to press its buttons.
#pragma once

#include <two_swords/app/game.hpp>
#include <two_swords/screens/title_screen.hpp>

#include "support/devices.hpp"
#include "support/files.hpp"

#include <initializer_list>

namespace two_swords {

struct Sofa {
    TempFolder data;
    Storage storage{data.path()};
    Offscreen offscreen;
    Game game{offscreen.renderer(), shipped_folders(data.path()), storage, true};
    Context& context = game.context();

    Sofa() { game.open(make_title_screen(context)); }

    std::string_view screen() { return game.running() ? context.screens.top().name() : "nothing"; }

    void wait(Ticks ticks) {
        for (Ticks tick = 0; tick < ticks; ++tick) {
            game.poll();
            game.tick();
        }
    }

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
        SDL_Event event{.type = SDL_TEXTINPUT};
        text.copy(event.text.text, sizeof event.text.text - 1);
        game.handle(event);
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
        return context.gfx.capture();
    }
};

} // namespace two_swords
