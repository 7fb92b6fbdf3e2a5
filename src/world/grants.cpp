#include <two_swords/world/grants.hpp>

#include "rules.hpp"

namespace two_swords {

void grant(World& world, Seat seat, Loot loot) {
    Events unheard;
    take_loot(world, world.hero(seat), loot, world.hero(seat).body.place, unheard);
}

void grant(World& world, Seat seat, Status status) {
    Events unheard;
    add_status(*world.tuning, world.hero(seat), status, unheard);
}

void grant(World& world, Seat seat, Item item) {
    const Tuning& tuning = *world.tuning;
    Hero& hero = world.hero(seat);
    if (hero.items[item] >= tuning.most_held(item)) return;
    ++hero.items[item];
    if (item == Item::bow) hero.arrows = std::min(hero.arrows + tuning.shop_arrows, tuning.quiver_limit);
    if (item == Item::flask) {
        hero.full_magic = std::min(hero.full_magic + 1, tuning.charge_limit);
        grant(world, seat, Loot::magic);
    }
}

void revoke(World& world, Seat seat, Item item) {
    Hero& hero = world.hero(seat);
    if (item == Item::bow) hero.arrows = 0;
    if (item == Item::flask) {
        hero.full_magic = std::max(hero.full_magic - hero.items[item], 0);
        hero.magic = std::min(hero.magic, hero.full_magic);
    }
    hero.items[item] = 0;
}

void revoke(World& world, Seat seat, Status status) {
    for (StatusSlot& slot : world.hero(seat).statuses)
        if (slot.status == status) slot = {};
}

void set_chain_length(World& world, Seat seat, int fairies) {
    Chain& chain = world.hero(seat).chain;
    // However many are given, every fairy in play must fit among the strays.
    const int room = most_fairies - (world.fairies_made - world.fairies_spent - chain.size());
    const int length = std::clamp(fairies, 0, std::min(world.tuning->chain_limit, room));
    world.fairies_made += length - chain.size();
    chain.truncate(length);
    while (chain.size() < length)
        chain.add({world.hero(seat).body.place});
    follow_trails(world);
}

void replace_hero(World& world, Seat seat, const Loadout& loadout) {
    Events unheard;
    drop_load(world, world.hero(seat), unheard);
    set_chain_length(world, seat, 0);
    Loadout chainless = loadout;
    chainless.fairies = 0;
    world.hero(seat) = make_hero(world, seat, chainless);
    set_chain_length(world, seat, loadout.fairies);

    const Spot spawn = world.level->spawns[seat].spot;
    if (is_solid(scenery_at(world, spawn))) clear_scenery(world, spawn);
    relocate(world, world.hero(seat), world.level->place_of(spawn));
}

} // namespace two_swords
