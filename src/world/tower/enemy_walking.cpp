// How enemies get about between attacks. They keep to the middle of a row or column and look no further than the next
// step, so a player can lead them, trap them and wall them off with the chain.
#include "tower.hpp"

#include <tuple>

namespace two_swords {
namespace {

bool nears(const Enemy& enemy, const Place& next, Fixed size, const Place& obstacle) {
    const auto gap = [&](const Place& from) {
        const Vec apart = obstacle.at - from.at;
        return std::max(abs(apart.x), abs(apart.y));
    };
    return share_plane(next, obstacle) && gap(next) < size / 2 && gap(next) < gap(enemy.body.place);
}

bool somebody_in_the_way(const World& world, const Enemy& enemy, const Place& next) {
    const Tuning& tuning = *world.tuning;
    const Fixed size = breed_of(world, enemy).size;
    const bool floats = ways_of(world, enemy).floats;
    const auto is_neared = [&](const Fairy& fairy) {
        return nears(enemy, next, size + tuning.fairy_size, fairy.place);
    };
    for (const Hero& hero : world.heroes) {
        if (!hero.fallen() && nears(enemy, next, size + tuning.hero_size, hero.body.place)) return true;
        if (!floats && first_fairy(hero, is_neared)) return true;
    }
    return !floats && std::ranges::any_of(world.tower.enemies, [&](const Enemy& another) {
        return another.id != enemy.id && !ways_of(world, another).floats &&
               nears(enemy, next, size + breed_of(world, another).size, another.body.place);
    });
}

// Whether the step would put a foot on a pit or spikes that it is not already on.
bool steps_into_danger(const World& world, const Enemy& enemy, const Place& next) {
    const Fixed size = world.tuning->hero_size;
    return any_cell(square(next.at, size), [&](Cell cell) {
        const Feature feature = feature_at(world, {cell, next.plane});
        return (feature == Feature::pit || feature == Feature::spikes) &&
               (!overlap(square(enemy.body.place.at, size), box_of(cell)) ||
                length(centre_of(cell) - next.at) < length(centre_of(cell) - enemy.body.place.at));
    });
}

// Whatever its size to a sword, every enemy fits where a hero does.
bool has_room(const World& world, const Enemy& enemy, const Place& next, bool careful) {
    const Fixed size = world.tuning->hero_size;
    if (ways_of(world, enemy).floats) return can_fly(world, next, size);
    return can_stand(world, next, size) && !(careful && steps_into_danger(world, enemy, next));
}

bool is_open_way(const World& world, const Enemy& enemy, Direction way) {
    const Place& place = enemy.body.place;
    const Vec lane = toward(across(way), along(centre_of(cell_of(place.at)) - place.at, across(way)));
    return has_room(world, enemy, moved_to(*world.level, place, place.at + lane + toward(way, lattice)), true);
}

// The two ways toward the quarry, the longer first.
std::array<Direction, 2> ways_toward(Vec apart) {
    const Direction sideways = apart.x < 0_px ? Direction::left : Direction::right;
    const Direction lengthways = apart.y < 0_px ? Direction::up : Direction::down;
    return abs(apart.x) > abs(apart.y) ? std::array{sideways, lengthways} : std::array{lengthways, sideways};
}

Direction choose_way(World& world, const Enemy& enemy) {
    if (!sees_hero(world, enemy)) return static_cast<Direction>(world.random.below(4));
    const Vec apart = quarry_of(world, enemy).at - enemy.body.place.at;
    auto ways = ways_toward(apart);
    if (enemy.posted) return ways[0];
    const bool keeps_away = enemy.move == EnemyMove::shoot || enemy.move == EnemyMove::lob;
    const bool lined_up = along(apart, ways[1]) <= pixels(tile_size / 2);
    if (keeps_away && length(apart) < world.tuning->comfort_distance && !is_boss(enemy.kind))
        ways = {opposite(ways[0]), opposite(ways[1])};
    else if ((keeps_away || enemy.move == EnemyMove::charge) && !lined_up)
        std::swap(ways[0], ways[1]);

    if (!ways_of(world, enemy).aimless || !world.random.chance(world.tuning->aimless_percent))
        for (Direction way : ways)
            if (is_open_way(world, enemy, way)) return way;
    return static_cast<Direction>(world.random.below(4));
}

bool can_see(const World& world, const Enemy& enemy, const Hero& hero) {
    return !hero.has(Status::vanished) || hero.load != Load::none ||
           overlap(footprint(world, enemy).grown(lattice), footprint(world, hero));
}

// Less is more tempting. A boss takes the two by turns, one that is posted goes for whoever is more in its line, and
// any other for the nearer.
auto temptation_of(const World& world, const Enemy& enemy, const Hero& hero) {
    const Vec apart = hero.body.place.at - enemy.body.place.at;
    const bool out_of_turn =
        is_boss(enemy.kind) && (enemy.moves_made + enemy.moves_made / 2) % 2 != static_cast<int>(hero.who);
    return std::tuple{hero.fallen(),
                      !can_see(world, enemy, hero),
                      !share_plane(hero.body.place, enemy.body.place),
                      out_of_turn,
                      enemy.posted ? std::min(abs(apart.x), abs(apart.y)) : 0_px,
                      length(apart)};
}

} // namespace

bool enemy_in_the_way(const World& world, const Hero& hero, const Place& goal, Direction way) {
    return std::ranges::any_of(world.tower.enemies, [&](const Enemy& enemy) {
        const Place& place = enemy.body.place;
        const Fixed lead = along(place.at - hero.body.place.at, way);
        return !ways_of(world, enemy).floats && share_plane(place, goal) &&
               overlap(footprint(world, enemy), square(goal.at, world.tuning->hero_size)) &&
               lead > abs(along(place.at - hero.body.place.at, across(way))) - lattice && lead > 0_px;
    });
}

bool shift_enemy(const World& world, Enemy& enemy, Vec by, bool careful) {
    const Place next = moved_to(*world.level, enemy.body.place, enemy.body.place.at + by);
    if (!has_room(world, enemy, next, careful) || somebody_in_the_way(world, enemy, next)) return false;
    enemy.body.place = next;
    return true;
}

void choose_quarry(const World& world, Enemy& enemy) {
    for (const Hero& hero : world.heroes)
        if (hero.who != enemy.quarry &&
            temptation_of(world, enemy, hero) < temptation_of(world, enemy, world.hero(enemy.quarry)))
            enemy.quarry = hero.who;
}

bool sees_hero(const World& world, const Enemy& enemy) {
    return can_see(world, enemy, world.hero(enemy.quarry));
}

Place quarry_of(const World& world, const Enemy& enemy) {
    const Hero& hero = world.hero(enemy.quarry);
    const Fairy* nearest = nullptr;
    const auto distance = [&](const Fairy& fairy) { return length(fairy.place.at - enemy.body.place.at); };
    for (const Fairy& fairy : hero.chain)
        if (enemy.move == EnemyMove::snip && fairy.unfurled && (!nearest || distance(fairy) < distance(*nearest)))
            nearest = &fairy;
    return nearest ? nearest->place : hero.body.place;
}

void roam(World& world, Enemy& enemy) {
    const Breed& breed = breed_of(world, enemy);
    // It is as slow to turn as it is to strike.
    if (--enemy.next_turn <= 0) {
        enemy.body.facing = choose_way(world, enemy);
        enemy.next_turn = breed.wind_up;
    }
    if (enemy.posted) return;
    const Direction side = across(enemy.body.facing);
    const Vec at = enemy.body.place.at;
    const Fixed aside = std::clamp(along(centre_of(cell_of(at)) - at, side), -breed.speed, breed.speed);
    if (aside != 0_px) shift_enemy(world, enemy, toward(side, aside), true);
    if (!shift_enemy(world, enemy, toward(enemy.body.facing, breed.speed), true) && !ways_of(world, enemy).shield)
        enemy.next_turn = std::min(enemy.next_turn, breed.wind_up / 4);
}

} // namespace two_swords
