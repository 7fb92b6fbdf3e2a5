// What the climbers earn: ranks from experience, and the gifts of chests and npcs.
#include "tower.hpp"

#include <two_swords/world/grants.hpp>

namespace two_swords {

int experience_for(const Tuning& tuning, int rank) {
    return tuning.rank_experience * rank * (rank + 1) / 2;
}

int rank_of(const Tuning& tuning, int experience) {
    int rank = 0;
    while (rank < tuning.rank_limit && experience >= experience_for(tuning, rank + 1))
        ++rank;
    return rank;
}

void raise_rank(const World& world, Hero& hero, int from, int to) {
    const Tuning& tuning = *world.tuning;
    Body& body = hero.body;
    body.max_health = std::min(body.max_health + (to - from) * health_per_heart, most_health(world));
    body.health = body.max_health;
    const int charges = tuning.ranks_per_charge > 0 ? to / tuning.ranks_per_charge - from / tuning.ranks_per_charge : 0;
    hero.full_magic = std::min(hero.full_magic + charges, tuning.charge_limit);
    hero.magic = std::max(hero.magic, hero.full_magic);
}

void earn_experience(World& world, int experience, Events& events) {
    const Tuning& tuning = *world.tuning;
    const int before = rank_of(tuning, world.tower.experience);
    world.tower.experience += experience;
    const int rank = rank_of(tuning, world.tower.experience);
    if (rank == before) return;
    for (Hero& hero : world.heroes) {
        raise_rank(world, hero, before, rank);
        events.add({EventKind::rank_gained, hero.body.place, hero.who, rank});
    }
}

void give_reward(World& world, const Fixture& giver, Participant taker, Events& events) {
    const Reward& reward = object_of(world, giver).reward;
    if (reward.empty()) return;
    for (int given = 0; given < reward.count; ++given) {
        for (const Hero& hero : world.heroes)
            if (reward.item) grant(world, hero.who, *reward.item);
        if (reward.fairy) set_chain_length(world, taker, world.hero(taker).chain.size() + 1);
        if (reward.key) ++world.tower.keys;
        if (reward.life) ++world.tower.lives_won;
        grant(world, taker, reward.loot);
    }
    events.add(event_at(world, giver, EventKind::reward_given, taker));
}

// Whoever has run out of what a ward needs is not kept waiting for more.
Ticks restocking_time(const World& world, Loot loot) {
    const auto is_warded = [&](const Enemy& enemy) { return ward_worn(world, enemy).has_value(); };
    const bool is_needed =
        (loot == Loot::arrows || loot == Loot::magic) && std::ranges::any_of(world.tower.enemies, is_warded);
    return is_needed ? world.tuning->ward_supply_ticks : world.tuning->placed_return_ticks;
}

} // namespace two_swords
