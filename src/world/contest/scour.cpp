// After a fall: what flies home, what is left to raid, and when there is no more to wait for.
#include "rules.hpp"

namespace two_swords {
namespace {

bool could_reach(const World& world, const Hero& hero, const Place& place) {
    const Vec apart = place.at - hero.body.place.at;
    return abs(apart.x) + abs(apart.y) < speed_of(world, hero) * world.phase_left + pixels(tile_size);
}

bool has_spoils_in_reach(const World& world, const Hero& hero) {
    const auto in_reach = [&](const auto& thing) { return could_reach(world, hero, thing.place); };
    const auto is_worth_taking = [&](const Pickup& drop) {
        return in_reach(drop) && (is_gem(drop.loot) ? !is_pouch_full(world, hero) : drop.loot == Loot::arrows);
    };
    const auto has_fairies_to_raid = [](const Hero& other) { return other.fallen() && !other.chain.empty(); };
    return std::ranges::any_of(world.heroes, has_fairies_to_raid) || std::ranges::any_of(world.strays, in_reach) ||
           std::ranges::any_of(world.drops, is_worth_taking) || (world.prize && in_reach(*world.prize));
}

bool is_in_danger(const World& world, const Hero& hero) {
    return !world.bombs.empty() || !world.shots.empty() || !world.rocks.empty() ||
           world.scenery.burning_until > world.tick || hero.has(Status::poisoned) || hero.has(Status::mad) ||
           hero.action == Action::hurt;
}

} // namespace

// The tail goes, so that what is left to raid lies close to the fallen hero. So do any that were cut off and are still
// loose.
void send_fairies_home(World& world, Hero& fallen, Events& events) {
    if (world.tuning->flee_percent == 0) return;
    const auto flee = [&](const Place& from) {
        events.add({EventKind::fairy_fled, from, fallen.who});
        ++fallen.fled;
        ++world.fairies_spent;
    };
    Chain& chain = fallen.chain;
    const int staying = chain.size() - chain.size() * world.tuning->flee_percent / 100;
    for (int index = staying; index < chain.size(); ++index)
        flee(chain[index].place);
    chain.truncate(staying);
    world.strays.remove_if([&](const Stray& stray) {
        if (stray.cut_from == fallen.who) flee(stray.place);
        return stray.cut_from == fallen.who;
    });
}

// In a crowd, somebody has been waiting since an earlier fall.
Ticks scour_length(const World& world) {
    const Tuning& tuning = *world.tuning;
    const bool hurried = is_crowd(world) && tuning.crowd_scour_ticks > 0;
    return hurried ? std::min(tuning.scour_ticks, tuning.crowd_scour_ticks) : tuning.scour_ticks;
}

bool is_scour_spent(const World& world) {
    const Tuning& tuning = *world.tuning;
    if (world.phase != Phase::scour || tuning.least_scour_ticks == 0 ||
        scour_length(world) - world.phase_left < tuning.least_scour_ticks)
        return false;
    return std::ranges::none_of(world.heroes, [&](const Hero& hero) {
        return !hero.fallen() && (has_spoils_in_reach(world, hero) || is_in_danger(world, hero));
    });
}

int fairies_kept(const World& world, const Hero& hero) {
    return hero.fled + chain_banked(*world.tuning, hero.chain.size(), hero.fallen());
}

} // namespace two_swords
