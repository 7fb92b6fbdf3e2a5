// What the end of a war and of a quick match show alike: the victor on the left, and a panel headed by the score.
#pragma once

#include <two_swords/gfx/widgets.hpp>
#include <two_swords/progress/war.hpp>

namespace two_swords {

constexpr Rect victory_panel{276, 16, 358, 316};

// With confetti. `prize` is what they have won, such as "the war". The war must have a victor.
void draw_victors_stand(const Ui& ui, const War& war, std::string_view prize);

// Along the top of that panel.
void draw_final_score(const Ui& ui, const War& war);

} // namespace two_swords
