// The sword: where the blade is on each tick, and what it meets.
#include "rules.hpp"

#include <two_swords/world/tower/queries.hpp>

namespace two_swords {
namespace {

// A blade cuts the cells that it grazes, so that a stab along the line between two of them is not wasted.
constexpr Fixed blade_half_width = 1_px;

// What one blade has to cut, found before any hero's cutting is done.
struct Mowing {
    Pool<Spot, 32> plants;
    std::optional<Spot> rock;
};

using Blades = PerParticipant<std::optional<Segment>>;

Fixed reach_of(const Tuning& tuning, const Hero& hero) {
    return blade_reach(tuning, hero.blade_rank, hero.action);
}

Segment blade_at(const Tuning& tuning, const Body& body, int degrees, Fixed reach) {
    return {body.place.at + turned(body.facing, degrees, tuning.hero_size / 2),
            body.place.at + turned(body.facing, degrees, reach)};
}

Hit sword_hit(const World& world, const Hero& hero, const Body& target) {
    const Tuning& tuning = *world.tuning;
    const Body& body = hero.body;
    Hit hit{hero.who, Harm::swing, tuning.swing_damage,
            main_direction(target.place.at - body.place.at).value_or(body.facing)};
    if (hero.action != Action::swing) {
        hit.harm = hero.action == Action::dash ? Harm::dash : Harm::stab;
        hit.damage = hero.action == Action::dash ? tuning.dash_damage : tuning.stab_damage;
    }
    hit.damage += hero.blade_rank * tuning.rank_damage;
    if (hero.has(Item::keen_sword)) hit.damage += tuning.keen_sword_damage;
    // Fury rises in even steps from nothing at full health to all of it on the last share.
    hit.damage += (world.gift_of(hero).fury + 1) * (body.max_health - body.health) / body.max_health;
    return hit;
}

bool blade_reaches(const World& world, const Hero& hero, const Segment& blade, const Place& place, Fixed size) {
    return touches(blade, square(place.at, size)) && share_plane(hero.body.place, place) &&
           in_the_open(world, hero.body.place, {}, place);
}

std::optional<Place> clash_between(const World& world, const Hero& hero, const Hero& foe, const Blades& blades) {
    if (!is_hostile(world, hero.who, foe) || !blades[hero.who] || !blades[foe.who]) return std::nullopt;
    const Place& here = hero.body.place;
    const Place& there = foe.body.place;
    const auto point = meeting_point(*blades[hero.who], *blades[foe.who], world.tuning->clash_gap);
    if (!point || !share_plane(here, there) || !in_the_open(world, here, {}, there) ||
        !in_the_open(world, there, {}, here))
        return std::nullopt;
    return Place{*point, std::max(here.plane, there.plane), here.on_stairs && there.on_stairs};
}

void spend_dash(const World& world, Hero& hero) {
    if (hero.action == Action::dash && world.tuning->dash_ends_haste != 0) hero.haste = 0;
}

// Heroes whose blades cross recoil from each other, and those blades are taken out of the tick.
void cross_blades(World& world, Blades& blades, Events& events) {
    PerParticipant<Participants> met;
    PerParticipant<Vec> away;
    for (const Hero& hero : world.heroes)
        for (const Hero& foe : world.heroes) {
            const auto clash = hero.who < foe.who ? clash_between(world, hero, foe, blades) : std::nullopt;
            if (!clash) continue;
            events.add({EventKind::clash, *clash});
            const Vec apart = hero.body.place.at - foe.body.place.at;
            met[hero.who].set(foe.who);
            met[foe.who].set(hero.who);
            away[hero.who] = away[hero.who] + apart;
            away[foe.who] = away[foe.who] - apart;
        }
    for (Hero& hero : world.heroes) {
        if (met[hero.who].empty()) continue;
        spend_dash(world, hero);
        recoil(world, hero, main_direction(away[hero.who]).value_or(opposite(hero.body.facing)), sole(met[hero.who]));
        blades[hero.who].reset();
    }
}

// Whether the rest of this sweep could still meet the foe, however they move.
bool may_yet_meet(const World& world, const Hero& hero, const Hero& foe) {
    const Tuning& tuning = *world.tuning;
    const Ticks left = tuning.sweep_ticks - 1 - hero.action_age;
    if (hero.action == Action::dash || left <= 0) return false;
    const Fixed closing = speed_of(world, foe) * left + lattice;
    return length(foe.body.place.at - hero.body.place.at) < reach_of(tuning, hero) + tuning.hero_size + closing;
}

void strike_foe(const World& world, Hero& hero, const Hero& foe, const Segment& blade, Blows& blows) {
    Stroke& stroke = hero.stroke;
    std::optional<int>& cut = stroke.pending_cuts[foe.who];
    if (blade_reaches(world, hero, blade, foe.body.place, world.tuning->hero_size)) {
        stroke.touched = stroke.met_hero = true;
        cut.reset();
        blows.strike(foe.who, sword_hit(world, hero, foe.body));
        return;
    }
    const auto fairy = first_fairy(foe, [&](const Fairy& candidate) {
        return blade_reaches(world, hero, blade, candidate.place, world.tuning->fairy_size);
    });
    if (!fairy) return;
    stroke.touched = true;
    cut = std::min(*fairy, cut.value_or(*fairy));
}

// A stroke is spent on the first tick that it meets a foe, on all whom it then reaches.
void strike_foes(const World& world, Hero& hero, const Segment& blade, Blows& blows) {
    if (hero.stroke.met_hero) return;
    for (const Hero& foe : world.heroes)
        if (is_hostile(world, hero.who, foe) && !foe.fallen()) strike_foe(world, hero, foe, blade, blows);
    for (const Hero& foe : world.heroes) {
        std::optional<int>& cut = hero.stroke.pending_cuts[foe.who];
        if (!cut || foe.fallen() || (!hero.stroke.met_hero && may_yet_meet(world, hero, foe))) continue;
        blows.cut(foe.who, *cut);
        cut.reset();
    }
}

void strike_tower(World& world, Hero& hero, const Segment& blade, Events& events) {
    const auto reaches = [&](const Place& place, Fixed size) { return blade_reaches(world, hero, blade, place, size); };
    if (strike_switches(world, std::ref(reaches), events)) hero.stroke.touched = true;
    for (Enemy& enemy : world.tower.enemies) {
        if (!reaches(enemy.body.place, breed_of(world, enemy).size)) continue;
        hero.stroke = {.touched = true, .met_hero = true};
        if (!hurt_enemy(world, enemy, sword_hit(world, hero, enemy.body), events))
            return interrupt(hero, Action::recoil, world.tuning->clash_ticks);
    }
}

Mowing find_mowing(const World& world, const Hero& hero, const Segment& blade) {
    const Tuning& tuning = *world.tuning;
    Mowing mowing;
    for_each_spot(hero.body.place, blade.bounds().grown(blade_half_width), [&](Spot spot) {
        if (is_plant(scenery_at(world, spot)) &&
            blade_reaches(world, hero, blade, world.level->place_of(spot), pixels(tile_size) + blade_half_width * 2))
            mowing.plants.add(spot);
    });
    // A stroke strikes one rock, the one straight ahead, as the blade passes it.
    if (hero.action == Action::dash)
        mowing.rock = rock_ahead(world, hero, arms_length(tuning));
    else if (hero.action_age == tuning.sweep_ticks / 2)
        mowing.rock = rock_ahead(world, hero, reach_of(tuning, hero));
    return mowing;
}

void mow(World& world, Hero& hero, const PerParticipant<Mowing>& mowings, Events& events) {
    const Mowing& mowing = mowings[hero.who];
    for (Spot spot : mowing.plants) {
        const auto has_it = [&](const Mowing& any) { return std::ranges::find(any.plants, spot) != any.plants.end(); };
        const bool shared = std::ranges::count_if(mowings, has_it) > 1;
        cut_plant(world, spot, shared ? nullptr : &hero, events);
    }
    if (mowing.rock) chip_rock(world, *mowing.rock, hero.who, events);
    if (mowing.rock || !mowing.plants.empty()) hero.stroke.touched = true;
}

// The beam waits for the end of the sweep, so that it never takes the place of the blade's own blow.
bool throws_beam(const World& world, const Hero& hero) {
    return hero.action == Action::swing && hero.action_age == world.tuning->sweep_ticks - 1 && !hero.stroke.met_hero &&
           has_beam(world, hero);
}

} // namespace

Fixed blade_reach(const Tuning& tuning, int rank, Action stroke) {
    const Fixed plain = stroke == Action::dash   ? tuning.dash_reach
                        : stroke == Action::stab ? tuning.stab_reach
                                                 : tuning.swing_reach;
    return plain + tuning.rank_reach * rank;
}

int rank_for_chain(const Tuning& tuning, int fairies) {
    return std::min(fairies / tuning.fairies_per_rank, tuning.blade_ranks);
}

bool has_beam(const World& world, const Hero& hero) {
    const Gift& gift = world.gift_of(hero);
    return (gift.beam != 0 && hero.body.health == hero.body.max_health) ||
           (gift.beam_rank > 0 && hero.blade_rank >= gift.beam_rank);
}

std::optional<Segment> blade_of(const World& world, const Hero& hero) {
    const Tuning& tuning = *world.tuning;
    const bool sweeping =
        (hero.action == Action::swing || hero.action == Action::stab) && hero.action_age < tuning.sweep_ticks;
    if (!sweeping && hero.action != Action::dash) return std::nullopt;
    const Body& body = hero.body;
    const Fixed reach = reach_of(tuning, hero);
    if (hero.action == Action::swing) return swung_blade(tuning, body, hero.action_age, reach);
    return blade_at(tuning, body, 0, reach);
}

Segment swung_blade(const Tuning& tuning, const Body& body, Ticks age, Fixed reach) {
    // Facing heroes swing as mirror images, so their blades cross between them.
    return blade_at(tuning, body,
                    tuning.swing_degrees * (2 * age - (tuning.sweep_ticks - 1)) / (tuning.sweep_ticks - 1), reach);
}

void recoil(const World& world, Hero& hero, Direction way, std::optional<Participant> from) {
    interrupt(hero, Action::recoil, world.tuning->clash_ticks);
    knock_back(hero, way, world.tuning->knockback, from);
}

void sweep_blades(World& world, Blows& blows, Events& events) {
    Blades blades;
    for (const Hero& hero : world.heroes)
        blades[hero.who] = blade_of(world, hero);
    if (std::ranges::none_of(blades, [](const auto& blade) { return blade.has_value(); })) return;
    cross_blades(world, blades, events);

    PerParticipant<Mowing> mowings;
    for (Hero& hero : world.heroes) {
        if (!blades[hero.who]) continue;
        strike_foes(world, hero, *blades[hero.who], blows);
        mowings[hero.who] = find_mowing(world, hero, *blades[hero.who]);
        strike_tower(world, hero, *blades[hero.who], events);
    }
    for (Hero& hero : world.heroes) {
        mow(world, hero, mowings, events);
        if (throws_beam(world, hero)) launch_shot(world, hero, true, events);
        if (hero.action != Action::dash || !(hero.stroke.met_hero || mowings[hero.who].rock)) continue;
        if (hero.stroke.met_hero) spend_dash(world, hero);
        interrupt(hero, Action::recoil, world.tuning->dash_recovery_ticks);
    }
}

void grow_blades(World& world, Events& events) {
    for (Hero& hero : world.heroes) {
        hero.tally.longest_chain = std::max(hero.tally.longest_chain, hero.chain.size());
        const int rank = rank_for_chain(*world.tuning, hero.chain.size());
        if (rank == hero.blade_rank || hero.fallen()) continue;
        events.add({rank > hero.blade_rank ? EventKind::blade_grew : EventKind::blade_shrank, hero.body.place, hero.who,
                    rank, hero.body.facing});
        hero.blade_rank = rank;
    }
}

} // namespace two_swords
