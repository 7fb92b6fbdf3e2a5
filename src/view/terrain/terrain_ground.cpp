// What lies flat, on the ground and on plateaus: floor, paths, water, shadows and decals.
#include "terrain_brush.hpp"

namespace two_swords {
namespace {

constexpr Point shadow_fall{4, 4};

template <Plane On, Terrain Kind>
constexpr bool lies_open(const Tile& tile) {
    return tile.terrain[On] == Kind && !tile.is_barrier(On);
}

constexpr bool hides_water(const Tile& tile) {
    return is_raised_tile(tile) || tile.terrain[Plane::lower] == Terrain::bridge;
}
constexpr bool hides_path(const Tile& tile) {
    return tile.is_stairs() || tile.is_tube() || hides_water(tile);
}
constexpr bool hides_upper_path(const Tile& tile) {
    return tile.is_stairs() || is_bridge_tile(tile);
}
constexpr bool is_water_or_hidden(const Tile& tile) {
    return lies_open<Plane::lower, Terrain::water>(tile) || hides_water(tile);
}
constexpr bool casts_shadow(const Tile& tile) {
    return is_raised_tile(tile) || is_bridge_tile(tile) || tile.is_tube();
}

// A surface carries on under a neighbour that hides it, so that a river meets a cliff with no strip of shore between.
void lay_surface(const TerrainBrush& brush, const SurfaceArt& surface, Plane plane, TileTest member, TileTest hides) {
    brush.for_corners(brush.where(member), [&](Cell corner, int choice) {
        const int sideways = (choice & 0b0101) << 1 | (choice & 0b1010) >> 1;
        const int up_and_down = (choice & 0b0011) << 2 | (choice & 0b1100) >> 2;
        const int hidden = TerrainBrush::corner_choice(corner, brush.where(hides));
        const int reached = (choice | hidden) == corner_choices - 1 ? hidden : hidden & (sideways | up_and_down);
        brush.surface_tile(surface, corner, choice | reached, rise_of(plane));
    });
}

// Decals gather in drifts a few cells wide. `most` is the percentage of cells that have one where they are thickest.
void strew_decals(const TerrainBrush& brush, const Sprite& decals, Plane plane, TileTest member, int most) {
    constexpr int drift = 3;
    brush.for_cells(member, [&](Cell cell) {
        const int share = cell_dice({cell.x / drift, cell.y / drift}, 1, 3) == 0 ? most : most / 5;
        if (cell_dice(cell, 2, 100) >= share) return;
        for (Direction way : every<Direction>())
            if (!member(brush.level.tile(next_to(cell, way)))) return;
        brush.stamp_any(decals, cell, {cell_dice(cell, 3, 5), cell_dice(cell, 4, 9) - rise_of(plane)});
    });
}

void paint_depths(const TerrainBrush& brush) {
    constexpr TileTest water = lies_open<Plane::lower, Terrain::water>;
    const auto deep = [&](Cell cell) {
        return water(brush.level.tile(cell)) && surrounded(brush.level, cell, is_water_or_hidden);
    };
    brush.for_corners(deep, [&](Cell corner, int choice) { brush.surface_tile(brush.art.deep, corner, choice, 0); });
    strew_decals(brush, brush.art.water_decal, Plane::lower, water, 45);
}

void cast_shadows(const TerrainBrush& brush, Plane plane, TileTest caster) {
    brush.for_corners(brush.where(caster), [&](Cell corner, int choice) {
        brush.corner_tile(brush.art.shadow, corner, choice, shadow_fall - Point{0, rise_of(plane)});
    });
}

} // namespace

void paint_ground(const TerrainBrush& brush) {
    const TerrainArt& art = brush.art;
    brush.cover(art.floor);
    strew_decals(brush, art.floor_decal, Plane::lower, lies_open<Plane::lower, Terrain::floor>, 80);
    lay_surface(brush, art.path, Plane::lower, lies_open<Plane::lower, Terrain::path>, hides_path);
    lay_surface(brush, art.water, Plane::lower, lies_open<Plane::lower, Terrain::water>, hides_water);
    paint_depths(brush);
    paint_bridges(brush, Plane::lower);
    cast_shadows(brush, Plane::lower, casts_shadow);
}

void paint_plateau_tops(const TerrainBrush& brush) {
    const TerrainArt& art = brush.art;
    brush.for_corners(brush.where(is_plateau_tile),
                      [&](Cell corner, int choice) { brush.surface_tile(art.plateau, corner, choice, plateau_rise); });
    strew_decals(brush, art.plateau_decal, Plane::upper, lies_open<Plane::upper, Terrain::floor>, 50);
    lay_surface(brush, art.plateau_path, Plane::upper, lies_open<Plane::upper, Terrain::path>, hides_upper_path);
    lay_surface(brush, art.water, Plane::upper, lies_open<Plane::upper, Terrain::water>, is_bridge_tile);
    cast_shadows(brush, Plane::upper, is_upper_wall_tile);
}

} // namespace two_swords
