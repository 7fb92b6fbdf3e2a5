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

} // namespace two_swords
