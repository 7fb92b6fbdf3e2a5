// What to call a key or a pad's button when telling a player to press it.
#pragma once

#include <two_swords/saves/bindings.hpp>

#include <SDL.h>

#include <string>

namespace two_swords {

enum class Device : std::uint8_t { keyboard, pad, touch };

struct ButtonLabel {
    std::string text;
    Device device = Device::keyboard;

    bool is_key() const { return device == Device::keyboard; }
    bool operator==(const ButtonLabel&) const = default;
};

// What is printed on the key in each place.
using KeyboardLayout = SDL_Keycode (*)(SDL_Scancode);

// `nintendo_by_place` is a Switch pad whose face buttons SDL has been told to number as an Xbox pad's.
// `unmapped` is a joystick that SDL knows nothing about, whose controls have only numbers.
enum class PadFamily : std::uint8_t { standard, ps3, ps4, ps5, nintendo, nintendo_by_place, unmapped };

// "Attack", "Up".
std::string name_action(PlayerAction action);
std::string name_key(Control key, KeyboardLayout layout);
// As it is printed on the key, for lists that have no room to spell out "Comma".
std::string printed_on(Control key, KeyboardLayout layout);
std::string name_pad_control(Control control, PadFamily family);
std::string name_touch_control(PlayerAction action);

// The four directions together.
std::string name_move_keys(const BindingTable& keys, KeyboardLayout layout);
std::string name_pad_moves(const BindingTable& table, PadFamily family);

} // namespace two_swords
