// An arena as its author made it: what each cell is on both planes, and what stands where. A level does not change
// during a round, and every copy of a world shares the same one.
#pragma once

#include <two_swords/core/ticks.hpp>
#include <two_swords/world/place.hpp>
#include <two_swords/world/variant.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace two_swords {

struct Floor;   // The rooms and objects of a floor of the Tower.
struct Mod;     // The rules that it brings.
struct TileArt; // An author's own tilesets and layers. The rules never look at it.

template <typename T>
constexpr EnumArray<Plane, T> layered(T lower, T upper) {
    return {{{Plane::lower, lower}, {Plane::upper, upper}}};
}

struct Tile {
    EnumArray<Plane, Terrain> terrain = layered(Terrain::floor, Terrain::air);
    EnumArray<Plane, Scenery> scenery;
    EnumSet<Direction> tube_walls; // The sides of a tube that cannot be crossed. Set by finish().
    EnumArray<Plane, Feature> feature;

    constexpr bool is_lift() const { return feature[Plane::lower] == Feature::lift; }
    constexpr bool is_stairs() const { return terrain[Plane::lower] == Terrain::stairs; }
    constexpr bool is_tube() const { return terrain[Plane::lower] == Terrain::tube; }

    // Whether the upper plane rests on solid ground here, rather than on a bridge or on nothing.
    constexpr bool is_plateau() const {
        return terrain[Plane::upper] != Terrain::air && terrain[Plane::upper] != Terrain::bridge;
    }

    // Whether it stops everything on that plane, even what flies.
    constexpr bool is_barrier(Plane plane) const {
        if (terrain[Plane::lower] == Terrain::wall) return true;
        return plane == Plane::upper ? terrain[Plane::upper] == Terrain::wall : is_plateau() && !is_tube();
    }

    // Whether a walker could stand here, scenery, pits and cracked walls aside.
    constexpr bool has_footing(Plane plane) const {
        if (is_stairs() || is_lift()) return true;
        return !is_barrier(plane) && terrain[plane] != Terrain::air && terrain[plane] != Terrain::water;
    }
};

// The way that a slide carries things; nothing for any other feature.
constexpr std::optional<Direction> slide_direction(Feature feature) {
    switch (feature) {
    case Feature::slide_up: return Direction::up;
    case Feature::slide_down: return Direction::down;
    case Feature::slide_left: return Direction::left;
    case Feature::slide_right: return Direction::right;
    default: return std::nullopt;
    }
}

struct Spawn {
    Spot spot;
    Direction facing = Direction::down;
};

struct PlacedLoot {
    Spot spot;
    Loot loot = Loot::gem_1;
};

struct Level {
    static constexpr int most_strays = 64;
    static constexpr int most_seconds = 24 * 60 * 60; // Of its time limit.

    std::string name;
    std::string author;
    Theme theme = Theme::glade;
    Skin skin;                               // What a mod's own theme does to that one.
    std::string music;                       // Empty for the theme's own.
    std::shared_ptr<const std::string> tune; // The file that `music` names, if it is the author's own.
    std::optional<std::uint32_t> tint;       // 0xAARRGGBB
    std::optional<Ticks> time_limit;
    std::optional<int> max_strays;
    std::shared_ptr<const Mod> mod; // Null if it has no rules file.
    std::vector<Override> rules;    // From its rule.NAME properties. See rules_for().

    int width = 0;
    int height = 0;
    std::vector<Tile> tiles; // Row by row.
    Lineup<Spawn> spawns;
    std::vector<Spot> springs;
    std::vector<PlacedLoot> loot;           // Sorted by spot, by finish().
    std::shared_ptr<const TileArt> art;     // Null if the whole level is drawn in its theme.
    std::shared_ptr<const Floor> floor;     // Null for an arena. A floor has only player 1's spawn.
    std::shared_ptr<const Floor> machinery; // An arena's switches, doors and teleporters, as one room. Null if none.
    bool has_features = false;              // Set by finish().
    Rect ground;                            // Likewise: around the cells that have footing.

    // Bare floor.
    static Level blank(int columns, int rows);

    // The objects of a floor or of an arena's machinery. Null if there are neither.
    const Floor* objects() const { return floor ? floor.get() : machinery.get(); }

    Rect area() const { return {0, 0, width, height}; }
    bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height; }

    // Beyond the map's edge everything is wall.
    const Tile& tile(Cell cell) const { return contains(cell) ? tiles[cell.y * width + cell.x] : beyond_edge; }
    Tile& edit(Cell cell) { return tiles.at(cell.y * width + cell.x); }

    Place place_of(Spot spot) const { return {centre_of(spot.cell), spot.plane, tile(spot.cell).is_stairs()}; }

    static constexpr Tile beyond_edge{layered(Terrain::wall, Terrain::air), {}, {}, {}};
};

// Mends combinations that mean nothing: stairs clear the plane above; upper scenery with nothing under it stands on
// floor.
void settle(Tile& tile);

// Call once the cells and objects are filled in, and again after changing them. It settles each tile, finds each tube's
// ends and sides, and sorts the loot.
void finish(Level& level);

// Whether a tube's side lies between a lower-plane cell and its neighbour.
inline bool tube_wall_between(const Level& level, Cell cell, Direction way) {
    return level.tile(cell).tube_walls.has(way) || level.tile(next_to(cell, way)).tube_walls.has(opposite(way));
}

// Where the terrain alone lets something get to by going one cell that way.
inline std::optional<Spot> step_over_terrain(const Level& level, Spot spot, Direction way) {
    const Cell next = next_to(spot.cell, way);
    const Tile& tile = level.tile(next);
    Plane plane = spot.plane;
    if (level.tile(spot.cell).is_stairs())
        plane = !tile.is_stairs() && tile.has_footing(Plane::upper) ? Plane::upper : Plane::lower;
    if (!tile.has_footing(plane)) return std::nullopt;
    if (plane == Plane::lower && tube_wall_between(level, spot.cell, way)) return std::nullopt;
    return Spot{next, tile.is_stairs() ? Plane::lower : plane};
}

// Where a lift takes someone who stops there, if there is one.
std::optional<Spot> ride_from(const Level& level, Spot spot);

// Where a walker gets to by going one cell that way, scenery and cracked walls aside, or nothing if the terrain,
// a pit or a slide that runs against them stops them. A spot on stairs is always given as on the lower plane.
inline std::optional<Spot> walk_from(const Level& level, Spot spot, Direction way) {
    const auto next = step_over_terrain(level, spot, way);
    if (!next || !level.has_features) return next;
    const Feature ahead = level.tile(next->cell).feature[next->plane];
    const bool against_a_slide = slide_direction(ahead) == opposite(way) ||
                                 slide_direction(level.tile(spot.cell).feature[spot.plane]) == opposite(way);
    return ahead == Feature::pit || against_a_slide ? std::nullopt : next;
}

} // namespace two_swords
