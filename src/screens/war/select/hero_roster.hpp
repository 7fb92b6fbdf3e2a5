// How the heroes are shown on a player's booth of the select screen: their portraits, and the chosen one's figure
// and strengths.
#pragma once

#include "booth.hpp"

#include <two_swords/ui/choice_grid.hpp>

namespace two_swords {

// How far a player has got.
enum class SelectStep : std::uint8_t { hero, menu, ready };

// Such as "Green the Heroic".
std::string hero_title(const Gift& gift);
std::string hero_name(const HeroId& hero);

PagedGrid portrait_grid(const Booth& booth);
// A small booth has room for all the heroes only while one is being chosen.
void draw_roster(const Ui& ui, const Booth& booth, SelectStep step);

// Between the roster and the menu.
void draw_caption(const Ui& ui, const Booth& booth, std::string_view title, std::string_view words);

} // namespace two_swords
