// Two climbers: what they share, where the second is set down, and how one raises the other.
#include "tower.hpp"

namespace two_swords {
namespace {

// Nobody is parted from their partner, hurt or carried off by being set down there.
bool suits_partner(const World& world, Spot spot) {
    return world.tower.cells.grown(-1).contains({spot.cell.x, spot.cell.y}) &&
           !world.level->tile(spot.cell).is_stairs() && feature_at(world, spot) == Feature::none &&
           !is_solid(scenery_at(world, spot)) && !fixture_at(world, spot) && !is_occupied(world, spot) &&
           std::ranges::count(world.level->loot, spot, &PlacedLoot::spot) == 0;
}

bool is_being_raised(const World& world, const Hero& fallen) {
    return std::ranges::any_of(world.heroes, [&](const Hero& helper) {
        return !is_helpless(helper) && are_within(helper, fallen, world.tuning->raise_reach);
    });
}

} // namespace

bool are_within(const Hero& one, const Hero& other, Fixed reach) {
    return share_plane(one.body.place, other.body.place) && length(one.body.place.at - other.body.place.at) <= reach;
}

int fairies_led(const World& world) {
    int fairies = 0;
    for (const Hero& hero : world.heroes)
        fairies += hero.chain.size();
    return fairies;
}

bool is_by_save_point(const World& world) {
    if (!world.tower.save_point) return false;
    const Place point = world.level->place_of(floor_of(world).objects[*world.tower.save_point].spot);
    return in_play(world, cell_of(point.at)) && std::ranges::any_of(world.heroes, [&](const Hero& hero) {
               return touches_hero(world, hero, point, pixels(2 * tile_size));
           });
}

void pool_belongings(World& world) {
    if (!is_pair(world)) return;
    Hero& second = world.hero(Participant::two);
    purse(world) += std::exchange(second.gems, 0);
}

Place place_beside(const World& world, const Place& leader, Direction heading) {
    const Spot from = spot_of(leader);
    for (Direction way : {across(heading), opposite(across(heading)), heading, opposite(heading)})
        if (const auto spot = walk_from(*world.level, from, way); spot && suits_partner(world, *spot))
            return world.level->place_of(*spot);
    return leader;
}

void raise_hero(World& world, Hero& hero, int health, Events& events) {
    hero.body.health = std::clamp(health, 1, hero.body.max_health);
    hero.body.safety = 2 * world.tuning->safety_ticks;
    hero.felled_by = {};
    begin_action(hero, Action::free);
    world.tower.raising = 0;
    events.add(event_at(hero, EventKind::raised));
}

void raise_partners(World& world, Events& events) {
    if (!is_pair(world) || world.phase == Phase::over) return;
    for (Hero& hero : world.heroes) {
        if (!hero.fallen()) continue;
        Ticks& raising = world.tower.raising;
        // What has been done toward it ebbs away no faster than it came, so that a helper can dodge and come back.
        raising = std::max(raising + (is_being_raised(world, hero) ? 1 : -1), 0);
        const bool is_mended = hero.body.health > 0; // By a save point or a new rank.
        if (!is_mended && raising < std::max(world.tuning->raise_ticks, 1)) continue;
        set_hero_down(world, hero, world.level->place_of(hero.safe_ground));
        raise_hero(world, hero,
                   std::max(hero.body.health, hero.body.max_health * world.tuning->raise_health_percent / 100), events);
    }
}

} // namespace two_swords
