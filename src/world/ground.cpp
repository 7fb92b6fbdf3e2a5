// What the terrain and the scenery allow: standing, flying, and seeing through.
#include "rules.hpp"

namespace two_swords {
namespace {

bool straddles_tube_wall(const Level& level, const Box& box) {
    const Cell last = box.last_cell();
    return any_cell(box, [&](Cell cell) {
        return (cell.x < last.x && tube_wall_between(level, cell, Direction::right)) ||
               (cell.y < last.y && tube_wall_between(level, cell, Direction::down));
    });
}

// Whether a room's edge, a cracked wall or a shut door stops even what flies.
bool is_sealed(const World& world, Spot spot) {
    if (!in_play(world, spot.cell) || feature_at(world, spot) == Feature::cracked_wall) return true;
    const Fixture* fixture = fixture_at(world, spot);
    return fixture && fixture->opaque;
}

// Most arenas have nothing of the kind, and need not be searched for it.
bool may_be_closed(const World& world) {
    return world.level->has_features || world.level->objects();
}

bool holds_walker(const World& world, const Place& place, Cell cell) {
    const Tile& tile = world.level->tile(cell);
    bool footing = false;
    for (Plane plane : every<Plane>()) {
        // Scenery on stairs is in the way of both planes.
        if (!place.touches(plane) && !tile.is_stairs()) continue;
        if (is_solid(scenery_at(world, {cell, plane}))) return false;
        if (may_be_closed(world) && is_closed(world, {cell, plane})) return false;
        footing = footing || tile.has_footing(plane);
    }
    return footing;
}

// A point on a line of sight: its cell, and whether it is lower than the upper plane.
struct SightPoint {
    Cell cell;
    bool low = true;
};

// Whether sight gets from a point to one in the same cell or a cell beside it.
bool sight_passes(const Level& level, SightPoint from, SightPoint to) {
    const Tile& tile = level.tile(to.cell);
    if (tile.is_barrier(to.low ? Plane::lower : Plane::upper)) return false;
    if (from.low != to.low) return !(tile.is_tube() && level.tile(from.cell).is_tube()); // A tube has a roof.
    const auto way = main_direction(centre_of(to.cell) - centre_of(from.cell));
    return !to.low || !way || !tube_wall_between(level, from.cell, *way);
}

bool sight_continues(const Level& level, SightPoint from, SightPoint to) {
    if (from.cell.x == to.cell.x || from.cell.y == to.cell.y) return sight_passes(level, from, to);
    const auto by_way_of = [&](Cell corner) {
        return sight_passes(level, from, {corner, to.low}) && sight_passes(level, {corner, to.low}, to);
    };
    return by_way_of({from.cell.x, to.cell.y}) || by_way_of({to.cell.x, from.cell.y});
}

} // namespace

bool is_closed(const World& world, Spot spot) {
    const Fixture* fixture = fixture_at(world, spot);
    return (fixture && fixture->solid) || is_sealed(world, spot);
}

bool can_stand(const World& world, const Place& place, Fixed size) {
    const Box box = square(place.at, size);
    if (any_cell(box, [&](Cell cell) { return !holds_walker(world, place, cell); })) return false;
    return place.on_stairs || place.plane == Plane::upper || !straddles_tube_wall(*world.level, box);
}

bool can_fly(const World& world, const Place& place, Fixed size) {
    const Level& level = *world.level;
    const Box box = square(place.at, size);
    const Plane plane = place.on_stairs ? Plane::upper : place.plane;
    if (any_cell(box, [&](Cell cell) { return level.tile(cell).is_barrier(plane); })) return false;
    const auto seals = [&](Cell cell) {
        return is_sealed(world, {cell, plane}) || (place.on_stairs && is_sealed(world, {cell, Plane::lower}));
    };
    if (may_be_closed(world) && any_cell(box, seals)) return false;
    return plane == Plane::upper || !straddles_tube_wall(level, box);
}

Place moved_to(const Level& level, const Place& from, Vec to) {
    const Tile& tile = level.tile(cell_of(to));
    if (!from.on_stairs || tile.is_stairs()) return {to, from.plane, tile.is_stairs()};
    return {to, tile.has_footing(Plane::upper) ? Plane::upper : Plane::lower, false};
}

bool in_tube(const Level& level, const Place& place) {
    return place.plane == Plane::lower && level.tile(cell_of(place.at)).is_tube();
}

Fixed height_between(const World& world, const Place& from, const Place& to) {
    if (share_plane(from, to)) return {};
    return to.plane == Plane::upper ? world.tuning->plane_height : -world.tuning->plane_height;
}

bool in_the_open(const World& world, const Place& a, Fixed a_height, const Place& b, Fixed b_height) {
    const Level& level = *world.level;
    const Fixed deck = world.tuning->plane_height;
    // Stairs are level with whatever is at the line's other end, and nothing in a tube is above its roof.
    const auto altitude = [&](const Place& end, Fixed height, const Place& other_end) {
        if (in_tube(level, end)) return Fixed{};
        const Place& standing = end.on_stairs ? other_end : end;
        return standing.on_stairs || standing.plane == Plane::upper ? deck + height : height;
    };
    const Fixed start = altitude(a, a_height, b);
    const Fixed climb = altitude(b, b_height, a) - start;
    const Vec span = b.at - a.at;
    const int samples = std::max(abs(span.x), abs(span.y)).floor() / lattice.floor() + 1;

    SightPoint last{cell_of(a.at), start < deck};
    for (int i = 1; i <= samples; ++i) {
        const SightPoint next{cell_of(a.at + scale(span, i, samples)), start + scale(climb, i, samples) < deck};
        if (!sight_continues(level, last, next)) return false;
        // A cracked wall hides what is behind it, but not itself.
        if (may_be_closed(world) && (next.cell != cell_of(b.at) || !in_play(world, next.cell)) &&
            is_sealed(world, {next.cell, next.low ? Plane::lower : Plane::upper}))
            return false;
        last = next;
    }
    return true;
}

bool is_occupied(const World& world, Spot spot) {
    const Tuning& tuning = *world.tuning;
    const Place centre = world.level->place_of(spot);
    const Box cell = box_of(spot.cell);
    const auto covers = [&](const Place& place, Fixed size) {
        return share_plane(place, centre) && overlap(square(place.at, size), cell);
    };
    for (const Hero& hero : world.heroes) {
        if (in_stride(world, hero, centre, cell)) return true;
        for (const Fairy& fairy : hero.chain)
            if (covers(fairy.place, tuning.fairy_size)) return true;
        for (int age = 0; age < chain_span(world, hero); ++age)
            if (covers(hero.trail[age], tuning.fairy_size)) return true;
    }
    for (const Enemy& enemy : world.tower.enemies)
        if (covers(enemy.body.place, tuning.hero_size)) return true;
    return std::ranges::any_of(world.strays,
                               [&](const Stray& stray) { return covers(stray.place, tuning.fairy_size); }) ||
           std::ranges::any_of(world.bombs, [&](const Bomb& bomb) {
               return bomb.state == BombState::resting && covers(bomb.place, tuning.bomb_size);
           });
}

} // namespace two_swords
