// A war round by round: a line for each team's score climbing toward the goal, and under it who won each round.
#pragma once

#include <two_swords/gfx/widgets.hpp>
#include <two_swords/progress/war.hpp>

namespace two_swords {

// `percent` is how much of it has been drawn in, from the left. The war must have had a round.
void draw_war_chart(const Ui& ui, Rect area, const War& war, int percent);

} // namespace two_swords
