// What stands between floors: a panel beside the Tower with the hero, some figures that count up, perhaps a password,
// and a choice of what to do next. The tally, a lost life, game over and the summit are each one of these.
#pragma once

#include "outside.hpp"

#include <two_swords/screens/menu.hpp>
#include <two_swords/screens/screen.hpp>
#include <two_swords/world/world.hpp>

namespace two_swords {

struct TallyLine {
    std::string icon;
    std::string label;
    int value = 0;
    // How the value reads, while it counts up.
    std::function<std::string(int)> worded = with_commas;
};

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
    std::vector<MenuRow> choices; // Each should replace or pop the screen. Back chooses the last.
};

std::unique_ptr<Screen> make_interlude_screen(Context& context, Interlude interlude);

// What a floor's attempt came to: time, rooms, chests, experience and score.
std::vector<TallyLine> tally_floor(const World& world, const Carried& brought);

TallyLine time_line(std::string label, Ticks time);

// Such as "You fell on floor 2."
std::string how_it_was_lost(const World& world);

// On parchment, 34 px high.
void draw_password(const Ui& ui, Rect area, const PasswordNote& note);

} // namespace two_swords
