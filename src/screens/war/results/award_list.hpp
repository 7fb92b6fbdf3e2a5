// A war's awards, a row to each.
#pragma once

#include <two_swords/gfx/widgets.hpp>
#include <two_swords/progress/awards.hpp>

namespace two_swords {

// They are given out one by one as `ui.age` goes on.
void draw_awards(const Ui& ui, Rect area, const War& war, std::span<const Honour> honours);

} // namespace two_swords
