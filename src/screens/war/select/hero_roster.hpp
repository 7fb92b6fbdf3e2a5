// How the heroes are shown on a player's half of the select screen: their portraits, and the chosen one's figure
// and strengths.
#pragma once

#include "select_half.hpp"

#include <two_swords/ui/choice_grid.hpp>

namespace two_swords {

// How far a player has got.
enum class SelectStep : std::uint8_t { hero, menu, ready };

// Such as "Green the Heroic".
std::string hero_title(HeroId hero, const Gift& gift);

PagedGrid portrait_grid(const SelectHalf& half);
void draw_roster(const Ui& ui, const SelectHalf& half, SelectStep step);

// Between the roster and the menu.
void draw_caption(const Ui& ui, const SelectHalf& half, std::string_view title, std::string_view words);

} // namespace two_swords
