// The keys that work a shared menu whatever the players have bound.
#pragma once

#include <two_swords/saves/bindings.hpp>

namespace two_swords {

inline const BindingTable& menu_keys() {
    static const BindingTable table{{keys_called("up"), keys_called("down"), keys_called("left"), keys_called("right"),
                                     keys_called("enter num_enter"), keys_called("escape")}};
    return table;
}

} // namespace two_swords
