// The enemies' moves: when each can be made, and what its strike does.
#include "tower.hpp"

namespace two_swords {
namespace {

// The way to the quarry, if it is within `reach` that way and `leeway` to either side.
std::optional<Direction> line_on(const World& world, const Enemy& enemy, Fixed reach, Fixed leeway) {
    const Place quarry = quarry_of(world, enemy);
    const Place& place = enemy.body.place;
    const Vec apart = quarry.at - place.at;
    const Direction way = main_direction(apart).value_or(enemy.body.facing);
    if (along(apart, way) > reach || abs(along(apart, across(way))) > leeway) return std::nullopt;
    if (enemy.move == EnemyMove::lob)
        return place.touches(quarry.plane) || place.plane == Plane::upper ? std::optional{way} : std::nullopt;
    return share_plane(place, quarry) && in_the_open(world, place, {}, quarry) ? std::optional{way} : std::nullopt;
}

// A few cells from the hero in a straight line, on ground that they could walk along.
std::optional<Vec> find_blink(World& world, const Enemy& enemy) {
    const Place& hero = world.hero(enemy.quarry).body.place;
    const auto way = static_cast<Direction>(world.random.below(4));
    Spot spot{cell_of(hero.at), hero.plane};
    const int blink_cells = world.tuning->blink_cells;
    int cells = 0;
    for (; cells < blink_cells; ++cells) {
        const auto next = walk_from(*world.level, spot, way);
        if (!next || next->plane != enemy.body.place.plane || feature_at(world, *next) != Feature::none ||
            !can_stand(world, world.level->place_of(*next), world.tuning->hero_size))
            break;
        spot = *next;
    }
    return cells >= blink_cells - 1 && !is_occupied(world, spot) ? std::optional{centre_of(spot.cell)} : std::nullopt;
}

std::optional<Direction> way_to_attack(const World& world, const Enemy& enemy) {
    const Fixed reach = breed_of(world, enemy).reach;
    const Fixed lane = pixels(tile_size / 2);
    switch (enemy.move) {
    case EnemyMove::slash: {
        const auto way = line_on(world, enemy, blade_reach(world, enemy) + lattice, lane * 2);
        return way == enemy.body.facing ? way : std::nullopt;
    }
    case EnemyMove::lob:
    case EnemyMove::volley: return line_on(world, enemy, reach, lane * 3);
    case EnemyMove::haunt: return line_on(world, enemy, reach, reach);
    case EnemyMove::stomp: return line_on(world, enemy, world.tuning->stomp_radius, world.tuning->stomp_radius);
    case EnemyMove::rockfall:
    case EnemyMove::blink:
    case EnemyMove::summon: return enemy.body.facing;
    default: return line_on(world, enemy, reach, lane);
    }
}

// Whether something of that size is against its front.
bool is_against(const World& world, const Enemy& enemy, const Place& place, Fixed size) {
    const Breed& breed = breed_of(world, enemy);
    const Box front = square(enemy.body.place.at + toward(enemy.body.facing, breed.rush), breed.size);
    return share_plane(enemy.body.place, place) && overlap(front, square(place.at, size));
}

// Returns whether it has run into anybody.
bool run_into_heroes(const World& world, const Enemy& enemy, Harm harm, Blows& blows) {
    bool met = false;
    for (const Hero& hero : world.heroes) {
        if (hero.fallen() || !is_against(world, enemy, hero.body.place, world.tuning->hero_size)) continue;
        blows.strike(hero.who, blow_of(world, enemy, harm));
        met = true;
    }
    return met;
}

std::optional<int> fairy_against(const World& world, const Enemy& enemy, const Hero& hero) {
    return first_fairy(
        hero, [&](const Fairy& fairy) { return is_against(world, enemy, fairy.place, world.tuning->fairy_size); });
}

bool lunge(const World& world, Enemy& enemy, Blows& blows) {
    return !run_into_heroes(world, enemy, Harm::touch, blows) &&
           shift_enemy(world, enemy, toward(enemy.body.facing, breed_of(world, enemy).rush), true);
}

bool snip(const World& world, Enemy& enemy, Blows& blows) {
    bool has_cut = false;
    for (const Hero& hero : world.heroes) {
        const auto fairy = fairy_against(world, enemy, hero);
        if (fairy) blows.cut(hero.who, *fairy);
        has_cut = has_cut || fairy;
    }
    return !has_cut && lunge(world, enemy, blows);
}

bool charge(const World& world, Enemy& enemy, Blows& blows, Events& events) {
    if (run_into_heroes(world, enemy, Harm::dash, blows)) return false;
    if (shift_enemy(world, enemy, toward(enemy.body.facing, breed_of(world, enemy).rush), is_boss(enemy.kind)))
        return true;
    const auto has_tripped_it = [&](const Hero& hero) { return fairy_against(world, enemy, hero).has_value(); };
    if (std::ranges::none_of(world.heroes, has_tripped_it) || !break_ward(world, enemy, Wards::of(Ward::chain), events))
        daze(world, enemy, events);
    return false;
}

// Any shield dazes a plain swordsman, but only a fresh one breaks the ward of a fencer.
void be_blocked(const World& world, Enemy& enemy, const Hero& blocker, Events& events) {
    if (ward_of(world, enemy) != Ward::parry)
        daze(world, enemy, events);
    else if (is_shield_fresh(*world.tuning, blocker) || world.tuning->fresh_shield_ticks == 0)
        break_ward(world, enemy, Wards::of(Ward::parry), events);
    else
        events.add(event_at(enemy, EventKind::ward_held, static_cast<int>(Ward::parry)));
}

// Returns whether the blade has met them.
bool slash_at(const World& world, Enemy& enemy, const Segment& blade, Hero& hero, Blows& blows, Events& events) {
    const Place& place = enemy.body.place;
    if (hero.fallen() || !share_plane(place, hero.body.place) || !in_the_open(world, place, {}, hero.body.place))
        return false;
    const auto parry = blade_of(world, hero);
    if (const auto point = parry ? meeting_point(blade, *parry, world.tuning->clash_gap) : std::nullopt) {
        events.add({EventKind::clash, {*point, place.plane, place.on_stairs}});
        recoil(world, hero, enemy.body.facing, std::nullopt);
        return true;
    }
    if (!touches(blade, footprint(world, hero))) return false;
    blows.strike(hero.who, blow_of(world, enemy, Harm::swing));
    if (shield_faces(hero, enemy.body.facing)) be_blocked(world, enemy, hero, events);
    return true;
}

bool slash(World& world, Enemy& enemy, Blows& blows, Events& events) {
    const auto blade = blade_of(world, enemy);
    bool met = false;
    for (Hero& hero : world.heroes)
        met = (blade && slash_at(world, enemy, *blade, hero, blows, events)) || met;
    return !met;
}

bool haunt(World& world, Enemy& enemy, Blows& blows, Events& events) {
    const Breed& breed = breed_of(world, enemy);
    bool met = false;
    for (Hero& hero : world.heroes) {
        if (!touches_hero(world, hero, enemy.body.place, breed.size + breed.rush * 2)) continue;
        blows.strike(hero.who, blow_of(world, enemy, Harm::touch));
        if (hero.body.safety == 0 && !shield_faces(hero, enemy.body.facing) && !hero.has(enemy.spirit))
            add_status(*world.tuning, hero, enemy.spirit, events);
        met = true;
    }
    if (met) return false;
    const Vec apart = enemy.aim - enemy.body.place.at;
    const Fixed distance = length(apart);
    return distance > breed.rush && shift_enemy(world, enemy, scale(apart, breed.rush.raw, distance.raw), true);
}

void loose_arrow(World& world, const Enemy& enemy, Fixed aside) {
    Place place = enemy.body.place;
    place.at = place.at + toward(across(enemy.body.facing), aside);
    if (can_fly(world, place, world.tuning->arrow_size))
        add_newest(world, world.shots,
                   {++world.last_id, place, enemy.body.facing, Owner::enemy(), world.tuning->arrow_range});
}

void lob(World& world, const Enemy& enemy) {
    const Tuning& tuning = *world.tuning;
    Ticks aloft = 0;
    for (Fixed z = tuning.carry_height, rise = tuning.throw_rise; z > 0_px; rise -= Fixed{tuning.gravity}, ++aloft)
        z += rise;
    const Fixed speed = along(enemy.aim - enemy.body.place.at, enemy.body.facing) / std::max(aloft, 1);
    world.bombs.add({.id = ++world.last_id,
                     .place = enemy.body.place,
                     .owner = Owner::enemy(),
                     .fuse = tuning.enemy_fuse_ticks,
                     .state = BombState::flying,
                     .flight = {tuning.carry_height, tuning.throw_rise, speed, enemy.body.facing, Owner::enemy()}});
}

void summon(World& world, const Enemy& summoner, Events& events) {
    if (std::ranges::count(world.tower.enemies, std::optional<int>{}, &Enemy::object) >= world.tuning->summon_limit)
        return;
    const std::optional<BossRow>& boss = ways_of(world, summoner).boss;
    Enemy* minion = add_enemy(world, boss ? boss->minion : EnemyKind::wisp, summoner.body.place);
    if (!minion) return;
    minion->spirit = world.random.chance(50) ? Status::cursed : Status::jinxed;
    events.add(event_at(*minion, EventKind::enemy_summoned));
}

} // namespace

Fixed blade_reach(const World& world, const Enemy& enemy) {
    return world.tuning->swing_reach + (breed_of(world, enemy).size - world.tuning->hero_size) / 2;
}

Hit blow_of(const World& world, const Enemy& enemy, Harm harm) {
    return {Owner{}, harm, breed_of(world, enemy).damage, enemy.body.facing};
}

std::optional<Segment> blade_of(const World& world, const Enemy& enemy) {
    if (enemy.stance != EnemyStance::strike || enemy.move != EnemyMove::slash) return std::nullopt;
    return swung_blade(*world.tuning, enemy.body, enemy.stance_age, blade_reach(world, enemy));
}

bool take_aim(World& world, Enemy& enemy) {
    const auto way = way_to_attack(world, enemy);
    if (!way) return false;
    const Vec at = enemy.body.place.at;
    std::optional<Vec> aim = quarry_of(world, enemy).at;
    if (enemy.move == EnemyMove::lob) aim = at + toward(*way, along(*aim - at, *way));
    if (enemy.move == EnemyMove::blink) aim = find_blink(world, enemy);
    if (!aim) return false;
    enemy.aim = *aim;
    enemy.body.facing = *way;
    return true;
}

Ticks strike_length(const World& world, const Enemy& enemy) {
    switch (enemy.move) {
    case EnemyMove::slash: return world.tuning->sweep_ticks;
    case EnemyMove::charge: return world.tuning->charge_ticks;
    case EnemyMove::haunt: return world.tuning->swoop_ticks;
    default: return world.tuning->lunge_ticks;
    }
}

bool strike(World& world, Enemy& enemy, Blows& blows, Events& events) {
    const bool starting = enemy.stance_age == 0;
    switch (enemy.move) {
    case EnemyMove::hop: return lunge(world, enemy, blows);
    case EnemyMove::snip: return snip(world, enemy, blows);
    case EnemyMove::charge: return charge(world, enemy, blows, events);
    case EnemyMove::slash: return slash(world, enemy, blows, events);
    case EnemyMove::haunt: return haunt(world, enemy, blows, events);
    case EnemyMove::shoot:
        if (starting) loose_arrow(world, enemy, 0_px);
        break;
    case EnemyMove::volley:
        for (int lane = -1; starting && lane <= 1; ++lane)
            loose_arrow(world, enemy, pixels(lane * tile_size));
        break;
    case EnemyMove::lob:
        if (starting) lob(world, enemy);
        break;
    case EnemyMove::summon:
        if (starting) summon(world, enemy, events);
        break;
    case EnemyMove::stomp:
        if (starting) stomp(world, enemy, blows);
        break;
    case EnemyMove::rockfall:
        if (starting) bring_down_rocks(world, enemy, blows, events);
        break;
    case EnemyMove::blink:
        if (starting) enemy.body.place = world.level->place_of({cell_of(enemy.aim), enemy.body.place.plane});
        break;
    }
    return true;
}

} // namespace two_swords
