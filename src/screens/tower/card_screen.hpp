// The title card before a floor or a bonus stage.
#pragma once

#include "interlude_screen.hpp"

namespace two_swords {

struct TitleCard {
    std::string heading; // Such as "Floor 3 of 8".
    std::string title;
    std::string words;
    Ascent ascent;
    std::optional<PasswordNote> password;
    std::function<std::unique_ptr<Screen>()> next; // Takes the card's place. Back pops it instead.
    // If given, left and right call it with -1 and 1, and any card that it makes takes this one's place.
    std::function<std::unique_ptr<Screen>(int)> turn;
    std::string turn_label;
    std::function<void()> on_magic;
    std::string magic_label;
    // For a guest, whose card has no `next`.
    std::string waiting_for;
    std::function<void()> on_leave;
};

std::unique_ptr<Screen> make_card_screen(Context& context, TitleCard card);

} // namespace two_swords
