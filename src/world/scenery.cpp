// Bushes, grass and torches: cutting, burning and growing back.
#include "rules.hpp"

namespace two_swords {
namespace {

// How long a plant waits to try again when someone is standing on it.
constexpr Ticks regrow_retry = 15;

bool is_crowded(const SceneryChanges& scenery) {
    return scenery.patches.size() >= SceneryChanges::most_patches;
}

void change_scenery(World& world, Spot spot, Scenery standing, Condition condition, Ticks wait = never) {
    world.scenery.put({.spot = spot,
                       .standing = standing,
                       .condition = condition,
                       .since = world.tick,
                       .due = wait == never ? never : world.tick + wait});
}

void put_off(World& world, Patch patch, Ticks due) {
    patch.due = due;
    world.scenery.put(patch);
}

void burn(World& world, const Patch& patch, Events& events) {
    const Tuning& tuning = *world.tuning;
    for (Direction way : every<Direction>()) {
        const Spot beside{next_to(patch.spot.cell, way), patch.spot.plane};
        const bool walled = patch.spot.plane == Plane::lower && tube_wall_between(*world.level, patch.spot.cell, way);
        if (!walled && is_plant(scenery_at(world, beside))) ignite(world, beside, patch.lit_by, events);
    }
    if (world.tick < patch.since + tuning.burn_ticks) return put_off(world, patch, patch.since + tuning.burn_ticks);
    change_scenery(world, patch.spot, Scenery::none, Condition::burnt, tuning.burnt_regrow_ticks);
    events.add({EventKind::burnt_out, world.level->place_of(patch.spot)});
}

void regrow(World& world, const Patch& patch, Events& events) {
    if (is_occupied(world, patch.spot)) return put_off(world, patch, world.tick + regrow_retry);
    const Scenery plant = world.level->tile(patch.spot.cell).scenery[patch.spot.plane];
    change_scenery(world, patch.spot, plant, Condition::regrown);
    if (is_solid(plant)) forget_trails_through(world, patch.spot);
    events.add({EventKind::regrown, world.level->place_of(patch.spot)});
}

void run_due_patches(World& world, Events& events) {
    std::vector<Patch>& patches = world.scenery.patches;
    // Fire adds patches as it spreads, so the place in the list is found again after each one.
    for (auto next = patches.begin(); next != patches.end();) {
        const Patch patch = *next++;
        if (patch.due > world.tick) continue;
        patch.condition == Condition::burning ? burn(world, patch, events) : regrow(world, patch, events);
        next = std::ranges::upper_bound(patches, patch.spot, {}, &Patch::spot);
    }
    world.scenery.next_due = std::ranges::min(patches, {}, &Patch::due).due;
    if (is_crowded(world.scenery))
        std::erase_if(patches, [](const Patch& patch) { return patch.condition == Condition::regrown; });
}

} // namespace

const Patch* SceneryChanges::find(Spot spot) const {
    const auto found = std::ranges::lower_bound(patches, spot, {}, &Patch::spot);
    return found != patches.end() && found->spot == spot ? &*found : nullptr;
}

void SceneryChanges::put(const Patch& patch) {
    const auto found = std::ranges::lower_bound(patches, patch.spot, {}, &Patch::spot);
    if (found != patches.end() && found->spot == patch.spot)
        *found = patch;
    else
        patches.insert(found, patch);
    next_due = std::min(next_due, patch.due);
    if (patch.condition == Condition::burning) burning_until = std::max(burning_until, patch.due);
}

Patch patch_at(const World& world, Spot spot) {
    const Patch* patch = world.scenery.find(spot);
    return patch ? *patch : Patch{spot, world.level->tile(spot.cell).scenery[spot.plane]};
}

Scenery scenery_at(const World& world, Spot spot) {
    const Patch* patch = world.scenery.find(spot);
    return patch ? patch->standing : world.level->tile(spot.cell).scenery[spot.plane];
}

EnumArray<Scenery, int> count_scenery(const World& world) {
    EnumArray<Scenery, int> counts;
    for (const Tile& tile : world.level->tiles)
        for (Scenery scenery : tile.scenery)
            ++counts[scenery];
    for (const Patch& patch : world.scenery.patches) {
        --counts[world.level->tile(patch.spot.cell).scenery[patch.spot.plane]];
        ++counts[patch.standing];
    }
    return counts;
}

void clear_scenery(World& world, Spot spot) {
    if (is_plant(world.level->tile(spot.cell).scenery[spot.plane]))
        change_scenery(world, spot, Scenery::none, Condition::cut, world.tuning->regrow_ticks);
    else
        change_scenery(world, spot, Scenery::none, Condition::gone);
}

void cut_plant(World& world, Spot spot, const Hero* cause, Events& events) {
    const Patch patch = patch_at(world, spot);
    if (!is_plant(patch.standing)) return;
    const Place place = world.level->place_of(spot);
    const bool is_bush = patch.standing == Scenery::bush;
    clear_scenery(world, spot);
    events.add({is_bush ? EventKind::bush_cut : EventKind::grass_cut, place,
                cause ? std::optional{cause->who} : std::nullopt});
    if (is_bush && patch.condition != Condition::burning)
        drop_loot(world, place,
                  loot_weights(*world.tuning, LootTable::bush, cause, patch.condition == Condition::regrown), events);
}

void ignite(World& world, Spot spot, Owner cause, Events& events) {
    if (!in_play(world, spot.cell)) return;
    const Patch patch = patch_at(world, spot);
    if (patch.standing == Scenery::torch) {
        change_scenery(world, spot, Scenery::lit_torch, Condition::lit);
        events.add({EventKind::torch_lit, world.level->place_of(spot), cause.participant()});
    } else if (is_plant(patch.standing) && patch.condition != Condition::burning && !is_crowded(world.scenery)) {
        world.scenery.put({.spot = spot,
                           .standing = patch.standing,
                           .condition = Condition::burning,
                           .lit_by = cause,
                           .since = world.tick,
                           .due = world.tick + std::min(world.tuning->spread_ticks, world.tuning->burn_ticks)});
        events.add({EventKind::ignite, world.level->place_of(spot)});
    }
}

Flames flames_on(const World& world, const Body& body) {
    Flames hits;
    const Box box = square(body.place.at, world.tuning->hero_size);
    // A burning bush is solid, so its heat has to reach a little way out.
    for_each_spot(body.place, box.grown(lattice), [&](Spot spot) {
        const Patch* patch = world.scenery.find(spot);
        if (!patch || patch->condition != Condition::burning) return;
        const Place flame = world.level->place_of(spot);
        const bool near = is_solid(patch->standing) || overlap(box, box_of(spot.cell));
        if (near && in_the_open(world, body.place, {}, flame))
            hits.add({patch->lit_by, Harm::fire, world.tuning->fire_damage, main_direction(body.place.at - flame.at)});
    });
    return hits;
}

void age_scenery(World& world, Blows& blows, Events& events) {
    if (world.scenery.next_due <= world.tick) run_due_patches(world, events);
    if (world.scenery.burning_until <= world.tick) return;
    for (const Hero& hero : world.heroes) {
        if (hero.fallen()) continue;
        for (const Hit& hit : flames_on(world, hero.body))
            if (!spares(world, hit.attacker, hero)) blows.strike(hero.who, hit);
    }
}

} // namespace two_swords
