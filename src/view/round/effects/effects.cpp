#include "effects.hpp"

#include "emitter.hpp"

#include <two_swords/world/queries.hpp>

#include <algorithm>

namespace two_swords {
namespace {

constexpr int chest_height = 8;
constexpr Ticks scorch_life = 25_seconds;
constexpr int least_great_blast = 34; // In radius: midway between the two that are drawn.
constexpr Fixed blast_felt_within = 176_px;

// It floats over the head of the one who was hurt, unless another stands there, who would seem to be the one.
void show_damage(const Emitter& here, const World& world, const Event& hit) {
    constexpr int head_to_feet = 40;
    const bool is_covered = std::ranges::any_of(world.heroes, [&](const Hero& other) {
        const Vec apart = hit.place.at - other.body.place.at;
        return other.who != hit.who && abs(apart.x) < 16_px && apart.y > Fixed{} && apart.y < 48_px;
    });
    if (!is_covered) return here.say("", colours::bad, -hit.amount);
    here.moved(Direction::down, head_to_feet).say("", white, -hit.amount); // Red would be lost on a red hero.
}

void show_hit(const Emitter& here, const World& world, const Event& event) {
    if (world.mode == Mode::practice) show_damage(here, world, event);
    if (event.harm == Harm::poison) return here.raised(chest_height).drift(Fx::bubble, 4, 8);
    if (event.harm == Harm::mist) return here.raised(16).drift(Fx::dust, 4, 9, light::mist);
    if (event.harm != Harm::pit) show_wound(here.raised(chest_height), event);
}

void show_blast(const Emitter& here, const World& world, const Event& event) {
    const RoundArt& art = here.art();
    const Emitter heart = here.raised(event.height.round() + 2);
    heart.drift(Fx::smoke, 5, 26);
    const bool small = event.amount > 0 && event.amount < least_great_blast;
    heart.emit({.sprite = small ? art.contest.tokens[Token::small_blast] : art.effects[Fx::blast],
                .essential = true,
                .glow = colours::gold,
                .glare = 12});
    heart.scatter(Fx::spark, 14, 5);
    heart.scatter(Fx::ember, 16, 4);

    // A scorch mark must not hang over water or an edge.
    const auto firm_ground = [&](Fixed side) {
        return !any_cell(square(event.place.at, side),
                         [&](Cell cell) { return !world.level->tile(cell).has_footing(event.place.plane); });
    };
    if (event.height > 12_px || !firm_ground(10_px)) return;
    here.emit({.sprite = art.effects[!small && firm_ground(30_px) ? Fx::scorch : Fx::ash],
               .life = scorch_life,
               .tier = Tier::ground,
               .fades = true});
}

void show_pickup(const Emitter& here, const World& world, const Event& event) {
    const Tuning& tuning = *world.tuning;
    const auto show_gems = [&](int gems) {
        if (is_pouch_full(world, world.hero(*event.who))) return here.say("Pouch full", colours::gold);
        here.say("", light::spring, gems);
    };
    here.raised(6).scatter(Fx::twinkle, 5, 2, is_spirit(event.loot) ? light::harm : white);
    switch (event.loot) {
    case Loot::gem_1: return show_gems(tuning.small_gem);
    case Loot::gem_5: return show_gems(tuning.middle_gem);
    case Loot::gem_20: return show_gems(tuning.large_gem);
    case Loot::arrows: return here.say(" arrows", colours::parchment, tuning.arrow_bundle);
    case Loot::magic: return here.say(" magic", light::magic, 1);
    case Loot::great_heart: return here.say(" heart", colours::bad, 1);
    case Loot::heart:
        return here.raised(20).emit(
            {.sprite = here.art().icons[HudIcon::heart], .rise = 1_px / 2, .life = 30, .still = health_per_heart});
    case Loot::mystery: return here.raised(6).flash(Fx::poof);
    default: return; // Statuses announce themselves.
    }
}

void show_status(const Emitter& here, Status status) {
    const Colour colour = is_spirit(status) ? colours::bad : status == Status::triad ? colours::gold : light::spring;
    here.raised(chest_height).flash(Fx::great_burst, colour, colour);
    here.say(row_of(status).cry, colour);
}

void show_spell(const Emitter& chest, Colour colour) {
    chest.flash(Fx::great_burst, colour, colour);
    chest.scatter(Fx::twinkle, 10, 3, colour);
}

// What happens to a hero's own person, and so would give a vanished one away.
void show_personal(const Emitter& here, const World& world, const Event& event, const Hero& hero) {
    const Emitter chest = here.raised(chest_height);
    const Colour own_colour = colour_of(hero.who);
    switch (event.kind) {
    case EventKind::hit: return show_hit(here, world, event);
    case EventKind::pickup: return show_pickup(here, world, event);
    case EventKind::status_gained: return show_status(here, event.status);
    case EventKind::status_ended: return chest.scatter(Fx::dust, 4, 1);
    case EventKind::dash: return here.scatter(Fx::dust, 6, 2);
    case EventKind::lift: return here.moved(hero.body.facing, 12).scatter(Fx::dust, 3, 1);
    case EventKind::block: return show_sparks(chest.moved(hero.body.facing, 8), event.severe ? 12 : 5);
    case EventKind::reflect: return show_sparks(chest.moved(hero.body.facing, 8), 10);
    case EventKind::shield_break: chest.flash(Fx::great_burst); return chest.debris(Fx::splinter, 6);
    case EventKind::fall: here.scatter(Fx::dust, 8, 2); return show_spell(chest, own_colour);
    case EventKind::rise: return show_spell(chest, own_colour);
    case EventKind::haste: return show_spell(chest, light::magic);
    case EventKind::exorcism: chest.drift(Fx::smoke, 4, 8, light::magic); return show_spell(chest, white);
    case EventKind::charge_returned: return chest.drift(Fx::twinkle, 5, 10, light::magic);
    case EventKind::fairy_taken:
        here.raised(6).flash(Fx::burst, own_colour);
        return here.raised(6).scatter(Fx::twinkle, 4, 2, own_colour);
    case EventKind::chain_bump: return chest.moved(hero.body.facing, 10).scatter(Fx::mote, 4, 1, own_colour);
    default: return;
    }
}

// What happens to the arena and the things in it, which everyone sees.
void show_public(const Emitter& here, const World& world, const Event& event) {
    const Emitter low = here.raised(5);
    const Colour own_colour = event.who ? colour_of(*event.who) : white;
    switch (event.kind) {
    case EventKind::blast: return show_blast(here, world, event);
    case EventKind::clash: low.flash(Fx::burst); return show_sparks(low, 14);
    case EventKind::shot_stopped:
        if (event.amount == 0) return low.flash(Fx::burst, light::spring);
        low.scatter(Fx::dust, 1, 0);
        return low.debris(Fx::splinter, 3);
    case EventKind::arrow_lit:
    case EventKind::torch_lit:
    case EventKind::ignite: return low.raised(4).scatter(Fx::ember, 6, 2);
    case EventKind::burnt_out: return low.drift(Fx::smoke, 2, 5);
    case EventKind::bomb_placed: low.flash(Fx::burst, own_colour); return low.scatter(Fx::dust, 4, 1);
    case EventKind::fling: return low.raised(6).flash(Fx::burst, own_colour);
    case EventKind::land: return here.scatter(Fx::dust, 4, 1);
    case EventKind::rock_pushed: return here.moved(opposite(event.direction), 12).scatter(Fx::dust, 4, 1);
    case EventKind::splash: here.flash(Fx::splash); return here.debris(Fx::droplet, 8);
    case EventKind::rock_chipped: low.scatter(Fx::spark, 3, 2); return low.debris(Fx::rubble, 2);
    case EventKind::rock_broken: low.flash(Fx::poof); return low.debris(Fx::rubble, 9);
    case EventKind::bush_cut: return low.flutter(Fx::leaf, 9);
    case EventKind::grass_cut: return low.flutter(Fx::blade, 7);
    case EventKind::regrown: return low.flutter(Fx::leaf, 3);
    case EventKind::fairy_born: low.flash(Fx::burst, light::stray); return low.drift(Fx::twinkle, 5, 9, light::stray);
    case EventKind::chain_cut: low.flash(Fx::clash); return show_spell(low, own_colour);
    case EventKind::fairy_freed: low.flash(Fx::burst, own_colour); return low.scatter(Fx::mote, 4, 2, own_colour);
    case EventKind::drop: return low.drift(Fx::twinkle, 2, 7);
    default: return;
    }
}

} // namespace

void show_sparks(const Emitter& point, int count) {
    point.flash(Fx::clash, white, colours::moon);
    point.scatter(Fx::spark, count, 3);
}

void show_wound(const Emitter& chest, const Event& hit) {
    const Emitter wound = chest.moved(opposite(hit.direction), 2);
    wound.flash(Fx::hit_star, white, colours::gold);
    wound.scatter(Fx::spark, hit.severe ? 12 : 6, hit.severe ? 4 : 3);
    if (hit.severe) wound.flash(Fx::great_burst, light::harm);
}

void show_event(Particles& particles, const RoundArt& art, const World& world, const Event& event) {
    const Position at = position_of(*world.level, event.place);
    show_public({particles, art, at, world.tick}, world, event);
    show_tower_event({particles, art, at, world.tick}, world, event);
    show_contest_event({particles, art, at, world.tick}, world, event);
    if (!event.who || static_cast<int>(*event.who) >= world.heroes.size()) return;
    const Hero& hero = world.hero(*event.who);
    const Emitter personal{particles, art, at, world.tick, hidden_from(world, hero)};
    show_personal(personal, world, event, hero);
    show_blade_event(personal, event, hero);
    show_crowd_event(personal, world, event);
}

Fixed jolt_of(const World& world, const Event& event, const Hero& hero) {
    const bool own = event.who == hero.who;
    switch (event.kind) {
    case EventKind::blast: {
        const Fixed nearness = blast_felt_within - length(event.place.at - hero.whereabouts().at);
        return scale(6_px, std::max(nearness.raw, 0), blast_felt_within.raw);
    }
    case EventKind::hit: return !own || !is_blow(event.harm) ? Fixed{} : event.severe ? 4_px : 2_px;
    case EventKind::shield_break: return own ? 2_px : Fixed{};
    case EventKind::clash:
    case EventKind::door_shut:
    case EventKind::ward_broken:
    case EventKind::rock_fell:
    case EventKind::enemy_dazed: return 2_px;
    case EventKind::enemy_strike: return event.amount == static_cast<int>(EnemyMove::stomp) ? 4_px : Fixed{};
    case EventKind::boss_phase: return 4_px;
    case EventKind::enemy_fall: return is_boss(event.enemy) ? 6_px : Fixed{};
    case EventKind::blown: return own ? 2_px : Fixed{};
    case EventKind::fall: { // One that the others fight on through is not everyone's moment.
        const bool decisive = world.mode == Mode::duel && !(event.who && world.hero(*event.who).wisp);
        return own || decisive ? 5_px : Fixed{};
    }
    default: return {};
    }
}

} // namespace two_swords
