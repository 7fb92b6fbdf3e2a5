#include "perception.hpp"

#include <two_swords/world/queries.hpp>

#include <algorithm>

namespace two_swords {
namespace {

// A fallen hero's fairies have no ids of their own, so they are known by where they lie.
int id_of_fallen_fairy(const Place& place) {
    return (1 << 30) + (place.at.y.floor() << 14) + place.at.x.floor();
}

Fixed how_far(const Hero& me, const Place& place) {
    const Vec apart = place.at - me.body.place.at;
    return std::max(abs(apart.x), abs(apart.y));
}

bool within_sight(const Hero& me, const Place& place) {
    return how_far(me, place) < pixels(sight_range * tile_size);
}

// With more in sight than it can keep in mind, a bot minds the nearest.
template <typename Thing, int Capacity>
void notice(Pool<Thing, Capacity>& seen, const World& world, const Hero& me, const Thing& thing) {
    if (!within_sight(me, thing.place) || seen.add(thing) || !world.tuning->crowds_make_way()) return;
    const auto distance = [&](const Thing& each) { return how_far(me, each.place); };
    if (Thing& furthest = *std::ranges::max_element(seen, {}, distance); distance(thing) < distance(furthest))
        furthest = thing;
}

void see_bystander(Glance& glance, const World& world, const Hero& me, const Hero& hero) {
    if (hero.fallen()) {
        for (const Fairy& fairy : hero.chain)
            notice(glance.finds, world, me, {id_of_fallen_fairy(fairy.place), fairy.place});
        return;
    }
    const bool is_partner = hero.is_partner_of(me);
    if (hero.has(Status::vanished) && !is_partner) return;
    glance.bystanders.add({hero.body.place, is_partner, hero.chain.size()});
    if (spares(world, hero.who, me)) return;
    for (const Fairy& fairy : hero.chain)
        if (fairy.unfurled) notice(glance.tangles, world, me, {fairy.place, is_partner});
}

void see_rival(Glance& glance, const World& world, const Hero& me, const Hero& rival) {
    glance.rival = {.who = rival.who,
                    .body = rival.body,
                    .velocity = toward(rival.stride.heading, rival.pace),
                    .top_speed = speed_of(world, rival),
                    .action = rival.action,
                    .action_age = rival.action_age,
                    .busy = std::max(rival.action_length - rival.action_age, 0),
                    .blade_rank = rival.blade_rank,
                    .untouchable = std::max(rival.body.safety, rival.time_left(Status::triad)),
                    .has_sword = !rival.has(Status::jinxed) && rival.load == Load::none,
                    .has_missile = (world.tuning->fling_speed > 0_px && !rival.chain.empty()) ||
                                   (rival.has(Item::bow) && rival.arrows > 0),
                    .shield_is_stale = world.tuning->stagger_ticks > 0 && rival.action == Action::shield &&
                                       !is_shield_fresh(*world.tuning, rival),
                    .stops_dash = rival.action == Action::shield && can_parry_dash(*world.tuning, rival),
                    .has_badge = rival.has(Item::badge),
                    .hasted = rival.haste > 0,
                    .besets_partner = besets_partner(world, me, rival)};
    for (const Fairy& fairy : rival.chain)
        if (fairy.unfurled) glance.chain.add(fairy.place);
}

void see_finds(Glance& glance, const World& world, const Hero& me) {
    const auto see = [&](const Pickup& pickup) {
        notice(glance.finds, world, me, {pickup.id, pickup.place, pickup.loot});
    };
    std::ranges::for_each(world.drops, see);
    for (const Stray& stray : world.strays)
        notice(glance.finds, world, me, {stray.id, stray.place});

    // The level's own items are sorted by column, so only a strip of them need be looked at. They take only the
    // room that is left, or a pile of what the bot has no use for would hide everything else.
    const std::vector<PlacedLoot>& loot = world.level->loot;
    const Cell here = cell_of(me.body.place.at);
    auto placed = std::ranges::lower_bound(loot, Spot{{here.x - sight_range, 0}}, {}, &PlacedLoot::spot);
    for (; placed != loot.end() && placed->spot.cell.x <= here.x + sight_range && !glance.finds.full(); ++placed) {
        const int index = static_cast<int>(placed - loot.begin());
        if (std::abs(placed->spot.cell.y - here.y) <= sight_range && placed_loot_present(world, index))
            see(placed_pickup(world, index));
    }
}

void take_glance(Glance& glance, const World& world, const Hero& me, const Hero* rival) {
    glance.prize = world.prize;
    glance.rival.reset();
    glance.chain.clear();
    glance.finds.clear();
    glance.bombs.clear();
    glance.shots.clear();
    glance.bystanders.clear();
    glance.tangles.clear();
    if (rival) see_rival(glance, world, me, *rival);
    for (const Hero& hero : world.heroes)
        if (&hero != &me && &hero != rival) see_bystander(glance, world, me, hero);
    see_finds(glance, world, me);
    for (const Bomb& bomb : world.bombs)
        if (!spares(world, bomb, me)) notice(glance.bombs, world, me, bomb);
    for (const Shot& shot : world.shots)
        if (is_hostile(world, shot.owner, me)) notice(glance.shots, world, me, shot);
}

} // namespace

Perception::Perception(Ticks reaction) : reaction_{std::clamp(reaction, quickest_reaction, slowest_reaction)} {}

const Glance& Perception::perceive(const World& world, Participant who, Ticks now) {
    const auto glance_at = [&](Ticks when) -> Glance& { return glances_[when / glance_period % glances_.size()]; };
    if (now % glance_period == 0) {
        const Hero* rival = choose_rival(world, world.hero(who), rival_);
        rival_ = rival ? std::optional{rival->who} : std::nullopt;
        take_glance(glance_at(now), world, world.hero(who), rival);
        glance_at(now).taken = now;
    }
    // How the round begins, it has had the countdown to take in.
    return glance_at(std::max(now - reaction_, 0));
}

} // namespace two_swords
