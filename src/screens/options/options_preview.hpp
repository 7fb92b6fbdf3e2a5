// The pictures on the Options screen, which show what the options do as they are changed.
#pragma once

#include <two_swords/saves/options.hpp>
#include <two_swords/ui/cast.hpp>

namespace two_swords {

class Input;

// A little round in two views: split, HUD, detail, speed, shake and flashing.
void draw_round_preview(const Ui& ui, Rect area, const Options& options, const Cast& cast);
void draw_shared_preview(const Ui& ui, Rect area, const Options& options, const Cast& cast);

// Where each seated pad's stick is, against the dead zone.
void draw_dead_zone_preview(const Ui& ui, Rect area, const Options& options, const Input& input);

// A finger sliding to and fro, and what the touch stick makes of it.
void draw_touch_preview(const Ui& ui, Rect area, TouchStick mode);

} // namespace two_swords
