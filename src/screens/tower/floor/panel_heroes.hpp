// The top of a floor's panel: one climber with their portrait, or a strip for each of two.
#pragma once

#include "floor_panel.hpp"

namespace two_swords {

// Each in an area 66 high.
void draw_lone_climber(const Ui& ui, Rect area, const World& world, const PanelCaption& caption);
void draw_climbing_pair(const Ui& ui, Rect area, const World& world, const PanelCaption& caption);

void draw_panel_rank(const Ui& ui, Rect area, const World& world);

} // namespace two_swords
