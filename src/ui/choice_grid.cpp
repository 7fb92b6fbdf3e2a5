#include <two_swords/ui/choice_grid.hpp>

#include <two_swords/ui/menu.hpp>

namespace two_swords {

Rect ChoiceGrid::area(int index) const {
    return first.moved({index % columns * (first.w + gap), index / columns * (first.h + gap)});
}

std::optional<int> ChoiceGrid::index_at(Point point) const {
    for (int index = 0; index < count; ++index)
        if (area(index).contains(point)) return index;
    return std::nullopt;
}

int ChoiceGrid::moved(int index, Direction way) const {
    if (is_horizontal(way)) {
        const int row_start = index - index % columns;
        return row_start + stepped(index - row_start, step_x(way), std::min(columns, count - row_start));
    }
    const int row = stepped(index / columns, step_y(way), (count + columns - 1) / columns);
    return std::min(row * columns + index % columns, count - 1);
}

} // namespace two_swords
