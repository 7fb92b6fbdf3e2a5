// The viewer's controls as they are drawn: a row of buttons, the clock, and a bar marked with hits and cuts.
#pragma once

#include "projector.hpp"

#include <two_swords/gfx/widgets.hpp>

namespace two_swords {

constexpr Rect transport_area{0, hint_bar_area.y - 32, canvas.w, 32};
constexpr Rect timeline_area{206, transport_area.y + 12, 262, 8};

enum class Knob : std::uint8_t { step_back, play, step_on, slower, faster, gif, take_over };
constexpr auto enum_names(Knob) {
    return name_list("step_back", "play", "step_on", "slower", "faster", "gif", "take_over");
}

std::optional<Knob> knob_at(Point at);
Ticks tick_on_timeline(int x, Ticks length);

void draw_transport(const Ui& ui, const Projector& projector, bool paused, std::optional<Knob> hovered);

} // namespace two_swords
