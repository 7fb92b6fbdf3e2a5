// Copy and paste. A clipping is a rectangle of a draft: both planes, the objects, and the author's own tiles.
#pragma once

#include <two_swords/authoring/symmetry.hpp>

namespace two_swords {

struct Clipping {
    Draft from;
    Rect area;
};

Clipping copy_area(const Draft& draft, Rect area);

// With its top left at `corner`. An author's own tiles come along only into a map with the same tilesets and layers.
void paste(Draft& draft, const Clipping& clipping, Cell corner, Symmetry symmetry = Symmetry::off);

// Leaves bare floor, with nothing on it or above it.
void clear_area(Draft& draft, Rect area, Symmetry symmetry = Symmetry::off);

} // namespace two_swords
