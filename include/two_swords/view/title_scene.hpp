// The picture behind the title menu: drifting clouds, two wardens and their fairies, the logo, and the turning Triad.
#pragma once

#include <two_swords/gfx/widgets.hpp>

namespace two_swords {

void draw_title_scene(const Ui& ui);

// The Triad as a solid, turning on its upright axis.
void draw_turning_triad(Gfx& gfx, Point centre, int radius, Ticks age);

} // namespace two_swords
