// Rocks: pushed, chipped and shattered.
#include "rules.hpp"

namespace two_swords {
namespace {

struct RockPush {
    Spot from;
    Spot to;
};

std::optional<RockPush> find_push(const World& world, const Hero& hero) {
    if (hero.leaning < world.tuning->push_ticks || !can_push_rocks(world, hero)) return std::nullopt;
    const auto rock = rock_ahead(world, hero, arms_length(*world.tuning));
    const auto to = rock ? step_over_terrain(*world.level, *rock, hero.body.facing) : std::nullopt;
    if (!to || world.level->tile(to->cell).is_stairs() || is_solid(scenery_at(world, *to)) || is_occupied(world, *to))
        return std::nullopt;
    if (is_closed(world, *to) || world.level->tile(to->cell).is_lift()) return std::nullopt;
    return RockPush{*rock, *to};
}

} // namespace

bool can_push_rocks(const World& world, const Hero& hero) {
    return world.gift_of(hero).pushes_rocks != 0 || hero.has(Item::bracer) || hero.has(Item::gauntlet);
}

std::optional<Spot> rock_ahead(const World& world, const Hero& hero, Fixed reach) {
    const Body& body = hero.body;
    // Straight ahead first, and then past each shoulder.
    for (Fixed aside : {0_px, -lattice, lattice}) {
        std::optional<Spot> spot = Spot{cell_of(body.place.at + toward(across(body.facing), aside)), body.place.plane};
        while ((spot = step_over_terrain(*world.level, *spot, body.facing)) && !is_closed(world, *spot)) {
            if (along(centre_of(spot->cell) - body.place.at, body.facing) - pixels(tile_size / 2) >= reach) break;
            const Scenery scenery = scenery_at(world, *spot);
            if (scenery == Scenery::rock) return spot;
            if (is_solid(scenery)) break;
        }
    }
    return std::nullopt;
}

void push_rocks(World& world, Events& events) {
    PerParticipant<std::optional<RockPush>> pushes;
    for (const Hero& hero : world.heroes)
        pushes[hero.who] = find_push(world, hero);
    for (Hero& hero : world.heroes) {
        const auto& push = pushes[hero.who];
        if (!push) continue;
        const auto overlaps = [&](const auto& any) { return any && (any->from == push->from || any->to == push->to); };
        if (std::ranges::count_if(pushes, overlaps) > 1) continue;
        const int hits = patch_at(world, push->from).hits;
        clear_scenery(world, push->from);
        if (feature_at(world, push->to) == Feature::pit) {
            change_feature(world, push->to, Feature::none);
            events.add({EventKind::pit_filled, world.level->place_of(push->to), hero.who});
        } else {
            world.scenery.put(
                {push->to, Scenery::rock, Condition::pushed, hits, hero.body.facing, Owner{}, world.tick});
            forget_trails_through(world, push->to);
        }
        hero.leaning = 0;
        events.add({EventKind::rock_pushed, world.level->place_of(push->to), hero.who, 0, hero.body.facing});
    }
}

void chip_rock(World& world, Spot spot, Participant cause, Events& events) {
    Patch patch = patch_at(world, spot);
    if (patch.standing != Scenery::rock) return;
    const bool breaks = ++patch.hits >= world.tuning->rock_hits;
    breaks ? clear_scenery(world, spot) : world.scenery.put(patch);
    events.add(
        {breaks ? EventKind::rock_broken : EventKind::rock_chipped, world.level->place_of(spot), cause, patch.hits});
}

void shatter_rock(World& world, const Place& place, const Hero& cause, Events& events) {
    events.add({EventKind::rock_broken, place, cause.who});
    drop_loot(world, place, loot_weights(*world.tuning, LootTable::rock, &cause), events);
}

} // namespace two_swords
