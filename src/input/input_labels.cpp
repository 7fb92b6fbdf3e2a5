// The part of Input that says which button to press.
#include "menu_keys.hpp"

#include <two_swords/input/input.hpp>

namespace two_swords {

ButtonLabel Input::label(Seat seat, PlayerAction action) const {
    return label_on(last_used_in(seat), action);
}

ButtonLabel Input::move_label(Seat seat) const {
    return label_on(last_used_in(seat), std::nullopt);
}

ButtonLabel Input::label(PlayerAction action) const {
    if (on_menu_keys_ && !menu_keys()[action].empty()) return {key_name(menu_keys()[action].front())};
    return label_on(last_used_, action);
}

ButtonLabel Input::move_label() const {
    return on_menu_keys_ ? ButtonLabel{name_move_keys(menu_keys(), layout_)} : label_on(last_used_, std::nullopt);
}

// Seats may have changed since, so this names only what would work now.
Input::LastUsed Input::last_used_in(Seat seat) const {
    if (solo_ == seat) return last_used_;
    if (seating_.touch() == seat) return {Device::touch};
    const LastUsed& used = players_[seat].last_used;
    const bool has_keys = seat_of_keys(Seat::one) == seat || seat_of_keys(Seat::two) == seat;
    if (seating_.has_pad(seat) && (used.device != Device::keyboard || !has_keys))
        return {Device::pad, keys_of(seat).value_or(seat), seating_.pad(seat)};
    const bool is_used_before = seat_of_keys(used.key_set) == seat;
    return {Device::keyboard, is_used_before ? used.key_set : seating_.keys_of(seat).value_or(seat)};
}

// With no action, all four directions.
ButtonLabel Input::label_on(const LastUsed& used, std::optional<PlayerAction> action) const {
    if (used.device == Device::touch) return {name_touch_control(action.value_or(PlayerAction::up)), Device::touch};
    if (const Pad* pad = used.device == Device::pad ? find_pad(used.pad) : nullptr) {
        const BindingTable& table = table_of(*pad);
        if (!action) return {name_pad_moves(table, pad->family()), Device::pad};
        if (!table[*action].empty()) return {name_pad_control(table[*action].front(), pad->family()), Device::pad};
    }
    const BindingTable& keys = settings_.bindings[used.key_set].keys;
    if (!action) return {name_move_keys(keys, layout_)};
    if (!keys[*action].empty()) return {key_name(keys[*action].front())};
    return {action == PlayerAction::pause ? key_name({Source::key, SDL_SCANCODE_ESCAPE}) : "?"};
}

} // namespace two_swords
