// The keys that work a shared menu whatever the players have bound.
#pragma once

#include <two_swords/saves/bindings.hpp>

namespace two_swords {

inline const BindingTable& menu_keys() {
    static const BindingTable table{{
        {PlayerAction::up, keys_called("up")},
        {PlayerAction::down, keys_called("down")},
        {PlayerAction::left, keys_called("left")},
        {PlayerAction::right, keys_called("right")},
        {PlayerAction::attack, keys_called("enter num_enter")},
        {PlayerAction::bomb, keys_called("escape")},
        {PlayerAction::magic, {}},
        {PlayerAction::shield, {}},
        {PlayerAction::pause, {}},
    }};
    return table;
}

} // namespace two_swords
