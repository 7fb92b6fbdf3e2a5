// What a tick's blows do to the heroes: shields, damage, stun and knockback.
#include "rules.hpp"

#include <tuple>

namespace two_swords {
namespace {

bool shield_stops(World& world, const Hero& hero, const Hit& hit) {
    if (!shield_faces(hero, hit.travel)) return false;
    if (hit.harm == Harm::dash) return can_parry_dash(*world.tuning, hero);
    if (hit.harm == Harm::blast && hero.has(Item::bright_shield) && world.tuning->bright_shield_sure != 0) return true;
    if (hit.harm == Harm::blast) return world.random.chance(world.gift_of(hero).blast_block_percent);
    return is_blockable(hit.harm);
}

void count_block(const World& world, Hero& hero, Events& events) {
    const Tuning& tuning = *world.tuning;
    hero.blocks.remove_if([&](Ticks when) { return world.tick - when > tuning.block_window_ticks; });
    hero.blocks.add(world.tick);
    if (hero.blocks.size() < tuning.blocks_to_break) return;
    hero.blocks.clear();
    hero.shield_down = tuning.shield_down_ticks;
    begin_action(hero, Action::free);
    events.add(event_at(hero, EventKind::shield_break));
}

bool is_foes(const World& world, const Hit& hit, const Hero& victim) {
    return hit.attacker != Owner{} && is_hostile(world, hit.attacker, victim);
}

// The worst hit that gets past the shield. Only one lands in a tick, since it brings safety from the rest.
std::optional<Hit> worst_hit(World& world, Hero& hero, const Blows& blows, Participants& parried, Events& events) {
    // Ties are broken by the hits themselves, since their order in the list follows the roster.
    const auto rank = [&](const Hit& hit) {
        return std::tuple{hit.damage, is_foes(world, hit, hero), hit.harm, hit.travel};
    };
    std::optional<Hit> worst;
    bool shared = false; // Two heroes dealt just the same blow, and so neither has the credit.
    bool blocked = false;
    for (auto [victim, hit] : blows.hits) {
        if (victim != hero.who) continue;
        if (shield_stops(world, hero, hit)) {
            const auto wielder =
                is_sword(hit.harm) && is_shield_fresh(*world.tuning, hero) ? hit.attacker.participant() : std::nullopt;
            if (wielder) parried.set(*wielder);
            Event block = event_at(hero, EventKind::block);
            block.harm = hit.harm;
            block.severe = wielder.has_value();
            events.add(block);
            blocked = true;
            continue;
        }
        hit.damage = damage_to(*world.tuning, hero.body, hit, hero.load != Load::none);
        if (hero.has(Item::bracer) && hit.harm == Harm::blast)
            hit.damage = std::max(hit.damage - world.tuning->bracer_guard, std::min(hit.damage, 1));
        if (!worst || rank(hit) > rank(*worst)) {
            worst = hit;
            shared = false;
        } else if (rank(hit) == rank(*worst) && hit.attacker != worst->attacker) {
            shared = shared || (hit.attacker.participant() && worst->attacker.participant());
        }
    }
    if (blocked) count_block(world, hero, events);
    if (shared) worst->attacker = {};
    return worst;
}

void wound(World& world, Hero& hero, const Hit& hit, Events& events) {
    const Tuning& tuning = *world.tuning;
    lose_health(world, hero, hit, is_from_behind(hero.body, hit) || hero.load != Load::none, events);
    drop_load(world, hero, events);
    hero.body.safety = tuning.safety_ticks;
    interrupt(hero, Action::hurt, tuning.stun_ticks);

    const auto wielder = is_sword(hit.harm) ? hit.attacker.participant() : std::nullopt;
    const int dealt = wielder ? world.gift_of(world.hero(*wielder)).knock_dealt_percent : 100;
    knock_back(hero, hit.travel.value_or(opposite(hero.body.facing)),
               scale(tuning.knockback, dealt * world.gift_of(hero).knock_taken_percent, 100 * 100), wielder);
}

// It recovers no faster than it tires, so that flicking it down and up again gains nothing.
void strain_shield(const Tuning& tuning, Hero& hero) {
    const int change = hero.action == Action::shield ? 1 : -1;
    hero.shield_strain = std::clamp(hero.shield_strain + change, 0, tuning.fresh_shield_ticks * 3 / 2);
}

void stagger(const World& world, Hero& hero) {
    const Ticks length = world.tuning->stagger_ticks * world.gift_of(hero).stagger_percent / 100;
    if (length == 0 || hero.action == Action::hurt) return;
    interrupt(hero, Action::recoil, length);
    hero.stroke.parried = true;
}

} // namespace

void Blows::strike(Participant victim, const Hit& hit) {
    if (hits.add({victim, hit}) || !makes_way) return;
    // Only a hero's worst hit lands, so the weakest of whoever has had most is not missed.
    PerParticipant<int> counts;
    for (const Wound& each : hits)
        ++counts[each.victim];
    Wound& weakest = *std::ranges::min_element(hits, {}, [&](const Wound& each) {
        return std::pair{-counts[each.victim], each.hit.damage};
    });
    if (weakest.victim != victim || weakest.hit.damage < hit.damage) weakest = {victim, hit};
}

bool is_sword(Harm harm) {
    return harm == Harm::swing || harm == Harm::stab || harm == Harm::dash;
}

bool is_blockable(Harm harm) {
    return !EnumSet<Harm>::of(Harm::dash, Harm::rock, Harm::fire, Harm::blast, Harm::spikes).has(harm);
}

// Fire and spikes have a side that one jumps away from, but they do not come from behind.
bool is_from_behind(const Body& body, const Hit& hit) {
    return hit.travel == body.facing && hit.harm != Harm::fire && hit.harm != Harm::spikes;
}

int damage_to(const Tuning& tuning, const Body& body, const Hit& hit, bool carrying) {
    int damage = hit.damage * (is_from_behind(body, hit) ? tuning.behind_percent : 100);
    damage = damage * (carrying ? tuning.carrying_percent : 100) / 100;
    return (damage + 50) / 100;
}

bool shield_faces(const Hero& hero, std::optional<Direction> travel) {
    return hero.action == Action::shield && travel == opposite(hero.body.facing);
}

void lose_health(World& world, Hero& hero, const Hit& hit, bool severe, Events& events) {
    const int lost = std::min(hit.damage, hero.body.health);
    hero.body.health -= lost;
    if (lost > 0 && hero.body.health == 0) {
        hero.felled_by = hit.attacker;
        hero.felled_with = hit.harm;
    }
    if (hit.harm == Harm::blast && hit.attacker == hero.who) hero.tally.own_blast_damage += lost;
    if (const auto attacker = hit.attacker.participant(); attacker && world.hero(*attacker).is_foe_of(hero)) {
        world.hero(*attacker).tally.damage_dealt += lost;
        world.hero(*attacker).dealt[hit.harm] += lost;
    }
    events.add({.kind = EventKind::hit,
                .place = hero.body.place,
                .who = hero.who,
                .amount = lost,
                .direction = hit.travel.value_or(opposite(hero.body.facing)),
                .harm = hit.harm,
                .severe = severe,
                .attacker = hit.attacker});
}

void resolve_blows(World& world, const Blows& blows, Events& events) {
    Participants parried;
    for (Hero& hero : world.heroes) {
        const bool safe = hero.body.safety > 0 || hero.has(Status::triad);
        hero.body.safety = std::max(hero.body.safety - 1, 0);
        hero.shield_down = std::max(hero.shield_down - 1, 0);
        strain_shield(*world.tuning, hero);
        if (const auto index = blows.cuts[hero.who]) cut_chain(world, hero, *index, events);
        if (const auto hit = worst_hit(world, hero, blows, parried, events); hit && !safe)
            wound(world, hero, *hit, events);
        if (blows.emptied_hands.has(hero.who)) hero.load = Load::none;
    }
    for (Hero& hero : world.heroes)
        if (parried.has(hero.who)) stagger(world, hero);
}

} // namespace two_swords
