// A tournament at a glance: its bracket, or its queue.
#pragma once

#include <two_swords/gfx/widgets.hpp>
#include <two_swords/progress/tournament.hpp>

namespace two_swords {

// Each shows only the first `drawn` lots, and empty places for the rest.
void draw_bracket(const Ui& ui, Rect area, const Tournament& knockout, int drawn);
void draw_queue(const Ui& ui, Rect area, const Tournament& winner_stays_on, int drawn);

} // namespace two_swords
