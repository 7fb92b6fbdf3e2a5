// Stairs, bridges and tubes, each of which works out from its neighbours which way it runs.
#include "terrain_brush.hpp"

namespace two_swords {
namespace {

using enum Direction;

// A piece is drawn from cells up to the brush's overhang away, and each of those may look this far.
constexpr int longest_look = terrain_reach - TerrainBrush::overhang / tile_size - 1;

// How many cells in a row pass, after this one.
template <typename Test>
int run_from(Cell cell, Direction way, Test test) {
    int run = 0;
    while (run < longest_look && test(next_to(cell, way, run + 1)))
        ++run;
    return run;
}

constexpr bool is_stairs_tile(const Tile& tile) {
    return tile.is_stairs();
}
constexpr bool is_tube_tile(const Tile& tile) {
    return tile.is_tube();
}
constexpr bool is_landing(const Tile& tile) {
    return !tile.is_stairs() && tile.has_footing(Plane::upper);
}

// Stairs climb toward the nearest landing in line with them, and rather away from open ground than across it.
Direction climb_of(const TerrainBrush& brush, Cell cell) {
    const auto merit = [&](Direction way) {
        const int ahead = run_from(cell, way, brush.where(is_stairs_tile));
        const int behind = run_from(cell, opposite(way), brush.where(is_stairs_tile));
        if (!is_landing(brush.level.tile(next_to(cell, way, ahead + 1)))) return 0;
        const bool open = brush.level.tile(next_to(cell, way, -behind - 1)).has_footing(Plane::lower);
        return (open ? 2 * longest_look : longest_look) + 1 - ahead;
    };
    return std::ranges::max(every<Direction>(), {}, merit);
}

void paint_stair_cell(const TerrainBrush& brush, Cell cell) {
    const Direction climb = climb_of(brush, cell);
    const auto ends = [&](Direction way) { return !brush.level.tile(next_to(cell, way)).is_stairs(); };
    const int kerbs = (ends(opposite(across(climb))) ? 1 : 0) + (ends(across(climb)) ? 2 : 0);
    const Sprite& steps = is_horizontal(climb) ? brush.art.steps_east : brush.art.steps_north;
    Sprite piece = ends(climb) ? brush.art.stairs[climb] : steps;
    // Whatever is raised in front hides their lower part, unless they climb it.
    if (climb != down && is_raised_tile(brush.level.tile(next_to(cell, down))))
        piece.first.h = std::min(piece.first.h, piece.origin.y + tile_size - plateau_rise);
    brush.stamp(piece, corner_of(cell), kerbs);
}

// A bridge painted on the lower plane is a boardwalk.
struct BridgeCells {
    const TerrainBrush& brush;
    Plane plane;

    bool operator()(Cell cell) const {
        const Tile& tile = brush.level.tile(cell);
        return tile.terrain[plane] == Terrain::bridge && !tile.is_barrier(plane);
    }
    bool leads_on(Cell cell, Direction way, int steps = 1) const {
        return brush.level.tile(next_to(cell, way, steps)).has_footing(plane);
    }
    bool railed(Cell cell, Direction way) const { return (*this)(cell) && !leads_on(cell, way); }
    Point deck_of(Cell cell) const { return corner_of(cell) - Point{0, rise_of(plane)}; }

    // It runs between its landings, or failing that along its length.
    int merit(Cell cell, Direction way) const {
        const int run = run_from(cell, way, *this);
        return run + (leads_on(cell, way, run + 1) ? 2 * longest_look : 0);
    }
    bool runs_east(Cell cell) const {
        return merit(cell, left) + merit(cell, right) >= merit(cell, up) + merit(cell, down);
    }
};

void paint_deck(const BridgeCells& bridge, Cell cell) {
    constexpr int rests_by = 4;
    const TerrainBrush& brush = bridge.brush;
    const Sprite& deck = bridge.runs_east(cell) ? brush.art.bridge.east : brush.art.bridge.north;
    const Point lift{0, -rise_of(bridge.plane)};
    for (Direction way : every<Direction>()) {
        const Cell next = next_to(cell, way);
        if (bridge.leads_on(cell, way) && !bridge(next) && !brush.level.tile(next).is_stairs())
            brush.stamp_any(deck, cell, lift + Point{step_x(way) * rests_by, step_y(way) * rests_by});
    }
    brush.stamp_any(deck, cell, lift);
}

void paint_rails(const BridgeCells& bridge, Cell cell) {
    const TerrainBrush& brush = bridge.brush;
    const BridgeArt& art = brush.art.bridge;
    const Point at = bridge.deck_of(cell);
    if (bridge.railed(cell, up)) brush.stamp(art.rail_north, at);
    if (bridge.railed(cell, left)) brush.stamp(art.rail_side, at);
    if (bridge.railed(cell, right)) brush.stamp(art.rail_side, at + Point{tile_size - 2, 0});
    if (bridge.railed(cell, down)) brush.stamp(art.rail_south, at);
}

// A post stands wherever a rail ends or turns, and at every other joint along one.
void paint_post(const BridgeCells& bridge, Cell corner) {
    const Cell west = next_to(corner, left);
    const Cell north = next_to(corner, up);
    const Cell north_west = next_to(west, up);
    const auto rail = [&](Cell first, Direction way) {
        return bridge.railed(first, way) || bridge.railed(next_to(first, way), opposite(way));
    };
    const int level_rails = (rail(north_west, down) ? 1 : 0) + (rail(north, down) ? 1 : 0);
    const int upright_rails = (rail(north_west, right) ? 1 : 0) + (rail(west, right) ? 1 : 0);
    if (level_rails + upright_rails == 0) return;
    if (level_rails + upright_rails == 2 && level_rails != 1 && wrapped(corner.x + corner.y, 2) == 1) return;

    const TerrainBrush& brush = bridge.brush;
    const bool wet = brush.level.tile(north).terrain[Plane::lower] == Terrain::water &&
                     brush.level.tile(north_west).terrain[Plane::lower] == Terrain::water;
    // Piers stand only in water, since nothing stops a walker under a bridge.
    if (wet && bridge.railed(north, down)) brush.stamp(brush.art.bridge.pier, bridge.deck_of(north));
    brush.stamp(brush.art.bridge.post, bridge.deck_of(corner));
}

bool is_tube_mouth(const Level& level, Cell cell, Direction way) {
    const Tile& beyond = level.tile(next_to(cell, way));
    return !level.tile(cell).tube_walls.has(way) && !beyond.is_tube() && !is_raised_tile(beyond);
}

void paint_tube_body(const TerrainBrush& brush, Cell cell) {
    const TubeArt& art = brush.art.tube;
    const auto length = [&](Direction way) {
        const EnumSet<Direction> walls = brush.level.tile(cell).tube_walls;
        if (walls.has(way) || walls.has(opposite(way))) return 0;
        return 1 + run_from(cell, way, brush.where(is_tube_tile)) +
               run_from(cell, opposite(way), brush.where(is_tube_tile));
    };
    const int east = length(right);
    const int north = length(up);
    if (north > east) {
        // It reaches down to meet whatever it runs into.
        if (brush.level.tile(next_to(cell, down)).is_tube())
            brush.stamp(art.north, corner_of(next_to(cell, down)));
        else
            brush.stamp(art.north, corner_of(cell) + Point{0, tile_size / 2});
    }
    brush.stamp_any(north > east ? art.north : east > 0 ? art.east : art.joint, cell);
}

void paint_tube_mouth(const TerrainBrush& brush, Cell cell, Direction way) {
    const auto& mouths = brush.level.tile(cell).is_plateau() ? brush.art.tube.tunnel : brush.art.tube.end;
    if (is_tube_mouth(brush.level, cell, way)) brush.stamp(mouths[way], corner_of(cell));
}

} // namespace

void paint_stairs(const TerrainBrush& brush) {
    brush.for_cells(is_stairs_tile, [&](Cell cell) { paint_stair_cell(brush, cell); });
}

void paint_bridges(const TerrainBrush& brush, Plane plane) {
    const BridgeCells bridge{brush, plane};
    bool any = false;
    brush.for_cells([&](Cell cell) {
        if (!bridge(cell)) return;
        paint_deck(bridge, cell);
        any = true;
    });
    if (!any) return;
    brush.for_cells([&](Cell cell) { paint_rails(bridge, cell); });
    brush.for_cells([&](Cell corner) { paint_post(bridge, corner); });
}

void paint_open_tubes(const TerrainBrush& brush) {
    brush.for_cells(is_tube_tile, [&](Cell cell) {
        if (brush.level.tile(cell).is_plateau()) return;
        paint_tube_body(brush, cell);
        for (Direction way : every<Direction>())
            paint_tube_mouth(brush, cell, way);
    });
}

void paint_tunnels(const TerrainBrush& brush) {
    brush.for_cells(is_tube_tile, [&](Cell cell) {
        if (!brush.level.tile(cell).is_plateau()) return;
        const auto mouth = [&](Direction way) { return is_tube_mouth(brush.level, cell, way); };
        if (std::ranges::none_of(every<Direction>(), mouth)) brush.stamp_any(brush.art.tube.vent, cell);
        for (Direction way : every<Direction>())
            paint_tube_mouth(brush, cell, way);
    });
}

} // namespace two_swords
