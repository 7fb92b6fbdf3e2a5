// What bushes, rocks and mystery boxes give.
#include "rules.hpp"

#include <numeric>

namespace two_swords {

LootWeights loot_weights(const Tuning& tuning, LootTable table, const Hero* cause, bool regrown) {
    const int bad_luck = cause ? tuning.heroes[cause->id].bad_luck_percent : 100;
    const bool hurt = cause && cause->body.health < cause->body.max_health;
    LootWeights weights;
    for (Loot loot : every<Loot>()) {
        // In hundredths, so that the percentages lose nothing to rounding.
        int weight = tuning.loot[table][loot] * (loot == Loot::nothing || is_spirit(loot) ? bad_luck : 100);
        if (loot == Loot::nothing && regrown) weight = weight * tuning.regrown_empty_percent / 100;
        if (loot == Loot::heart && hurt) weight = weight * tuning.hurt_heart_percent / 100;
        if (loot == Loot::arrows && !(cause && cause->has(Item::bow))) weight = 0;
        weights[loot] = weight;
    }
    return weights;
}

Loot roll_loot(const LootWeights& weights, Random& random) {
    int ticket = random.below(std::accumulate(weights.begin(), weights.end(), 0));
    for (Loot loot : every<Loot>()) {
        ticket -= weights[loot];
        if (ticket < 0) return loot;
    }
    return Loot::nothing;
}

void drop_loot(World& world, const Place& place, const LootWeights& weights, Events& events) {
    const Loot loot = roll_loot(weights, world.random);
    if (loot == Loot::nothing || !can_stand(world, place, world.tuning->pickup_size)) return;
    if (add_newest(world, world.drops, {++world.last_id, place, loot, world.tuning->drop_fade_ticks}))
        events.add({.kind = EventKind::drop, .place = place, .loot = loot});
}

} // namespace two_swords
