// Where the window goes on the desktop. These are only sums: a room is the part of a display that windows may use.
#pragma once

#include <two_swords/core/geometry.hpp>
#include <two_swords/saves/settings.hpp>

#include <span>

namespace two_swords {

Rect centred_on(Point centre, Point size);

// Made smaller if it must be, and moved no further than it must.
Rect kept_in_room(Rect window, Rect room);

// The size that the player last gave the window, by dragging it or by choosing a scale.
Point wanted_window_size(const Placement& placement, int scale);

// Where it was left, on the display that held most of it, or if there is none now, in the middle of the first.
Rect opening_place(const Placement& placement, int scale, std::span<const Rect> rooms);

} // namespace two_swords
