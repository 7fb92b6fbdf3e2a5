#include <two_swords/ui/choice_grid.hpp>

#include <algorithm>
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

std::optional<int> PagedGrid::index_at(Point point, int cursor) const {
    for (int index = 0; index < all.count; ++index)
        if (is_shown(index, cursor) && area(index).contains(point)) return index;
    return std::nullopt;
}

Rect PagedGrid::arrow_area() const {
    if (all.count <= page_size()) return {};
    const Rect last = all.area(page_size() - 1);
    return {all.first.x, last.bottom(), last.right() - all.first.x, 8};
}

int PagedGrid::on_next_page(int cursor) const {
    const int next = (cursor / page_size() + 1) * page_size();
    return next < all.count ? next : 0;
}

Rect packed_place(Rect box, Point size, int count, int index) {
    int columns = 1;
    while (columns * columns < count)
        ++columns;
    const int rows = (count + columns - 1) / columns;
    const auto offset = [](int place, int places, int side, int room) {
        return places * side <= room ? place * side : place * (room - side) / (places - 1);
    };
    return {box.x + offset(index % columns, columns, size.x, box.w),
            box.y + offset(index / columns, rows, size.y, box.h), size.x, size.y};
}

} // namespace two_swords
