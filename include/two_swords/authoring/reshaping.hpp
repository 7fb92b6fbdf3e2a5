// Changing a draft's size. Every layer and object moves with the cells, the author's own included. A change that would
// leave no cells, or more than a level may have, is not made.
#pragma once

#include <two_swords/authoring/symmetry.hpp>

namespace two_swords {

enum class Line : std::uint8_t { row, column };

// The new line is a copy of the one at `index`, so that walls and rivers run on through it. Under a symmetry that
// flips that way, the line at the other side is inserted or deleted too.
void insert_line(Draft& draft, Line line, int index, Symmetry symmetry = Symmetry::off);
void delete_line(Draft& draft, Line line, int index, Symmetry symmetry = Symmetry::off);

// For a floor with rooms of that size. A new room is walled all round.
void insert_rooms(Draft& draft, Line line, int index, Point room);
void delete_rooms(Draft& draft, Line line, int index, Point room);
// To so many rooms. `anchor` is as below, and of an odd number more go to the right or below.
void resize_by_rooms(Draft& draft, Point rooms, Point anchor, Point room);

// As its properties say.
Point room_size(const Draft& floor);

// `anchor` is the point that stays put, in halves of the map from its top left: {1, 1} is the middle.
void resize(Draft& draft, Point size, Point anchor);

} // namespace two_swords
