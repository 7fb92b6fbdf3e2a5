// The strokes that terrain is painted with, and the questions about cells that every part of the painter asks.
#pragma once

#include "terrain_art.hpp"

namespace two_swords {

using TileTest = bool (*)(const Tile&);

constexpr bool is_wall_tile(const Tile& tile) {
    return tile.terrain[Plane::lower] == Terrain::wall;
}
constexpr bool is_plateau_tile(const Tile& tile) {
    return tile.is_plateau() && !is_wall_tile(tile);
}
constexpr bool is_raised_tile(const Tile& tile) {
    return tile.is_plateau() || is_wall_tile(tile);
}
constexpr bool is_upper_wall_tile(const Tile& tile) {
    return tile.terrain[Plane::upper] == Terrain::wall && !is_wall_tile(tile);
}
constexpr bool is_bridge_tile(const Tile& tile) {
    return tile.terrain[Plane::upper] == Terrain::bridge && !is_wall_tile(tile);
}

constexpr Point corner_of(Cell cell) {
    return {cell.x * tile_size, cell.y * tile_size};
}
constexpr int rise_of(Plane plane) {
    return plane == Plane::upper ? plateau_rise : 0;
}
constexpr int wrapped(int value, int period) {
    return (value % period + period) % period;
}

// Visits, row by row, the squares of a grid that an area touches.
template <typename Visit>
void for_each_square(Rect area, int side, Visit visit) {
    for (int y = area.y - wrapped(area.y, side); y < area.bottom(); y += side)
        for (int x = area.x - wrapped(area.x, side); x < area.right(); x += side)
            visit(Cell{x / side, y / side});
}

// A number from 0 up to `count` that depends only on the cell and the salt.
int cell_dice(Cell cell, int salt, int count);

// Whether the cell and the eight around it all pass.
bool surrounded(const Level& level, Cell cell, TileTest test);

// Paints one area of a level onto a picture of that area's size. Positions are in the level's pixels.
struct TerrainBrush {
    // No piece reaches further than this from its cell.
    static constexpr int overhang = 3 * tile_size;

    const Level& level;
    const TerrainArt& art;
    Rect area;
    Image& image;
    int phase = 0;

    template <typename Visit>
    void for_cells(Visit visit) const {
        for_each_square(area.grown(overhang), tile_size, visit);
    }

    template <typename Visit>
    void for_cells(TileTest test, Visit visit) const {
        for_cells([&](Cell cell) {
            if (test(level.tile(cell))) visit(cell);
        });
    }

    // Visits each corner that touches a member, with the column of corner tiles that fits there.
    template <typename Member, typename Visit>
    void for_corners(Member member, Visit visit) const {
        for_cells([&](Cell cell) {
            if (const int choice = corner_choice(cell, member); choice != 0) visit(cell, choice);
        });
    }

    // Bit 0 is the cell to the north-west of this cell's top left corner, then north-east, south-west and south-east.
    template <typename Member>
    static int corner_choice(Cell cell, Member member) {
        int choice = 0;
        for (int bit = 0; bit < 4; ++bit)
            if (member(Cell{cell.x - 1 + bit % 2, cell.y - 1 + bit / 2})) choice |= 1 << bit;
        return choice;
    }

    auto where(TileTest test) const {
        return [this, test](Cell cell) { return test(level.tile(cell)); };
    }

    void stamp(const Sprite& sprite, Point at, int frame = 0) const;
    void stamp_any(const Sprite& sprite, Cell cell, Point shift = {}) const;
    void cover(const Sprite& texture) const;
    void corner_tile(const Sprite& tiles, Cell corner, int choice, Point shift, int height = tile_size) const;
    void face_tile(const Sprite& tiles, Cell corner, int choice, int rise) const;
    void surface_tile(const SurfaceArt& surface, Cell corner, int choice, int rise) const;
};

// The parts of the painter, from the ground up.
void paint_ground(const TerrainBrush& brush);
void paint_plateau_tops(const TerrainBrush& brush);
void paint_wall_faces(const TerrainBrush& brush, Plane plane);
void paint_wall_tops(const TerrainBrush& brush, Plane plane);
void paint_open_tubes(const TerrainBrush& brush);
void paint_tunnels(const TerrainBrush& brush);
void paint_stairs(const TerrainBrush& brush);
void paint_bridges(const TerrainBrush& brush, Plane plane);

} // namespace two_swords
