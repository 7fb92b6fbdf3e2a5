// Bombs: made from fairies, burning down, and going off.
#include "rules.hpp"

namespace two_swords {
namespace {

// How deep into the blast a point lies: the whole radius at its centre, and 0 outside it or in cover.
Fixed blast_depth(const World& world, const Bomb& bomb, const Place& place, Fixed height = {}) {
    const Fixed radius = blast_radius_of(*world.tuning, bomb);
    const Vec apart = place.at - bomb.place.at;
    if (abs(apart.x) >= radius || abs(apart.y) >= radius) return {};
    const Fixed distance = length(apart, height_between(world, bomb.place, place) + height - bomb.flight.z);
    return distance < radius && in_the_open(world, bomb.place, bomb.flight.z, place, height) ? radius - distance : 0_px;
}

int strength_of(const World& world, const Bomb& bomb) {
    const Tuning& tuning = *world.tuning;
    if (!bomb.flung) return tuning.blast_damage;
    const bool gauntleted = world.hero(bomb.owner.participant().value()).has(Item::gauntlet);
    return tuning.fling_damage + (gauntleted ? tuning.gauntlet_damage : 0);
}

Hit blast_hit(const World& world, const Bomb& bomb, const Place& place, bool direct) {
    const Fixed radius = blast_radius_of(*world.tuning, bomb);
    const Fixed depth = direct ? radius : blast_depth(world, bomb, place);
    return {bomb.owner, Harm::blast, scale(pixels(strength_of(world, bomb)), depth.raw, radius.raw).round(),
            direct ? bomb.flight.direction : main_direction(place.at - bomb.place.at)};
}

void blast_tower(World& world, const Bomb& bomb, Events& events) {
    // A bomb that was thrown into an enemy is a direct hit on it.
    const Enemy* struck = bomb.struck ? enemy_at(world, bomb.place, world.tuning->bomb_size) : nullptr;
    for (Enemy& enemy : world.tower.enemies)
        if (const Hit hit = blast_hit(world, bomb, enemy.body.place, &enemy == struck); hit.damage > 0)
            hurt_enemy(world, enemy, hit, events, wards_broken_by(bomb));
    const auto reaches = [&](const Place& place, Fixed) { return blast_depth(world, bomb, place) > 0_px; };
    strike_switches(world, std::ref(reaches), events);
}

void blast_hero(const World& world, const Bomb& bomb, const Hero& hero, Blows& blows) {
    if (hero.fallen() || spares(world, bomb, hero)) return;
    const bool direct =
        bomb.struck && foes_touching(world, bomb.flight.thrower, bomb.place, world.tuning->bomb_size).has(hero.who);
    const Hit hit = blast_hit(world, bomb, hero.body.place, direct);
    if (hit.damage > 0) blows.strike(hero.who, hit);
    // Like a swing, a fling spares its own hero's chain, and that of a hero whom it meets.
    if (bomb.flung && (direct || bomb.owner == hero.who)) return;

    const auto fairy =
        first_fairy(hero, [&](const Fairy& candidate) { return blast_depth(world, bomb, candidate.place) > 0_px; });
    if (fairy) blows.cut(hero.who, *fairy);
}

void blast_scenery(World& world, const Bomb& bomb, Events& events) {
    // What an enemy's bomb breaks is the hero's to find.
    const Hero& owner = world.hero(bomb.owner.participant().value_or(Participant::one));
    // Walls are broken last, so that each gives cover from the blast that breaks it.
    Pool<Spot, 64> walls;
    for_each_cell(square(bomb.place.at, blast_radius_of(*world.tuning, bomb) * 2), [&](Cell cell) {
        for (Plane plane : every<Plane>()) {
            const Spot spot{cell, plane};
            const Scenery scenery = scenery_at(world, spot);
            const Place place = world.level->place_of(spot);
            if (feature_at(world, spot) == Feature::cracked_wall && blast_depth(world, bomb, place) > 0_px)
                walls.add(spot);
            if ((!is_plant(scenery) && scenery != Scenery::rock) || blast_depth(world, bomb, place) == 0_px) continue;
            if (scenery == Scenery::rock) {
                clear_scenery(world, spot);
                shatter_rock(world, place, owner, events);
            } else {
                cut_plant(world, spot, &owner, events);
            }
        }
    });
    for (Spot wall : walls)
        break_wall(world, wall, events);
}

void explode(World& world, const Bomb& bomb, Blows& blows, Events& events) {
    events.add({.kind = EventKind::blast,
                .place = bomb.place,
                .who = bomb.owner.participant(),
                .amount = blast_radius_of(*world.tuning, bomb).round(),
                .height = bomb.flight.z});
    if (bomb.state == BombState::carried) blows.emptied_hands.set(thrower_of(world, bomb.flight).who);
    for (const Hero& hero : world.heroes)
        blast_hero(world, bomb, hero, blows);
    blast_tower(world, bomb, events);
    blast_scenery(world, bomb, events);
    for (Bomb& other_bomb : world.bombs)
        if (other_bomb.fuse > world.tuning->sympathy_ticks &&
            blast_depth(world, bomb, other_bomb.place, other_bomb.flight.z) > 0_px)
            other_bomb.fuse = world.tuning->sympathy_ticks;
}

// Null if there is no fairy to turn, or no room for another bomb.
Bomb* turn_last_fairy(World& world, Hero& hero) {
    if (hero.chain.empty() || world.bombs.full()) return nullptr;
    const Place place = hero.chain.back().place;
    hero.chain.truncate(hero.chain.size() - 1);
    ++world.fairies_spent;
    return world.bombs.add({.id = ++world.last_id, .place = place, .owner = hero.who});
}

} // namespace

Fixed blast_radius_of(const Tuning& tuning, const Bomb& bomb) {
    return bomb.flung ? tuning.fling_radius : tuning.blast_radius;
}

int make_bomb(World& world, Hero& hero, Events& events) {
    Bomb* bomb = turn_last_fairy(world, hero);
    if (!bomb) return 0;
    bomb->fuse = world.tuning->fuse_ticks;
    bomb->passable_by = heroes_at(world, bomb->place, world.tuning->bomb_size);
    events.add({EventKind::bomb_placed, bomb->place, hero.who});
    return bomb->id;
}

int fling_bomb(World& world, Hero& hero, Events& events) {
    const Tuning& tuning = *world.tuning;
    Bomb* bomb = turn_last_fairy(world, hero);
    if (!bomb) return 0;
    bomb->place = hero.body.place;
    bomb->fuse = tuning.fling_fuse_ticks;
    bomb->state = BombState::flying;
    bomb->flight = {tuning.carry_height / 2, tuning.throw_rise, flinging_speed(tuning, hero), hero.body.facing,
                    hero.who};
    bomb->flung = true;
    hero.tap_window = 0;
    const Ticks saved = hero.has(Item::badge) ? tuning.badge_fling_ticks : 0;
    begin_attack(tuning, hero, Action::toss, std::max(tuning.fling_ticks - saved, 1));
    events.add(event_at(hero, EventKind::fling));
    return bomb->id;
}

void burn_fuses(World& world, Blows& blows, Events& events) {
    for (Bomb& bomb : world.bombs) {
        --bomb.fuse;
        if (!bomb.passable_by.empty())
            bomb.passable_by.bits &= heroes_at(world, bomb.place, world.tuning->bomb_size).bits;
    }
    for (const Bomb& bomb : world.bombs)
        if (bomb.fuse <= 0) explode(world, bomb, blows, events);
    world.bombs.remove_if([](const Bomb& bomb) { return bomb.fuse <= 0; });
}

} // namespace two_swords
