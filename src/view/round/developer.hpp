// The developer view: what the rules see, drawn over what the player sees.
#pragma once

#include "round/scene/scene.hpp"

#include <two_swords/gfx/widgets.hpp>
#include <two_swords/view/round_view.hpp>

namespace two_swords {

// Footprints and blades in the colour of their plane, solid cells, and the edges of terrain chunks.
void draw_collision_boxes(Gfx& gfx, const Scene& scene);

void draw_live_values(const Ui& ui, const Scene& scene, const RoundDisplay& display, const Hero& hero, Rect area);

} // namespace two_swords
