// The two attacks that strike an area, and that no shield stops: the stomp and the rockfall.
#include "tower.hpp"

namespace two_swords {
namespace {

int count_rocks(const World& world, Plane plane) {
    int rocks = 0;
    for_each_cell(world.tower.cells, [&](Cell cell) {
        rocks += scenery_at(world, {cell, plane}) == Scenery::rock ? 1 : 0;
    });
    return rocks;
}

// Not where it would bury something, or plug a way out.
bool can_hold_rock(const World& world, Spot spot) {
    const Level& level = *world.level;
    return world.tower.cells.grown(-2).contains({spot.cell.x, spot.cell.y}) && !level.tile(spot.cell).is_stairs() &&
           scenery_at(world, spot) == Scenery::none && feature_at(world, spot) == Feature::none &&
           !fixture_at(world, spot) && !is_occupied(world, spot) && std::ranges::count(level.springs, spot) == 0 &&
           std::ranges::count(level.loot, spot, &PlacedLoot::spot) == 0;
}

} // namespace

// It scatters chains too, or a room with a spring would fill with fairies until there was no way out of its reach.
void stomp(const World& world, const Enemy& enemy, Blows& blows) {
    const Place& place = enemy.body.place;
    const auto is_shaken = [&](const Place& other) {
        return share_plane(place, other) && length(other.at - place.at) < world.tuning->stomp_radius;
    };
    for (const Hero& hero : world.heroes) {
        if (const auto fairy = first_fairy(hero, [&](const Fairy& each) { return is_shaken(each.place); }))
            blows.cut(hero.who, *fairy);
        if (hero.fallen() || !is_shaken(hero.body.place)) continue;
        Hit hit = blow_of(world, enemy, Harm::rock);
        hit.travel = main_direction(hero.body.place.at - place.at);
        blows.strike(hero.who, hit);
    }
}

// A cross of five, corner to corner, so that one step in any direction is a way out from under its middle.
Pool<Spot, 5> rockfall_of(const World& world, const Enemy& enemy) {
    const Cell middle = cell_of(enemy.aim);
    Pool<Spot, 5> spots;
    for (Cell offset : {Cell{0, 0}, Cell{-1, -1}, Cell{1, 1}, Cell{1, -1}, Cell{-1, 1}}) {
        const Spot spot{{middle.x + offset.x, middle.y + offset.y}, enemy.body.place.plane};
        if (in_play(world, spot.cell) && world.level->tile(spot.cell).has_footing(spot.plane)) spots.add(spot);
    }
    return spots;
}

void bring_down_rocks(World& world, const Enemy& enemy, Blows& blows, Events& events) {
    bool leaves_one = count_rocks(world, enemy.body.place.plane) < world.tuning->rockfall_limit;
    Hit hit = blow_of(world, enemy, Harm::rock);
    hit.travel.reset();
    for (Spot spot : rockfall_of(world, enemy)) {
        events.add({EventKind::rock_fell, world.level->place_of(spot)});
        for (const Hero& hero : world.heroes)
            if (!hero.fallen() && spot_of(hero.body.place) == spot) blows.strike(hero.who, hit);
        if (!leaves_one || !can_hold_rock(world, spot)) continue;
        world.scenery.put({.spot = spot, .standing = Scenery::rock, .since = world.tick});
        forget_trails_through(world, spot);
        leaves_one = false;
    }
}

} // namespace two_swords
