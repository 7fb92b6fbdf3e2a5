// A room is painted from tiles that differ a little from the level's. Beyond its rim, the rim carries on outward, so
// that no neighbour shows. And since the top of a wall hides most of the cell behind it, which a room this small cannot
// spare, a rim wall with open ground behind it is cut back by a cell: its top then starts about where its foot really
// is.
#pragma once

#include <two_swords/world/level.hpp>

namespace two_swords {

// `room` is in cells.
Tile seeming_tile(const Level& level, Rect room, Cell cell);

// How many pixels further south something that plugs a gap in the rim must be drawn.
int cutaway_drop(const Level& level, Rect room, Cell gap);

} // namespace two_swords
