// What a floor has for sale.
#include "tower.hpp"

namespace two_swords {
namespace {

bool has_use_for(const World& world, const Hero& hero, const Reward& reward) {
    const Tuning& tuning = *world.tuning;
    if (reward.item) return hero.items[*reward.item] < tuning.most_held(*reward.item);
    switch (reward.loot) {
    case Loot::heart: return hero.body.health < hero.body.max_health;
    case Loot::great_heart: return hero.body.max_health < most_health(world);
    case Loot::arrows: return hero.has(Item::bow) && hero.arrows < tuning.quiver_limit;
    case Loot::magic: return hero.magic < tuning.charge_limit;
    default: return true;
    }
}

} // namespace

std::optional<SaleRefusal> why_not_buy(const World& world, const Hero& hero, const Fixture& stall) {
    const FloorObject& ware = object_of(world, stall);
    if (stall.on) return SaleRefusal::sold_out;
    if (!has_use_for(world, hero, ware.reward)) return SaleRefusal::no_use;
    if (purse(world) < ware.price) return SaleRefusal::too_dear;
    return std::nullopt;
}

void buy_ware(World& world, const Hero& hero, Fixture& stall, Events& events) {
    const FloorObject& ware = object_of(world, stall);
    if (const auto refusal = why_not_buy(world, hero, stall)) {
        Event event = event_at(world, stall, EventKind::sale_refused, hero.who);
        event.amount = static_cast<int>(*refusal);
        return events.add(event);
    }
    purse(world) -= ware.price;
    set_flag(world, ware.sets, events);
    give_reward(world, stall, hero.who, events);
    if (!ware.reward.lasts()) return;
    turn(world, stall, true);
    world.tower.done.set(stall.object);
}

} // namespace two_swords
