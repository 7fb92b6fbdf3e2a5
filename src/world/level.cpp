#include <two_swords/world/level.hpp>

#include <algorithm>

namespace two_swords {
namespace {

// Runs of tube are measured only this far, which bounds the work on a map that is all tube.
constexpr int longest_tube_run = 16;

// How many tube cells follow `cell` in that direction.
int tube_run(const Level& level, Cell cell, Direction way) {
    int run = 0;
    while (run < longest_tube_run && level.tile(next_to(cell, way, run + 1)).is_tube())
        ++run;
    return run;
}

// Whether the side of a tube cell that faces out of the tube is one of its ends. An end is a flat cap across the
// tube's whole width, and the tube runs further back from it than it is wide.
bool is_tube_end(const Level& level, Cell cell, Direction way) {
    const Direction side = across(way);
    const int before = tube_run(level, cell, opposite(side));
    const int after = tube_run(level, cell, side);
    const Cell flank_before = next_to(cell, side, -before - 1);
    const Cell flank_after = next_to(cell, side, after + 1);
    const int depth = tube_run(level, cell, opposite(way));

    for (int offset = -before; offset <= after; ++offset) {
        const Cell in_cap = next_to(cell, side, offset);
        if (level.tile(next_to(in_cap, way)).is_tube()) return false;
        if (depth > 0 && !level.tile(next_to(in_cap, opposite(way))).is_tube()) return false;
    }
    // Through a plateau it opens wherever it comes out, however short it is.
    if (level.tile(cell).is_plateau() && level.tile(flank_before).is_plateau() && level.tile(flank_after).is_plateau())
        return true;
    if (depth != before + after) return depth > before + after;

    // A square has no length to go by: it runs from left to right unless that way is shut.
    const auto open = [&](Cell beyond) { return level.tile(beyond).has_footing(Plane::lower); };
    if (is_horizontal(way)) return open(next_to(cell, way)) && open(next_to(cell, opposite(way), depth + 1));
    return !open(flank_before) || !open(flank_after);
}

EnumSet<Direction> find_tube_walls(const Level& level, Cell cell) {
    EnumSet<Direction> walls;
    if (!level.tile(cell).is_tube()) return walls;
    for (Direction way : every<Direction>())
        walls.set(way, !level.tile(next_to(cell, way)).is_tube() && !is_tube_end(level, cell, way));
    return walls;
}

} // namespace

Level Level::blank(int columns, int rows) {
    Level level;
    level.width = columns;
    level.height = rows;
    level.tiles.resize(static_cast<std::size_t>(columns) * rows);
    return level;
}

void settle(Tile& tile) {
    Terrain& lower = tile.terrain[Plane::lower];
    Terrain& upper = tile.terrain[Plane::upper];
    if (lower == Terrain::air) lower = Terrain::floor;
    if (tile.is_lift() || tile.feature[Plane::upper] == Feature::lift) {
        tile = {.feature = layered(Feature::lift, Feature::lift)};
        return;
    }
    if (upper == Terrain::air && tile.feature[Plane::upper] != Feature::none) upper = Terrain::floor;
    if (upper == Terrain::stairs) lower = Terrain::stairs;
    if (upper == Terrain::tube) upper = Terrain::floor;
    if (upper == Terrain::air && tile.scenery[Plane::upper] != Scenery::none) upper = Terrain::floor;
    if (tile.is_stairs()) {
        upper = Terrain::air;
        tile.scenery[Plane::upper] = Scenery::none;
    }
    for (Plane plane : every<Plane>()) {
        if (!tile.has_footing(plane) || tile.is_stairs()) tile.feature[plane] = Feature::none;
        if (tile.is_barrier(plane) || tile.feature[plane] == Feature::cracked_wall) tile.scenery[plane] = Scenery::none;
    }
}

void finish(Level& level) {
    std::ranges::for_each(level.tiles, settle);
    for_each_cell(level.area(), [&](Cell cell) { level.edit(cell).tube_walls = find_tube_walls(level, cell); });
    level.has_features =
        std::ranges::any_of(level.tiles, [](const Tile& tile) { return tile.feature != Tile{}.feature; });
    level.ground = {};
    for_each_cell(level.area(), [&](Cell cell) {
        if (const Tile& tile = level.tile(cell); tile.has_footing(Plane::lower) || tile.has_footing(Plane::upper))
            level.ground = rect_around(level.ground, {cell.x, cell.y, 1, 1});
    });
    std::ranges::stable_sort(level.loot, {}, &PlacedLoot::spot);
}

std::optional<Spot> ride_from(const Level& level, Spot spot) {
    if (!level.tile(spot.cell).is_lift()) return std::nullopt;
    return Spot{spot.cell, spot.plane == Plane::lower ? Plane::upper : Plane::lower};
}

} // namespace two_swords
