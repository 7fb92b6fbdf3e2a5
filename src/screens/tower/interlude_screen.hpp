// What stands between floors: a panel beside the Tower with the hero, some figures that count up, perhaps a password,
// and a choice of what to do next. The tally, a lost life, game over and the summit are each one of these.
#pragma once

#include "climb_figures.hpp"
#include "outside.hpp"

#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/screen.hpp>

namespace two_swords {

struct PasswordNote {
    int floor = 1;
    std::string password;
};

struct Interlude {
    std::string_view name;
    std::string title;
    std::string words;
    Hour hour = Hour::night;
    Music music = Music::results;
    Ascent ascent;
    std::string_view pose = "victory";
    std::optional<int> lives; // Those left, after one has been lost.
    std::vector<TallyLine> lines;
    std::optional<PasswordNote> password;
    std::string hint;             // In the password's place.
    std::vector<MenuRow> choices; // Each should replace or pop the screen. Back chooses the last.
};

std::unique_ptr<Screen> make_interlude_screen(Context& context, Interlude interlude);

// On parchment, 34 px high.
void draw_password(const Ui& ui, Rect area, const PasswordNote& note);

} // namespace two_swords
