#include <two_swords/view/panes.hpp>

#include <bit>
#include <set>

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

std::optional<Rect> small_field_of(const Level& level) {
    if (level.floor) return std::nullopt;
    std::set<Spot> reached;
    std::vector<Spot> unexplored;
    const auto reach = [&](std::optional<Spot> spot) {
        if (spot && reached.insert(*spot).second) unexplored.push_back(*spot);
    };
    for (const Spawn& spawn : level.spawns)
        reach(spawn.spot);

    Rect field;
    while (!unexplored.empty()) {
        const Spot spot = unexplored.back();
        unexplored.pop_back();
        field = rect_around(field, {spot.cell.x, spot.cell.y, 1, 1});
        if (field.w > one_view_cells.x || field.h > one_view_cells.y) return std::nullopt;
        for (Direction way : every<Direction>())
            reach(step_over_terrain(level, spot, way));
        reach(ride_from(level, spot));
    }
    return field;
}

void show_small_arenas_next_way(Options& options, int watchers) {
    if (watchers > 2) {
        options.always_split = !options.always_split;
        return;
    }
    const bool was_split = options.always_split;
    options.always_split = !was_split || options.split == Split::stacked;
    options.split = was_split ? Split::side_by_side : Split::stacked;
}

} // namespace two_swords
