// The Tower as seen from outside, which stands behind its menus and between its floors.
#pragma once

#include <two_swords/view/hero_look.hpp>

#include <optional>

namespace two_swords {

enum class Hour : std::uint8_t { night, dawn };

// Over the whole canvas. The left half is calm enough for a panel.
void draw_outside(const Ui& ui, Hour hour);

// Where a climber is on the way up.
struct Ascent {
    HeroId hero = HeroId::green;
    std::optional<HeroId> partner;
    int floors = 1;
    int from = 1; // The mark rises from this floor
    int to = 1;   // to this one, as the screen ages.
};

// The climbers before the gate, as the screen ages: arriving by night, and coming out in triumph at dawn.
void draw_on_the_path(const Ui& ui, Hour hour, const Ascent& climbers);

// A mark for each floor beside the Tower, with the hero's head at theirs.
void draw_ascent(const Ui& ui, const Ascent& ascent);

// The climbers' figures at twice their size, in a pose such as "victory".
void draw_standing(const Ui& ui, Point feet, const Ascent& climbers, std::string_view pose);

} // namespace two_swords
