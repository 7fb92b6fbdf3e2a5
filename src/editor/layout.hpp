// Where the parts of the editor are on the canvas.
#pragma once

#include <two_swords/gfx/widgets.hpp>

namespace two_swords::editor {

constexpr int button_side = 20;
constexpr Rect toolbar_area{0, 0, canvas.w, 28};
constexpr Rect palette_area{0, toolbar_area.h, 112, hint_bar_area.y - toolbar_area.h};
constexpr Rect map_area{palette_area.w, palette_area.y, canvas.w - palette_area.w, palette_area.h};

} // namespace two_swords::editor
