// The particles of the Tower's tiles, objects and enemies.
#include "effects.hpp"
#include "emitter.hpp"

#include <two_swords/view/stamps.hpp>
#include <two_swords/world/tower/queries.hpp>

namespace two_swords {
namespace {

constexpr int boss_bursts = 9;
constexpr Ticks boss_burst_gap = 7;

void show_magic(const Emitter& here, Colour colour) {
    here.raised(6).flash(Fx::great_burst, colour, colour);
    here.drift(Fx::twinkle, 10, 12, colour);
}

void show_held_up(const Emitter& here, const Sprite* reward) {
    if (!reward) return;
    here.raised(14).emit({.sprite = reward, .rise = 1_px / 5, .life = 64, .essential = true, .glow = colours::gold});
    here.raised(16).scatter(Fx::twinkle, 8, 2, colours::gold);
}

// It stands a while, bursting all over, before it comes apart.
void show_boss_fall(const Emitter& here, const EnemyArt& art) {
    constexpr Ticks standing = boss_bursts * boss_burst_gap;
    const SpritesBy<Fx>& effects = here.art().effects;
    here.emit({.sprite = art.defeat, .life = standing, .tier = Tier::standing, .still = 0, .essential = true});
    here.emit({.sprite = art.defeat, .tier = Tier::standing, .essential = true, .age = -standing});
    for (int burst = 0; burst < boss_bursts; ++burst)
        here.raised(4 + burst * 13 % 32)
            .emit({.sprite = effects[Fx::poof], .glow = colours::gold, .age = -burst * boss_burst_gap},
                  {pixels(burst * 19 % 33 - 16), {}});
    here.raised(14).emit(
        {.sprite = effects[Fx::great_burst], .paint = {.tint = colours::gold, .scale = 2}, .age = -standing});
}

void show_enemy_fall(const Emitter& here, const Event& event) {
    const EnemyArt& art = here.art().tower.variants_of(
        event.enemy, event.new_enemy)[is_boss(event.enemy) ? count_variants(event.enemy) - 1 : 0];
    if (event.amount > 0) here.say(" xp", colours::bright, event.amount);
    if (is_boss(event.enemy)) return show_boss_fall(here, art);
    here.emit({.sprite = art.defeat, .tier = Tier::standing, .essential = true});
    here.raised(6).flash(Fx::burst);
    here.drift(Fx::smoke, 3, 7, with_alpha(white, 170));
    here.raised(6).scatter(Fx::twinkle, 6, 2, colours::moon);
}

void show_enemy_strike(const Emitter& here, const Event& event) {
    switch (static_cast<EnemyMove>(event.amount)) {
    case EnemyMove::hop:
    case EnemyMove::charge: return here.scatter(Fx::dust, 4, 1);
    case EnemyMove::stomp:
        here.emit({.sprite = here.art().tower.shock, .tier = Tier::ground, .essential = true});
        return here.scatter(Fx::dust, 12, 3);
    case EnemyMove::blink:
    case EnemyMove::summon:
    case EnemyMove::volley: return show_magic(here.raised(8), light::magic);
    default: return;
    }
}

std::string_view refusal_of(const FloorObject& door) {
    switch (door.need) {
    case Need::key: return "Locked";
    case Need::switches: return "Find its switches";
    case Need::torches: return "Light the torches";
    case Need::cleared: return "Beat them all";
    case Need::one_way: return "Not from this side";
    case Need::pair: return "It takes two";
    default: return "Sealed";
    }
}

void show_refusal(const Emitter& here, const World& world, const FloorObject& door) {
    const int lacking = door.need == Need::fairies ? door.fairies - fairies_led(world) : 0;
    if (lacking <= 0) return here.say(refusal_of(door), colours::bright);
    here.say(lacking == 1 ? " fairy needed" : " fairies needed", colours::bright, lacking);
}

std::string_view refusal_of(SaleRefusal refusal) {
    if (refusal == SaleRefusal::sold_out) return "Sold";
    return refusal == SaleRefusal::no_use ? "No need" : "Too few gems";
}

void show_tile_event(const Emitter& here, const Event& event) {
    switch (event.kind) {
    case EventKind::pit_fall: return here.raised(18).debris(Fx::sweat, 3);
    case EventKind::pit_return: return here.raised(6).flash(Fx::poof);
    case EventKind::swallowed:
    case EventKind::mended:
    case EventKind::ride: return here.scatter(Fx::dust, 4, 1);
    case EventKind::pit_filled: return here.scatter(Fx::dust, 8, 2);
    case EventKind::crumbling: return here.debris(Fx::rubble, 2);
    case EventKind::crumbled: here.scatter(Fx::dust, 4, 1); return here.debris(Fx::rubble, 4);
    case EventKind::wall_broken: here.raised(8).flash(Fx::poof); return here.raised(12).debris(Fx::rubble, 16);
    default: return;
    }
}

void show_object_event(const Emitter& here, const World& world, const Event& event) {
    const TowerArt& art = here.art().tower;
    switch (event.kind) {
    case EventKind::teleported: return show_magic(here, light::magic);
    case EventKind::door_opened:
    case EventKind::door_shut: return here.moved(Direction::down, 6).scatter(Fx::dust, 6, 1);
    case EventKind::door_refused: return show_refusal(here, world, floor_of(world).objects[event.subject]);
    case EventKind::switch_on: return here.raised(3).flash(Fx::burst, light::spring);
    case EventKind::switch_off: return here.scatter(Fx::mote, 4, 1, colours::moon);
    case EventKind::appeared: here.raised(4).flash(Fx::poof); return show_magic(here, colours::gold);
    case EventKind::key_taken: return show_held_up(here.raised(16), art.key);
    case EventKind::chest_opened: return here.raised(6).drift(Fx::twinkle, 8, 8, colours::gold);
    case EventKind::reward_given: return show_held_up(here, art.rewards[event.subject]);
    case EventKind::secret_found: return here.raised(14).say("A secret!", colours::gold);
    case EventKind::sale_refused:
        return here.moved(Direction::down, tile_size)
            .say(refusal_of(static_cast<SaleRefusal>(event.amount)), colours::bright);
    case EventKind::beckoned: return here.say("Coming!", colours::bright);
    case EventKind::fall:
        if (is_pair(world) && world.phase != Phase::over) here.say("Help me up!", colours::bright);
        return;
    case EventKind::raised: return show_magic(here, colours::good);
    case EventKind::saved: here.say("Saved", light::spring); return show_magic(here, light::spring);
    case EventKind::exit_reached: return show_magic(here, colours::gold);
    case EventKind::rank_gained: here.say("Rank up!", colours::gold); return show_magic(here, colours::gold);
    default: return;
    }
}

void show_enemy_event(const Emitter& here, const Event& event) {
    const Emitter chest = here.raised(is_boss(event.enemy) ? 14 : 6);
    switch (event.kind) {
    case EventKind::enemy_strike: return show_enemy_strike(here, event);
    case EventKind::enemy_hit: return show_wound(chest, event);
    case EventKind::enemy_block: return show_sparks(chest.moved(opposite(event.direction), 7), 6);
    case EventKind::enemy_dazed: chest.flash(Fx::burst, colours::gold); return here.scatter(Fx::dust, 6, 2);
    case EventKind::enemy_fall: return show_enemy_fall(here, event);
    case EventKind::enemy_summoned: return show_magic(here, light::magic);
    case EventKind::ward_held: return chest.moved(opposite(event.direction), 7).flash(Fx::burst, light::magic);
    case EventKind::ward_flared: chest.say("Too soon!", colours::bright); return chest.flash(Fx::burst);
    case EventKind::ward_broken: chest.say("Open!", colours::gold); return show_magic(chest, light::magic);
    case EventKind::ward_raised: return chest.drift(Fx::twinkle, 10, 16, light::magic);
    case EventKind::stray_left: return chest.drift(Fx::twinkle, 3, 4, light::stray);
    case EventKind::rock_fell: here.scatter(Fx::dust, 4, 2); return here.debris(Fx::rubble, 5);
    case EventKind::boss_phase:
        chest.emit({.sprite = here.art().effects[Fx::great_burst], .paint = {.tint = light::harm, .scale = 2}});
        chest.debris(Fx::rubble, 8);
        return chest.scatter(Fx::ember, 20, 4);
    default: return;
    }
}

} // namespace

void show_tower_event(const Emitter& here, const World& world, const Event& event) {
    show_tile_event(here, event);
    if (!world.level->objects()) return;
    show_object_event(here, world, event);
    show_enemy_event(here, event);
}

} // namespace two_swords
