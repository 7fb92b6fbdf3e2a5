// Walls are a raised block with things standing on it. A theme may lean on either: masonry is nearly all block, and a
// forest is all trees.
#include "terrain_brush.hpp"

namespace two_swords {
namespace {

constexpr TileTest wall_test(Plane plane) {
    return plane == Plane::upper ? is_upper_wall_tile : is_wall_tile;
}

bool stands_alone(const Level& level, Cell cell, TileTest wall) {
    return std::ranges::none_of(every<Direction>(),
                                [&](Direction way) { return wall(level.tile(next_to(cell, way))); });
}

// Large things stand on squares of four cells, laid like bricks. This is the top left cell of the one holding `cell`.
constexpr Cell brick_of(Cell cell) {
    const int y = cell.y - wrapped(cell.y, 2);
    return {cell.x - wrapped(cell.x + y / 2, 2), y};
}

template <typename Test>
bool whole_brick(Cell brick, Test test) {
    return TerrainBrush::corner_choice({brick.x + 1, brick.y + 1}, test) == corner_choices - 1;
}

// Four cells with no wall beside them make a square wherever they are.
Cell square_of(const TerrainBrush& brush, Cell cell, TileTest wall) {
    const auto is_wall = brush.where(wall);
    const Cell first{cell.x - (is_wall({cell.x - 1, cell.y}) ? 1 : 0),
                     cell.y - (is_wall({cell.x, cell.y - 1}) ? 1 : 0)};
    for (int along = 0; along < 2; ++along)
        for (int beyond : {-1, 2})
            if (is_wall({first.x + along, first.y + beyond}) || is_wall({first.x + beyond, first.y + along}))
                return brick_of(cell);
    return whole_brick(first, is_wall) ? first : brick_of(cell);
}

void stand_on_wall(const TerrainBrush& brush, Cell cell, Plane plane) {
    const WallArt& art = brush.art.wall;
    const TileTest wall = wall_test(plane);
    const Point lift{0, -rise_of(plane)};
    const Cell brick = square_of(brush, cell, wall);
    if (!whole_brick(brick, brush.where(wall))) {
        brush.stamp_any(stands_alone(brush.level, cell, wall) ? art.single : art.small, cell, lift);
    } else if (cell == next_to(brick, Direction::down)) {
        const bool deep = whole_brick(brick, [&](Cell part) { return surrounded(brush.level, part, wall); });
        const Point jitter{cell_dice(brick, 5, 9) - 4, cell_dice(brick, 6, 11) - 5};
        brush.stamp_any(deep ? art.deep : art.large, brick, deep ? lift + jitter : lift);
    }
}

template <typename Visit>
void for_block_corners(const TerrainBrush& brush, Plane plane, Visit visit) {
    const TileTest wall = wall_test(plane);
    brush.for_corners([&](Cell cell) { return wall(brush.level.tile(cell)) && !stands_alone(brush.level, cell, wall); },
                      visit);
}

} // namespace

void paint_wall_faces(const TerrainBrush& brush, Plane plane) {
    for_block_corners(brush, plane, [&](Cell corner, int choice) {
        brush.face_tile(brush.art.wall.face, corner, choice, rise_of(plane) + plateau_rise);
    });
}

void paint_wall_tops(const TerrainBrush& brush, Plane plane) {
    for_block_corners(brush, plane, [&](Cell corner, int choice) {
        brush.surface_tile(brush.art.wall.top, corner, choice, rise_of(plane) + plateau_rise);
    });
    brush.for_cells(wall_test(plane), [&](Cell cell) { stand_on_wall(brush, cell, plane); });
}

} // namespace two_swords
