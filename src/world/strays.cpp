// Stray fairies: coming out of springs, wandering, and joining chains.
#include "rules.hpp"

namespace two_swords {
namespace {

// Drawn from the stray's own state rather than the world's generator, so that the order of strays does not matter.
Vec wander_velocity(const World& world, const Stray& stray) {
    const Vec at = stray.place.at;
    Random whim{mix(mix(world.seed + static_cast<std::uint64_t>(at.x.raw)) + static_cast<std::uint64_t>(at.y.raw)) +
                static_cast<std::uint64_t>(world.tick)};
    const auto way = static_cast<Direction>(whim.below(4));
    return turned(way, whim.between(-45, 45), world.tuning->stray_speed);
}

// Returns false if the ground is in the way.
bool drift(const World& world, Stray& stray, Vec by) {
    const Fixed size = world.tuning->fairy_size;
    const Vec to = stray.place.at + by;
    const Box before = square(stray.place.at, size);
    const Box after = square(to, size);
    if (before.first_cell() == after.first_cell() && before.last_cell() == after.last_cell() &&
        cell_of(to) == cell_of(stray.place.at)) {
        stray.place.at = to;
        return true;
    }
    const Place next = moved_to(*world.level, stray.place, to);
    const auto over_pit = [&](const Box& box) {
        return any_cell(box, [&](Cell cell) { return feature_at(world, {cell, next.plane}) == Feature::pit; });
    };
    // It could hover over a pit, but there nobody could take it.
    if (!can_stand(world, next, size) || (world.level->has_features && over_pit(after) && !over_pit(before)))
        return false;
    stray.place = next;
    return true;
}

Spot spring_in_play(const World& world, int index) {
    const std::vector<Spot>& springs = world.level->springs;
    if (world.mode != Mode::tower) return springs[index];
    return *std::ranges::find_if(springs, [&](Spot spring) { return in_play(world, spring.cell) && index-- == 0; });
}

void run_springs(World& world, Events& events) {
    const Tuning& tuning = *world.tuning;
    const Level& level = *world.level;
    if (world.phase == Phase::scour && tuning.least_scour_ticks > 0) return;
    if (world.spring_wait > 0 && --world.spring_wait > 0) return;
    const int most =
        std::min(level.max_strays.value_or(tuning.max_strays) * tuning.max_strays_percent / 100, Level::most_strays);
    if (world.strays.size() >= most || world.spring_supply == 0 || world.springs_in_play == 0) return;

    // That pace is for two heroes, and each of a crowd gets as many. In the Tower it is for one.
    world.spring_wait = tuning.spring_ticks * 2 / (is_pair(world) ? 4 : std::max(world.heroes.size(), 2));
    const Place place = level.place_of(spring_in_play(world, world.random.below(world.springs_in_play)));
    if (!can_stand(world, place, tuning.fairy_size)) return; // A rock has been pushed onto it.
    Stray& stray = *world.strays.add({++world.last_id, place});
    stray.velocity = wander_velocity(world, stray);
    ++world.fairies_made;
    if (world.spring_supply) --*world.spring_supply;
    events.add({EventKind::fairy_born, place});
}

} // namespace

bool join_chain(const World& world, Hero& hero, const Place& found_at, bool stolen, Events& events) {
    if (hero.chain.size() >= world.tuning->chain_limit) return false;
    hero.chain.add({found_at});
    hero.tally.fairies_stolen += stolen ? 1 : 0;
    events.add({EventKind::fairy_taken, found_at, hero.who, hero.chain.size()});
    return true;
}

bool may_take(const World& world, const Stray& stray, Participant who) {
    if (!stray.cut_from) return true;
    const bool steals = world.hero(*stray.cut_from).is_foe_of(world.hero(who));
    return stray.age >= (steals ? world.tuning->rival_retake_ticks : world.tuning->owner_retake_ticks);
}

void move_strays(World& world, Events& events) {
    for (Stray& stray : world.strays) {
        if (++stray.age % world.tuning->stray_turn_ticks == 0) stray.velocity = wander_velocity(world, stray);
        if (!drift(world, stray, {stray.velocity.x, {}})) stray.velocity.x = -stray.velocity.x;
        if (!drift(world, stray, {{}, stray.velocity.y})) stray.velocity.y = -stray.velocity.y;
    }
    // So many would hide the marks of a boss's attacks.
    const int space = room_for_fairies(world).value_or(1);
    if (space > 0) run_springs(world, events);
    if (space >= 0 || world.strays.empty()) return;
    events.add({EventKind::stray_left, world.strays.back().place});
    world.strays.truncate(world.strays.size() - 1);
    ++world.fairies_spent;
}

void gather_fairies(World& world, Events& events) {
    const Tuning& tuning = *world.tuning;
    bool taken = false;
    const auto take = [&](Hero& hero, const Place& place, bool stolen) {
        const bool joined = join_chain(world, hero, place, stolen, events);
        taken = taken || joined;
        return joined;
    };

    world.strays.remove_if([&](const Stray& stray) {
        Hero* taker = sole_toucher(world, stray.place, tuning.fairy_size,
                                   [&](const Hero& hero) { return may_take(world, stray, hero.who); });
        return taker && take(*taker, stray.place, stray.cut_from && taker->is_foe_of(world.hero(*stray.cut_from)));
    });

    // The scour: a fallen hero's chain lies where it was, for the survivors to take one by one.
    for (Hero& fallen : world.heroes) {
        if (!fallen.fallen() || is_pair(world)) continue;
        fallen.chain.remove_if([&](const Fairy& fairy) {
            Hero* taker = sole_toucher(world, fairy.place, tuning.fairy_size, [](const Hero&) { return true; });
            return taker && take(*taker, fairy.place, taker->is_foe_of(fallen));
        });
    }
    if (taken) follow_trails(world);
}

} // namespace two_swords
