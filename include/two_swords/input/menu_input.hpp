// From what is held, moment by moment, to what each tick sees: a Command for play, and presses for menus.
#pragma once

#include <two_swords/core/ticks.hpp>
#include <two_swords/saves/bindings.hpp>

#include <optional>

namespace two_swords {

// Each is set for the one tick in which it is pressed; a held direction comes again after a delay.
struct MenuInput {
    std::optional<Direction> move;
    bool confirm = false; // Attack, or Enter.
    bool back = false;    // Bomb, or Escape.
    bool magic = false;
    bool shield = false;
    bool pause = false; // Start.

    bool any_button() const { return confirm || back || magic || shield || pause; }
    bool any() const { return move || any_button(); }
    bool operator==(const MenuInput&) const = default;
};

// Both at once. If both move, the first does.
MenuInput operator|(const MenuInput& first, const MenuInput& second);

constexpr Ticks menu_repeat_delay = 22;
constexpr Ticks menu_repeat_interval = 6;

// What comes to a seat with a device that changes seats was not pressed there.
enum class NewlyHeld : std::uint8_t { is_press, is_no_press };

// Every press and every release is shown to a tick of its own, so that a tap between two ticks is not lost.
class ActionTracker {
public:
    void hold(PlayerActions held, NewlyHeld newly = NewlyHeld::is_press);
    void tick();
    void swallow();

    Command command() const;
    MenuInput menu() const { return menu_; }

private:
    std::optional<Direction> menu_direction(PlayerActions pressed);

    PlayerActions held_;
    EnumArray<PlayerAction, int> unseen_changes_;
    PlayerActions seen_;
    PlayerActions swallowed_;
    std::optional<Direction> repeating_;
    Ticks until_repeat_ = 0;
    MenuInput menu_;
};

} // namespace two_swords
