#include "cutaway.hpp"

#include <two_swords/view/terrain_painter.hpp>

namespace two_swords {
namespace {

bool is_walled(const Tile& tile) {
    return tile.terrain[Plane::lower] == Terrain::wall;
}

// Outside the room it is more of the rim, or wall where the rim only seems to be a way out.
const Tile& carried_on(const Level& level, Rect room, Cell cell) {
    if (!level.contains({cell.x, std::min(cell.y, level.height - 1)})) return Level::beyond_edge;
    const Cell rim{std::clamp(cell.x, room.x, room.right() - 1), std::clamp(cell.y, room.y, room.bottom() - 1)};
    const Cell beyond{rim.x + std::clamp(cell.x - rim.x, -1, 1), rim.y + std::clamp(cell.y - rim.y, -1, 1)};
    const Tile& tile = level.tile(rim);
    const bool walkable = tile.has_footing(Plane::lower) || tile.has_footing(Plane::upper);
    return walkable && is_walled(level.tile(beyond)) ? Level::beyond_edge : tile;
}

// An author's own tiles are drawn where they were put.
bool is_cut_back(const Level& level, Rect room, Cell cell) {
    if (level.art || room.grown(-1).contains({cell.x, cell.y})) return false;
    return is_walled(carried_on(level, room, cell)) &&
           is_walled(carried_on(level, room, next_to(cell, Direction::down))) &&
           !carried_on(level, room, next_to(cell, Direction::up)).is_barrier(Plane::lower);
}

} // namespace

Tile seeming_tile(const Level& level, Rect room, Cell cell) {
    if (!is_cut_back(level, room, cell)) return carried_on(level, room, cell);
    const Terrain behind = carried_on(level, room, next_to(cell, Direction::up)).terrain[Plane::lower];
    return {.terrain =
                layered(behind == Terrain::water || behind == Terrain::path ? behind : Terrain::floor, Terrain::air)};
}

int cutaway_drop(const Level& level, Rect room, Cell gap) {
    const auto cut_back = [&](Direction way) { return is_cut_back(level, room, next_to(gap, way)); };
    if (gap.y == room.bottom() - 1) return cut_back(Direction::left) || cut_back(Direction::right) ? tile_size : 0;
    return cut_back(Direction::down) ? tile_size - plateau_rise : 0;
}

} // namespace two_swords
