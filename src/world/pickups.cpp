// Picking things up, and what each one does.
#include "rules.hpp"

namespace two_swords {
namespace {

void heal(Body& body, int health) {
    body.health = std::min(body.health + health, body.max_health);
}

void add_gems(World& world, Hero& hero, int gems) {
    if (world.mode == Mode::tower) world.tower.score += gems * world.tuning->gem_score;
    hero.gems += gems;
    hero.tally.gems_found += gems;
}

// Returns whether someone took it. A stunned hero does not, or a thrown rock could heal the one it hit.
bool offer_pickup(World& world, const Pickup& pickup, Events& events) {
    Hero* taker = sole_toucher(world, pickup.place, world.tuning->pickup_size,
                               [](const Hero& hero) { return hero.action != Action::hurt; });
    if (taker) take_loot(world, *taker, pickup.loot, pickup.place, events);
    return taker != nullptr;
}

void offer_placed_loot(World& world, const Hero& hero, Events& events) {
    const std::vector<PlacedLoot>& loot = world.level->loot;
    for_each_cell(footprint(world, hero), [&](Cell cell) {
        auto placed = std::ranges::lower_bound(loot, Spot{cell, Plane::lower}, {}, &PlacedLoot::spot);
        for (; placed != loot.end() && placed->spot.cell == cell; ++placed) {
            const int index = static_cast<int>(placed - loot.begin());
            const bool for_good = world.mode == Mode::tower && is_treasure(placed->loot);
            if (placed_loot_present(world, index) && offer_pickup(world, placed_pickup(world, index), events))
                world.taken_loot.push_back({index, for_good ? never : world.tick + world.tuning->placed_return_ticks});
        }
    });
}

} // namespace

bool placed_loot_present(const World& world, int index) {
    return std::ranges::find(world.taken_loot, index, &TakenLoot::index) == world.taken_loot.end();
}

Pickup placed_pickup(const World& world, int index) {
    const PlacedLoot& placed = world.level->loot[index];
    return {-1 - index, world.level->place_of(placed.spot), placed.loot};
}

void take_loot(World& world, Hero& hero, Loot loot, const Place& place, Events& events) {
    const Tuning& tuning = *world.tuning;
    Body& body = hero.body;
    if (loot != Loot::nothing) events.add({.kind = EventKind::pickup, .place = place, .who = hero.who, .loot = loot});
    switch (loot) {
    case Loot::nothing: break;
    case Loot::gem_1: add_gems(world, hero, tuning.small_gem); break;
    case Loot::gem_5: add_gems(world, hero, tuning.middle_gem); break;
    case Loot::gem_20: add_gems(world, hero, tuning.large_gem); break;
    case Loot::heart: heal(body, tuning.heart_health); break;
    case Loot::great_heart:
        body.max_health = std::min(body.max_health + health_per_heart, tuning.heart_limit * health_per_heart);
        heal(body, health_per_heart);
        break;
    case Loot::arrows:
        hero.arrows = std::max(hero.arrows, std::min(hero.arrows + tuning.arrow_bundle, tuning.quiver_limit));
        break;
    case Loot::magic: hero.magic = std::min(hero.magic + 1, tuning.charge_limit); break;
    case Loot::mystery:
        take_loot(world, hero, roll_loot(loot_weights(tuning, LootTable::mystery, &hero), world.random), place, events);
        break;
    default: add_status(tuning, hero, status_given_by(loot).value(), events);
    }
}

void gather_pickups(World& world, Events& events) {
    world.drops.remove_if([&](Pickup& drop) { return offer_pickup(world, drop, events) || --drop.left == 0; });
    std::erase_if(world.taken_loot, [&](const TakenLoot& taken) { return taken.returns <= world.tick; });
    for (const Hero& hero : world.heroes)
        offer_placed_loot(world, hero, events);
}

} // namespace two_swords
