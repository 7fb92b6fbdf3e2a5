#include <two_swords/view/panes.hpp>

#include <bit>

namespace two_swords {

Panes panes_for(Participants watchers, Split split, Rect area) {
    const int count = std::popcount(watchers.bits);
    const int columns = count > 2 || (count == 2 && split == Split::side_by_side) ? 2 : 1;
    const int rows = (count + columns - 1) / columns;
    Panes panes;
    for (Participant who : all_participants) {
        if (!watchers.has(who)) continue;
        const int column = panes.size() % columns;
        const int row = panes.size() / columns;
        panes.add(
            {who, {area.x + column * area.w / columns, area.y + row * area.h / rows, area.w / columns, area.h / rows}});
    }
    return panes;
}

Rect pane_area(Participant who, Participants watchers, Split split, Rect area) {
    for (const Pane& pane : panes_for(watchers, split, area))
        if (pane.watcher == who) return pane.area;
    return area;
}

} // namespace two_swords
