// Copying, pasting, and moving a selection. A clipping is a rectangle of a draft: both planes, the objects, and the
// author's own tiles.
#pragma once

#include <two_swords/authoring/symmetry.hpp>

namespace two_swords {

enum class Twist : std::uint8_t { flip_across, flip_down, turn };

struct Clipping {
    Draft from;
    Rect area;
    TileNumber lie; // How it has been twisted, as a tile's flips would say.

    // Turning is a quarter, clockwise.
    void twist(Twist how);

    Point size() const { return lie.flips_diagonally() ? Point{area.h, area.w} : Point{area.w, area.h}; }
    // Where one of its cells comes to be, with its top left at `corner`.
    Cell place_of(Cell cell, Cell corner) const;
    Rect place_at(Cell corner) const { return {corner.x, corner.y, size().x, size().y}; }
};

Clipping copy_area(const Draft& draft, Rect area);

// With its top left at `corner`. An author's own tiles come along only into a map with the same tilesets and layers.
void paste(Draft& draft, const Clipping& clipping, Cell corner, Symmetry symmetry = Symmetry::off);

// For a clipping just taken from this draft. It leaves bare floor, and the objects stay themselves, with their names.
void move_area(Draft& draft, const Clipping& clipping, Cell corner, Symmetry symmetry = Symmetry::off);

// Leaves bare floor, with nothing on it or above it.
void clear_area(Draft& draft, Rect area, Symmetry symmetry = Symmetry::off);

} // namespace two_swords
