#include <two_swords/world/grants.hpp>

#include "rules.hpp"

namespace two_swords {

void grant(World& world, Participant who, Loot loot) {
    Events unheard;
    take_loot(world, world.hero(who), loot, world.hero(who).body.place, unheard);
}

void grant(World& world, Participant who, Status status) {
    Events unheard;
    add_status(*world.tuning, world.hero(who), status, unheard);
}

void grant(World& world, Participant who, Item item) {
    const Tuning& tuning = *world.tuning;
    Hero& hero = world.hero(who);
    if (hero.items[item] >= tuning.most_held(item)) return;
    ++hero.items[item];
    if (item == Item::bow) hero.arrows = std::min(hero.arrows + tuning.shop_arrows, tuning.quiver_limit);
    if (item == Item::flask) {
        hero.full_magic = std::min(hero.full_magic + 1, tuning.charge_limit);
        grant(world, who, Loot::magic);
    }
}

void revoke(World& world, Participant who, Item item) {
    Hero& hero = world.hero(who);
    if (item == Item::bow) hero.arrows = 0;
    if (item == Item::flask) {
        hero.full_magic = std::max(hero.full_magic - hero.items[item], 0);
        hero.magic = std::min(hero.magic, hero.full_magic);
    }
    hero.items[item] = 0;
}

void revoke(World& world, Participant who, Status status) {
    for (StatusSlot& slot : world.hero(who).statuses)
        if (slot.status == status) slot = {};
}

void set_chain_length(World& world, Participant who, int fairies) {
    Chain& chain = world.hero(who).chain;
    // However many are given, every fairy in play must fit among the strays.
    const int room = most_fairies - (world.fairies_made - world.fairies_spent - chain.size());
    const int length = std::clamp(fairies, 0, std::min(world.tuning->chain_limit, room));
    world.fairies_made += length - chain.size();
    chain.truncate(length);
    while (chain.size() < length)
        chain.add({world.hero(who).body.place});
    world.hero(who).blade_rank = rank_for_chain(*world.tuning, length);
    follow_trails(world);
}

void replace_hero(World& world, Participant who, const Loadout& loadout) {
    Events unheard;
    drop_load(world, world.hero(who), unheard);
    set_chain_length(world, who, 0);
    Loadout chainless = loadout;
    chainless.fairies = 0;
    world.hero(who) = make_hero(world, who, {chainless, world.hero(who).team});
    set_chain_length(world, who, loadout.fairies);

    const Spot spawn = world.level->spawns[who].spot;
    if (is_solid(scenery_at(world, spawn))) clear_scenery(world, spawn);
    relocate(world, world.hero(who), world.level->place_of(spawn));
}

} // namespace two_swords
