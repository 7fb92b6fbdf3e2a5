// Which keys and pad buttons do what for one player, as plain data. Keys are places on the keyboard (USB usage
// numbers, which SDL calls scancodes), so a binding stays under the same finger whatever the layout.
#pragma once

#include <two_swords/core/seat.hpp>
#include <two_swords/world/command.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace two_swords {

// Every Button, and pause.
enum class PlayerAction : std::uint8_t { up, down, left, right, attack, bomb, magic, shield, pause };
constexpr auto enum_names(PlayerAction) {
    return name_list("up", "down", "left", "right", "attack", "bomb", "magic", "shield", "pause");
}
constexpr PlayerAction action_for(Button button) {
    return namesake<PlayerAction>(button);
}
constexpr PlayerAction action_for(Direction way) {
    return namesake<PlayerAction>(way);
}
constexpr bool is_move(PlayerAction action) {
    using enum PlayerAction;
    return action == up || action == down || action == left || action == right;
}
using PlayerActions = EnumSet<PlayerAction>;

enum class Source : std::uint8_t { key, button, axis_low, axis_high, hat_up, hat_down, hat_left, hat_right };
constexpr auto enum_names(Source) {
    return name_list("key", "button", "axis_low", "axis_high", "hat_up", "hat_down", "hat_left", "hat_right");
}
constexpr EnumArray<Direction, Source> hat_sources{{
    {Direction::up, Source::hat_up},
    {Direction::down, Source::hat_down},
    {Direction::left, Source::hat_left},
    {Direction::right, Source::hat_right},
}};

// One thing that can be held down: a key, a button, half of an axis or one side of a hat.
struct Control {
    Source source = Source::key;
    int index = 0;

    bool operator==(const Control&) const = default;
};

constexpr bool is_axis(Control control) {
    return control.source == Source::axis_low || control.source == Source::axis_high;
}

constexpr int key_count = 512;
constexpr int most_pad_controls = 128; // Of each source.

// "key w", "key right_shift", "button 3", "axis_low 1". Keys are named as on a US keyboard, or else by number.
std::string to_text(Control control);
std::optional<Control> parse_control(std::string_view text);

// From names with spaces between, such as "w s a d".
std::vector<Control> keys_called(std::string_view names);

// What the game keeps a key for, such as "pausing", if no player may have it.
std::optional<std::string_view> reserved_for(Control key);

using BindingTable = EnumArray<PlayerAction, std::vector<Control>>;

std::optional<PlayerAction> action_of(const BindingTable& table, Control control);

// How a player has calibrated one model of pad.
struct PadLayout {
    std::string model;
    BindingTable table;

    bool operator==(const PadLayout&) const = default;
};

struct Bindings {
    BindingTable keys;           // Only the `key_sets` have any.
    std::vector<PadLayout> pads; // Kept whether or not the pads are plugged in.

    // Null if the player has not calibrated that model.
    const BindingTable* layout_for(std::string_view model) const;
    void forget_layout(std::string_view model);
    void set_layout(const PadLayout& layout);

    bool operator==(const Bindings&) const = default;
};

PerSeat<Bindings> default_bindings();

} // namespace two_swords
