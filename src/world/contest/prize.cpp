// The prize: one at a time, announced where the heroes can meet, and landing only when all could have walked there.
#include "rules.hpp"

#include <two_swords/world/grants.hpp>

namespace two_swords {
namespace {

constexpr Fixed prize_size = 16_px;
constexpr int steps_to_spare = 4;

// Something that nobody has yet, or failing that something that somebody lacks.
std::optional<Item> pick_gear(World& world) {
    const auto owners = [&](Item item) {
        return std::ranges::count_if(world.heroes, [&](const Hero& hero) { return hero.has(item); });
    };
    const auto fewest = owners(std::ranges::min(every<Item>(), {}, owners));
    if (world.tuning->prize_gear == 0 || fewest == world.heroes.size()) return std::nullopt;
    Pool<Item, count_of<Item>> rarest;
    for (Item item : every<Item>())
        if (owners(item) == fewest) rarest.add(item);
    return rarest[world.random.below(rarest.size())];
}

// Gems are no prize while anybody has no room for them.
Loot pick_prize_loot(World& world) {
    LootWeights weights = loot_weights(*world.tuning, LootTable::prize, nullptr);
    if (std::ranges::any_of(world.heroes, [&](const Hero& hero) { return is_pouch_full(world, hero); }))
        weights[Loot::gem_1] = weights[Loot::gem_5] = weights[Loot::gem_20] = 0;
    return roll_loot(weights, world.random);
}

void announce_prize(World& world, Events& events) {
    const Tuning& tuning = *world.tuning;
    world.prize_wait = tuning.prize_ticks;
    const std::optional<Site> site = find_meeting_place(world, world.random.next());
    if (!site) return;
    const Ticks walk = pixels((site->steps + steps_to_spare) * tile_size).raw / tuning.walk_speed.raw;
    Prize prize{.place = world.level->place_of(site->spot),
                .fairies = std::min(tuning.prize_fairies, world.prize_supply.value_or(tuning.prize_fairies)),
                .gear = pick_gear(world),
                .lands_in = std::max(tuning.prize_warning_ticks, walk),
                .left = tuning.prize_stay_ticks};
    if (!prize.gear) prize.loot = pick_prize_loot(world);
    world.prize = prize;
    events.add({EventKind::prize_announced, prize.place});
}

void award_prize(World& world, Hero& hero, const Prize& prize, Events& events) {
    events.add({.kind = EventKind::prize_taken, .place = prize.place, .who = hero.who, .gear = prize.gear});
    award_fairies(world, hero, prize.place, prize.fairies, events);
    take_loot(world, hero, prize.loot, prize.place, events);
    if (prize.gear) grant(world, hero.who, *prize.gear);
}

// Returns whether it has gone.
bool offer_prize(World& world, Prize& prize, Events& events) {
    if (prize.lands_in > 0) {
        if (--prize.lands_in == 0) events.add({EventKind::prize_landed, prize.place});
        return false;
    }
    const auto is_able = [](const Hero& hero) { return hero.action != Action::hurt; };
    if (Hero* taker = sole_toucher(world, prize.place, prize_size, is_able)) {
        award_prize(world, *taker, prize, events);
        return true;
    }
    if (--prize.left == 0) events.add({EventKind::prize_faded, prize.place});
    return prize.left == 0;
}

} // namespace

void award_fairies(World& world, Hero& hero, const Place& from, int count, Events& events) {
    // As with the springs, a crowd of strays stops more fairies coming, so that there is always room for them all.
    count = world.strays.size() < Level::most_strays ? std::min(count, world.prize_supply.value_or(count)) : 0;
    for (; count > 0 && join_chain(world, hero, from, false, events); --count) {
        ++world.fairies_made;
        if (world.prize_supply) --*world.prize_supply;
    }
    follow_trails(world);
}

void run_prizes(World& world, Events& events) {
    if (world.prize) {
        if (offer_prize(world, *world.prize, events)) world.prize.reset();
    } else if (world.tuning->prize_ticks > 0 && world.phase == Phase::fight && world.heroes.size() > 1 &&
               !is_pair(world)) {
        world.prize_wait = std::max(world.prize_wait - 1, 0);
        if (world.prize_wait == 0) announce_prize(world, events);
    }
}

} // namespace two_swords
