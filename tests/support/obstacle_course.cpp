#include "support/obstacle_course.hpp"

#include <two_swords/core/random.hpp>

#include <set>

namespace two_swords {
namespace {

enum class Divide : std::uint8_t { hedge, wall, river, ridge, tunnel };

// A cut across a divide three cells thick, from the ground on one side (-1) to that on the other (3).
void build_crossing(Tile& tile, Divide divide, int depth, Random& random) {
    const bool inside = depth >= 0 && depth < 3;
    Terrain& lower = tile.terrain[Plane::lower];
    if (divide == Divide::wall && inside) {
        lower = Terrain::floor;
        if (depth == 1) tile.scenery[Plane::lower] = random.chance(50) ? Scenery::rock : Scenery::bush;
    }
    if (divide == Divide::river && inside) tile.terrain[Plane::upper] = Terrain::bridge;
    if ((divide == Divide::river || divide == Divide::ridge) && !inside)
        tile = {layered(Terrain::stairs, Terrain::air)};
    if (divide == Divide::tunnel && inside) lower = Terrain::tube;
}

void build_divide(Level& level, Direction way, Random& random) {
    const auto divide = static_cast<Divide>(random.below(5));
    const int length = is_horizontal(way) ? level.width : level.height;
    const int start = random.between(3, (is_horizontal(way) ? level.height : level.width) - 6);
    const auto tile_at = [&](int along_it, int depth) -> Tile& {
        return level.edit(next_to(next_to({}, way, along_it), across(way), start + depth));
    };
    for (int at = 0; at < length; ++at) {
        for (int depth = 0; depth < 3; ++depth) {
            Tile& tile = tile_at(at, depth) = {};
            if (divide == Divide::hedge) tile.scenery[Plane::lower] = random.chance(30) ? Scenery::rock : Scenery::bush;
            if (divide == Divide::wall) tile.terrain[Plane::lower] = Terrain::wall;
            if (divide == Divide::river) tile.terrain[Plane::lower] = Terrain::water;
            if (divide == Divide::ridge || divide == Divide::tunnel) tile.terrain[Plane::upper] = Terrain::floor;
        }
    }
    for (int crossings = random.between(1, 3); crossings > 0; --crossings) {
        const int at = random.between(1, length - 2);
        for (int depth = -1; depth <= 3; ++depth)
            build_crossing(tile_at(at, depth), divide, depth, random);
    }
}

void scatter_clutter(Level& level, Random& random) {
    constexpr std::array clutter{Scenery::bush, Scenery::bush, Scenery::rock, Scenery::tall_grass, Scenery::lit_torch};
    const int density = random.between(0, 25);
    for (Tile& tile : level.tiles) {
        if (tile.is_stairs() || !random.chance(density)) continue;
        const Plane plane = tile.has_footing(Plane::upper) && !tile.is_tube() ? Plane::upper : Plane::lower;
        if (!tile.has_footing(plane)) continue;
        if (plane == Plane::lower && random.chance(30))
            tile.terrain[plane] = Terrain::wall;
        else
            tile.scenery[plane] = clutter.at(random.below(clutter.size()));
    }
}

Spot pick_clear_spot(const Level& level, Random& random) {
    for (;;) {
        const int x = random.below(level.width);
        const int y = random.below(level.height);
        const Plane plane = random.chance(30) ? Plane::upper : Plane::lower;
        const Tile& tile = level.tile({x, y});
        if (tile.has_footing(plane) && !tile.is_stairs() && !is_solid(tile.scenery[plane])) return {{x, y}, plane};
    }
}

std::set<Spot> spots_walkable_from(const Level& level, Spot start) {
    std::set<Spot> found{start};
    for (std::vector<Spot> open{start}; !open.empty();) {
        const Spot spot = open.back();
        open.pop_back();
        for (Direction way : every<Direction>()) {
            const auto next = walk_from(level, spot, way);
            if (next && level.tile(next->cell).scenery[next->plane] != Scenery::lit_torch && found.insert(*next).second)
                open.push_back(*next);
        }
    }
    return found;
}

// Stairs can be one-way, as when they are reached from under a bridge.
bool has_way_back(const Level& level, const std::set<Spot>& spots, Spot home) {
    for (Spot spot : spots)
        for (Direction way : every<Direction>())
            if (const auto next = walk_from(level, spot, way); next && spots.contains(*next) &&
                                                               walk_from(level, *next, opposite(way)) != spot &&
                                                               !spots_walkable_from(level, *next).contains(home))
                return false;
    return true;
}

} // namespace

Level obstacle_course(std::uint64_t seed) {
    for (Random random{mix(seed)};;) {
        const int width = random.between(16, 44);
        Level level = Level::blank(width, random.between(14, 34));
        for (int divides = random.between(2, 4); divides > 0; --divides)
            build_divide(level, divides % 2 == 0 ? Direction::down : Direction::right, random);
        scatter_clutter(level, random);
        finish(level);
        for (Spawn& spawn : level.spawns)
            spawn.spot = pick_clear_spot(level, random);
        level.springs.push_back(pick_clear_spot(level, random));

        const Spot one = level.spawns[Participant::one].spot;
        const Spot two = level.spawns[Participant::two].spot;
        if (std::abs(one.cell.x - two.cell.x) + std::abs(one.cell.y - two.cell.y) < 14) continue;
        const std::set<Spot> near_one = spots_walkable_from(level, one);
        if (near_one.contains(two) && has_way_back(level, near_one, one)) return level;
    }
}

} // namespace two_swords
