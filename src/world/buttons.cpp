// From commands to presses. A press that comes while a hero is busy waits a few ticks, so that nobody has to find the
// very tick on which a swing or a stun ends.
#include "rules.hpp"

#include <utility>

namespace two_swords {
namespace {

void keep_presses(Buttons& buttons, Ticks patience) {
    for (Ticks& left : buttons.waiting)
        left = std::max(left - 1, 0);
    if (patience == 0) return;
    for (Button button : {Button::attack, Button::bomb, Button::magic})
        if (buttons.pressed.has(button)) buttons.waiting[button] = patience + 1;
    // Of turns only the last is kept, from when it was let go.
    if (const auto steered = buttons.steering())
        for (Direction way : every<Direction>())
            buttons.waiting[button_for(way)] = way == steered ? patience + 1 : 0;
}

} // namespace

void read_buttons(World& world, const Commands& commands) {
    for (Hero& hero : world.heroes) {
        Buttons& buttons = hero.buttons;
        const Command now = commands[hero.who];
        buttons.pressed = now.without(buttons.held);
        buttons.released = buttons.held.without(now);
        buttons.held = now;
        buttons.directions.remove_if([&](Direction way) { return !now.has(button_for(way)); });
        for (Direction way : every<Direction>())
            if (buttons.pressed.has(button_for(way))) buttons.directions.add(way);
        keep_presses(buttons, world.tuning->buffer_ticks);
    }
}

bool take_press(Buttons& buttons, Button button) {
    const bool asked = buttons.asks_for(button);
    buttons.waiting[button] = 0;
    return asked;
}

std::optional<Direction> take_turn(Buttons& buttons) {
    std::optional<Direction> turn = buttons.steering();
    for (Direction way : every<Direction>())
        if (std::exchange(buttons.waiting[button_for(way)], 0) > 0) turn = way;
    return turn;
}

} // namespace two_swords
