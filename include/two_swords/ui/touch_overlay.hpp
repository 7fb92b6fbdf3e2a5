// The touch screen's stick and buttons, drawn over every screen once it has been touched.
#pragma once

namespace two_swords {

class Gfx;
class Input;

void draw_touch_overlay(Gfx& gfx, const Input& input);

} // namespace two_swords
