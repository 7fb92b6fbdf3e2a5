// Things to choose from, laid out in rows and columns: where each one is, and where a cursor goes among them.
#pragma once

#include <two_swords/core/geometry.hpp>

#include <optional>

namespace two_swords {

struct ChoiceGrid {
    Rect first;
    int gap = 0;
    int columns = 1;
    int count = 1; // The last row may be short.

    Rect area(int index) const;
    std::optional<int> index_at(Point point) const;

    // It goes round at every edge, and lands on the last place where a short row has none.
    int moved(int index, Direction way) const;
};

// A grid with room for only so many rows. It shows the page that the cursor is on, and an arrow if there are others.
struct PagedGrid {
    ChoiceGrid all;
    int rows = 1;

    // On its own page.
    Rect area(int index) const { return all.area(index % page_size()); }
    bool is_shown(int index, int cursor) const { return index / page_size() == cursor / page_size(); }
    std::optional<int> index_at(Point point, int cursor) const;

    // Empty if one page holds everything.
    Rect arrow_area() const;
    // Where a click on the arrow takes the cursor.
    int on_next_page(int cursor) const;

    int page_size() const { return all.columns * rows; }
};

// The place of one of `count` pictures of that size in a squarish box. As they grow many they overlap.
Rect packed_place(Rect box, Point size, int count, int index);

} // namespace two_swords
