// An Input with default settings, fed from SDL's event queue as the game feeds it.
#pragma once

#include "support/catch.hpp"
#include "support/devices.hpp"

#include <two_swords/input/input.hpp>

namespace two_swords {

struct Desk {
    Settings settings;
    Input input;

    explicit Desk(KeyboardLayout layout = us_layout) : input{settings, layout} { input.tick(); }

    // A frame that runs that many ticks.
    void frame(int ticks = 1) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;)
            input.handle(event);
        for (int tick = 0; tick < ticks; ++tick)
            input.tick();
    }

    // Has a new pad press a button that does nothing.
    void join(VirtualPad& pad) {
        frame();
        pad.tap(SDL_CONTROLLER_BUTTON_BACK);
        frame(echo_lag + 1);
    }

    // Runs a tick, and gives the seat's buttons by name, such as "up attack".
    std::string next(Seat seat) {
        frame();
        return held(seat);
    }

    std::string held(Seat seat) const {
        std::string names;
        for (Button button : every<Button>())
            if (input.command(seat).has(button)) names.append(names.empty() ? "" : " ").append(name_of(button));
        return names;
    }
};

} // namespace two_swords
