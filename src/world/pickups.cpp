// Picking things up, and what each one does.
#include "rules.hpp"

#include <two_swords/world/tower/queries.hpp>

namespace two_swords {
namespace {

void heal(Body& body, int health) {
    body.health = std::min(body.health + health, body.max_health);
}

bool has_pouch(const World& world) {
    return world.mode == Mode::duel && world.tuning->pouch_gems > 0;
}

void add_gems(World& world, Hero& hero, int gems) {
    if (world.mode == Mode::tower) world.tower.score += gems * world.tuning->gem_score;
    if (has_pouch(world)) gems = std::clamp(world.tuning->pouch_gems - hero.tally.gems_found, 0, gems);
    (world.mode == Mode::tower ? purse(world) : hero.gems) += gems;
    hero.tally.gems_found += gems;
}

void take_supply(const World& world, Hero& hero, Loot loot) {
    const Tuning& tuning = *world.tuning;
    if (loot == Loot::arrows)
        hero.arrows = std::max(hero.arrows, std::min(hero.arrows + tuning.arrow_bundle, tuning.quiver_limit));
    if (loot == Loot::magic) hero.magic = std::min(hero.magic + 1, tuning.charge_limit);
    if (loot != Loot::great_heart) return;
    hero.body.max_health = std::min(hero.body.max_health + health_per_heart, most_health(world));
    heal(hero.body, health_per_heart);
}

// A stunned hero takes nothing, or a thrown rock could heal the one it hit.
Hero* taker_at(World& world, const Place& place, Loot loot) {
    return sole_toucher(world, place, world.tuning->pickup_size, [&](const Hero& hero) {
        return hero.action != Action::hurt && !(is_gem(loot) && is_pouch_full(world, hero));
    });
}

// Returns whether someone took it.
bool offer_drop(World& world, const Pickup& drop, Events& events) {
    Hero* taker = taker_at(world, drop.place, drop.loot);
    if (taker) take_loot(world, *taker, drop.loot, drop.place, events);
    return taker != nullptr;
}

// All that the level has put on one spot.
void offer_pile(World& world, Spot spot, Events& events) {
    const std::vector<PlacedLoot>& loot = world.level->loot;
    const auto pile = std::ranges::equal_range(loot, spot, {}, &PlacedLoot::spot);
    if (pile.empty()) return;
    const Place place = world.level->place_of(spot);
    if (std::ranges::none_of(world.heroes, [&](const Hero& hero) {
            return touches_hero(world, hero, place, world.tuning->pickup_size);
        }))
        return;
    for (const PlacedLoot& placed : pile) {
        const int index = static_cast<int>(&placed - loot.data());
        Hero* taker = world.taken_loot.has(index) ? nullptr : taker_at(world, place, placed.loot);
        if (!taker) continue;
        take_loot(world, *taker, placed.loot, place, events);
        const bool for_good = world.mode == Mode::tower ? is_treasure(placed.loot)
                                                        : world.mode == Mode::duel && world.tuning->placed_once != 0;
        world.taken_loot.add({index, for_good ? never : world.tick + restocking_time(world, placed.loot)});
    }
}

} // namespace

void TakenLoots::add(TakenLoot taken) {
    in_order.push_back(taken);
    if (taken.index >= std::ssize(by_index)) by_index.resize(taken.index + 1);
    by_index[taken.index] = true;
}

void TakenLoots::return_by(Ticks tick) {
    std::erase_if(in_order, [&](const TakenLoot& taken) {
        if (taken.returns <= tick) by_index[taken.index] = false;
        return taken.returns <= tick;
    });
}

bool is_pouch_full(const World& world, const Hero& hero) {
    return has_pouch(world) && hero.tally.gems_found >= world.tuning->pouch_gems;
}

bool placed_loot_present(const World& world, int index) {
    return !world.taken_loot.has(index);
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
    case Loot::arrows:
    case Loot::magic:
        // A room's puzzle may count on these, and must not depend on which of two climbers got there first.
        for (Hero& each : world.heroes)
            if (each.who == hero.who || is_pair(world)) take_supply(world, each, loot);
        break;
    case Loot::mystery:
        take_loot(world, hero, roll_loot(loot_weights(tuning, LootTable::mystery, &hero), world.random), place, events);
        break;
    default: add_status(tuning, hero, status_given_by(loot).value(), events);
    }
}

void gather_pickups(World& world, Events& events) {
    world.drops.remove_if([&](Pickup& drop) { return offer_drop(world, drop, events) || --drop.left == 0; });
    world.taken_loot.return_by(world.tick);
    for (const Hero& hero : world.heroes)
        for_each_cell(footprint(world, hero), [&](Cell cell) {
            for (Plane plane : every<Plane>())
                offer_pile(world, {cell, plane}, events);
        });
}

} // namespace two_swords
