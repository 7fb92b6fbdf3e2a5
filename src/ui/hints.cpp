#include <two_swords/ui/hints.hpp>

namespace two_swords {

KeyCap key_cap(const ButtonLabel& label) {
    return {label.text, !label.is_key()};
}

bool on_keyboard(const Input& input, std::optional<Seat> seat) {
    return (seat ? input.label(*seat, PlayerAction::attack) : input.label(PlayerAction::attack)).is_key();
}

Hint hint(const Input& input, PlayerAction action, std::string meaning, std::optional<Seat> seat) {
    return {{key_cap(seat ? input.label(*seat, action) : input.label(action))}, std::move(meaning)};
}

Hint move_hint(const Input& input, std::string meaning, std::optional<Seat> seat) {
    return {{key_cap(seat ? input.move_label(*seat) : input.move_label())}, std::move(meaning)};
}

std::vector<Hint> menu_hints(const Input& input, std::string move, std::string confirm, std::string back,
                             std::optional<Seat> seat) {
    std::vector<Hint> hints{move_hint(input, std::move(move), seat),
                            hint(input, PlayerAction::attack, std::move(confirm), seat),
                            hint(input, PlayerAction::bomb, std::move(back), seat)};
    std::erase_if(hints, [](const Hint& each) { return each.meaning.empty(); });
    return hints;
}

} // namespace two_swords
