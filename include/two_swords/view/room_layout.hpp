// Where a room of the Tower goes on the canvas. A RoundView shows any Tower world one room at a time, enlarged and
// framed, with the slide between rooms, the enemies' effects and a boss's health bar. By default the room is centred
// under the usual HUD. With RoundDisplay::beside_panel, the view draws only inside room_frame_area, and the rest of the
// canvas is the screen's.
#pragma once

#include <two_swords/gfx/gfx.hpp>

namespace two_swords {

constexpr int room_frame_width = 8;

// The room with its frame, and what is left beside it. Both leave the hint bar clear.
constexpr Rect room_frame_area{0, 1, 400, 336};
constexpr Rect room_panel_area{room_frame_area.right(), room_frame_area.y, canvas.w - room_frame_area.right(),
                               room_frame_area.h};

// Inside the frame. A room of 10x8 tiles takes 320x256 of it, and the walls around the room take the rest.
constexpr Rect room_picture_area = room_frame_area.grown(-room_frame_width);

} // namespace two_swords
