#include "checks.hpp"

#include <algorithm>
#include <set>

namespace two_swords {
namespace {

void check_bridges(LevelReading& reading) {
    const auto is_blocked_bridge = [&](Cell cell) {
        const Tile& tile = reading.level.tile(cell);
        return tile.terrain[Plane::upper] == Terrain::bridge && tile.terrain[Plane::lower] == Terrain::wall;
    };
    for_each_region(reading.level, is_blocked_bridge, [&](const std::vector<Cell>& cells) {
        warn_of_tile(reading, {cells.front()}, "a wall under a bridge blocks the bridge too",
                     "remove the wall, or paint floor on the upper plane instead of both");
    });
}

// The planes that one can step off onto.
EnumSet<Plane> landings_of(const Level& level, const std::vector<Cell>& stairs) {
    EnumSet<Plane> planes;
    for (const Cell cell : stairs)
        for (Direction way : every<Direction>())
            if (const auto next = walk_from(level, {cell}, way); next && !level.tile(next->cell).is_stairs())
                planes.set(next->plane);
    return planes;
}

void check_stairs(LevelReading& reading) {
    const Level& level = reading.level;
    for_each_region(
        level, [&](Cell cell) { return level.tile(cell).is_stairs(); },
        [&](const std::vector<Cell>& cells) {
            const EnumSet<Plane> planes = landings_of(level, cells);
            if (!planes.has(Plane::upper))
                warn_of_tile(reading, {cells.front()}, "stairs lead nowhere",
                             "paint floor or a bridge beside them, in a layer with plane = 1");
            else if (!planes.has(Plane::lower))
                warn_of_tile(reading, {cells.front()}, "stairs lead nowhere", "leave open ground at their foot");
        });
}

// One side of a tube's cell through which it meets the outside.
struct TubeMouth {
    Cell cell;
    Direction way;

    auto operator<=>(const TubeMouth&) const = default;
};

struct TubeEnd {
    Cell cell;
    bool is_open = false;
};

// Mouths side by side are one end, which is open if any of them is.
std::vector<TubeEnd> ends_of_tube(const Level& level, const std::vector<Cell>& tube) {
    std::set<TubeMouth> mouths;
    for (const Cell cell : tube)
        for (Direction way : every<Direction>())
            if (!level.tile(next_to(cell, way)).is_tube() && !level.tile(cell).tube_walls.has(way))
                mouths.insert({cell, way});
    std::vector<TubeEnd> ends;
    while (!mouths.empty()) {
        TubeMouth mouth = *mouths.begin();
        TubeEnd& end = ends.emplace_back(TubeEnd{mouth.cell});
        for (; mouths.erase(mouth) != 0; mouth.cell = next_to(mouth.cell, across(mouth.way)))
            end.is_open = end.is_open || walk_from(level, {mouth.cell}, mouth.way).has_value();
    }
    return ends;
}

void check_tubes(LevelReading& reading) {
    const Level& level = reading.level;
    const auto warn = [&](Cell cell) {
        warn_of_tile(reading, {cell}, "a tube has a closed end", "carry it on until it comes out on open ground");
    };
    for_each_region(
        level, [&](Cell cell) { return level.tile(cell).is_tube(); },
        [&](const std::vector<Cell>& cells) {
            const std::vector<TubeEnd> ends = ends_of_tube(level, cells);
            for (const TubeEnd& end : ends)
                if (!end.is_open) warn(end.cell);
            if (ends.size() < 2 && std::ranges::all_of(ends, &TubeEnd::is_open)) warn(cells.back());
        });
}

} // namespace

void check_structures(LevelReading& reading) {
    check_bridges(reading);
    check_stairs(reading);
    check_tubes(reading);
}

} // namespace two_swords
