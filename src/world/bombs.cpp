// Bombs: made from fairies, burning down, and going off.
#include "rules.hpp"

namespace two_swords {
namespace {

// How deep into the blast a point lies: the whole radius at its centre, and 0 outside it or in cover.
Fixed blast_depth(const World& world, const Bomb& bomb, const Place& place, Fixed height = {}) {
    const Fixed radius = world.tuning->blast_radius;
    const Vec apart = place.at - bomb.place.at;
    if (abs(apart.x) >= radius || abs(apart.y) >= radius) return {};
    const Fixed distance = length(apart, height_between(world, bomb.place, place) + height - bomb.flight.z);
    return distance < radius && in_the_open(world, bomb.place, bomb.flight.z, place, height) ? radius - distance : 0_px;
}

Hit blast_hit(const World& world, const Bomb& bomb, const Place& place, bool direct) {
    const Tuning& tuning = *world.tuning;
    const Fixed depth = direct ? tuning.blast_radius : blast_depth(world, bomb, place);
    return {bomb.owner, Harm::blast, scale(pixels(tuning.blast_damage), depth.raw, tuning.blast_radius.raw).round(),
            direct ? bomb.flight.direction : main_direction(place.at - bomb.place.at)};
}

void blast_tower(World& world, const Bomb& bomb, Events& events) {
    // A bomb that was thrown into an enemy is a direct hit on it.
    const Enemy* struck = bomb.struck ? enemy_at(world, bomb.place, world.tuning->bomb_size) : nullptr;
    for (Enemy& enemy : world.tower.enemies)
        if (const Hit hit = blast_hit(world, bomb, enemy.body.place, &enemy == struck); hit.damage > 0)
            hurt_enemy(world, enemy, hit, events);
    const auto reaches = [&](const Place& place, Fixed) { return blast_depth(world, bomb, place) > 0_px; };
    strike_switches(world, std::ref(reaches), events);
}

void blast_hero(const World& world, const Bomb& bomb, const Hero& hero, Blows& blows) {
    if (hero.fallen()) return;
    const bool direct =
        bomb.struck && foes_touching(world, bomb.flight.thrower, bomb.place, world.tuning->bomb_size).has(hero.who);
    const Hit hit = blast_hit(world, bomb, hero.body.place, direct);
    if (hit.damage > 0) blows.strike(hero.who, hit);

    const auto fairy =
        first_fairy(hero, [&](const Fairy& candidate) { return blast_depth(world, bomb, candidate.place) > 0_px; });
    if (fairy) blows.cut(hero.who, *fairy);
}

void blast_scenery(World& world, const Bomb& bomb, Events& events) {
    // What an enemy's bomb breaks is the hero's to find.
    const Hero& owner = world.hero(bomb.owner.participant().value_or(Participant::one));
    // Walls are broken last, so that each gives cover from the blast that breaks it.
    Pool<Spot, 64> walls;
    for_each_cell(square(bomb.place.at, world.tuning->blast_radius * 2), [&](Cell cell) {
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
    events.add(
        {.kind = EventKind::blast, .place = bomb.place, .who = bomb.owner.participant(), .height = bomb.flight.z});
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

} // namespace

int make_bomb(World& world, Hero& hero, Events& events) {
    if (hero.chain.empty() || world.bombs.full()) return 0;
    const Place place = hero.chain.back().place;
    hero.chain.truncate(hero.chain.size() - 1);
    ++world.fairies_spent;
    events.add({EventKind::bomb_placed, place, hero.who});
    world.bombs.add({.id = ++world.last_id,
                     .place = place,
                     .owner = hero.who,
                     .fuse = world.tuning->fuse_ticks,
                     .passable_by = heroes_at(world, place, world.tuning->bomb_size)});
    return world.last_id;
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
