// What the buttons do, in the names of the player's own keys or pad buttons. With a seat they are that player's; with
// none, those of whoever pressed something last.
#pragma once

#include <two_swords/gfx/widgets.hpp>
#include <two_swords/input/input.hpp>

namespace two_swords {

KeyCap key_cap(const ButtonLabel& label);

bool on_keyboard(const Input& input, std::optional<Seat> seat = {});

Hint hint(const Input& input, PlayerAction action, std::string meaning, std::optional<Seat> seat = {});
Hint move_hint(const Input& input, std::string meaning, std::optional<Seat> seat = {});

// Move, confirm and back. One whose meaning is empty is left out.
std::vector<Hint> menu_hints(const Input& input, std::string move, std::string confirm, std::string back,
                             std::optional<Seat> seat = {});

} // namespace two_swords
