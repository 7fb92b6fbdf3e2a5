// Enemies: what each kind does, and the round of stances that all of them go through.
#include "tower.hpp"

#include <span>

namespace two_swords {
namespace {

const Repertoire& repertoire(const World& world, const Enemy& enemy) {
    const EnemyRow& row = ways_of(world, enemy);
    if (!row.boss || enemy.phase == 0) return row.moves;
    return enemy.phase == 1 ? row.boss->angered : row.boss->cornered;
}

// A boss grows quicker with each phase.
Ticks hastened(const World& world, const Enemy& enemy, Ticks ticks) {
    return ticks - ticks * world.tuning->boss_haste_percent * enemy.phase / (2 * 100);
}

// Every other move of a boss is the one that gives a chance to break its ward, if that takes one.
EnemyMove next_move(const World& world, const Enemy& enemy) {
    const auto ward = is_boss(enemy.kind) ? ward_worn(world, enemy) : std::nullopt;
    const auto opening = ward ? row_of(*ward).opening : std::nullopt;
    if (!opening) return repertoire(world, enemy).after(enemy.moves_made);
    return enemy.moves_made % 2 == 0 ? *opening : repertoire(world, enemy).after(enemy.moves_made / 2 + 1);
}

void take_rest(const World& world, Enemy& enemy) {
    const Ticks rest = hastened(world, enemy, breed_of(world, enemy).rest);
    enemy.move = next_move(world, enemy);
    take_stance(enemy, EnemyStance::roam, is_pair(world) ? rest * world.tuning->pair_rest_percent / 100 : rest);
}

bool is_warded_boss(const World& world, const Enemy& enemy) {
    return is_boss(enemy.kind) && enemy.object && floor_of(world).objects[*enemy.object].wards.back();
}

Ticks wind_up_length(const World& world, const Enemy& enemy) {
    const bool is_heavy = enemy.move == EnemyMove::stomp || enemy.move == EnemyMove::rockfall;
    const Ticks least = is_warded_boss(world, enemy) ? world.tuning->ward_wind_up_ticks : 0;
    return std::max(hastened(world, enemy, breed_of(world, enemy).wind_up), least) +
           (is_heavy ? world.tuning->heavy_wind_up_ticks : 0);
}

// One that is posted or has a shell is part of a puzzle, whose means may be counted out for it.
int full_health(const World& world, const Enemy& enemy) {
    int health = breed_of(world, enemy).health;
    if (is_warded_boss(world, enemy)) health = std::max(health * world.tuning->ward_health_percent / 100, 1);
    const bool is_scaled = is_pair(world) && !enemy.posted && !ways_of(world, enemy).shell;
    return is_scaled ? std::max(health * world.tuning->pair_health_percent / 100, 1) : health;
}

void look_for_opening(World& world, Enemy& enemy, Events& events) {
    choose_quarry(world, enemy);
    const Ticks waited = enemy.stance_age - enemy.stance_length;
    if (waited >= 0 && sees_hero(world, enemy) && take_aim(world, enemy)) {
        ++enemy.moves_made;
        wind_up(world, enemy, events);
    } else if (waited > world.tuning->boss_patience_ticks && (is_boss(enemy.kind) || enemy.new_kind)) {
        ++enemy.moves_made;
        enemy.flare = 0; // Whoever has kept out of its way for so long has earned their turn.
        take_rest(world, enemy);
    } else {
        roam(world, enemy);
    }
}

void act(World& world, Enemy& enemy, Blows& blows, Events& events) {
    const bool time_is_up = ++enemy.stance_age >= enemy.stance_length;
    if (enemy.stance == EnemyStance::roam) return look_for_opening(world, enemy, events);
    if (enemy.stance == EnemyStance::wind_up) {
        if (!time_is_up) return;
        take_stance(enemy, EnemyStance::strike, strike_length(world, enemy));
        events.add(event_at(enemy, EventKind::enemy_strike, static_cast<int>(enemy.move)));
    } else if (enemy.stance != EnemyStance::strike) {
        if (time_is_up) take_rest(world, enemy);
        return;
    }
    const bool goes_on = enemy.stance_age < enemy.stance_length && strike(world, enemy, blows, events);
    if (!goes_on && enemy.move != EnemyMove::blink) enemy.flare = std::max(enemy.flare - 1, 0);
    if (goes_on || enemy.stance == EnemyStance::dazed) return;
    // A blink is only a way to get into place, so the next move follows at once.
    if (enemy.move != EnemyMove::blink) return take_stance(enemy, EnemyStance::recover, breed_of(world, enemy).recover);
    take_rest(world, enemy);
    enemy.stance_length = 0;
}

void be_moved(const World& world, Enemy& enemy) {
    if (enemy.knocked > 0_px) {
        const Fixed distance = std::min({enemy.knocked, world.tuning->knockback_speed, lattice});
        const bool moved = shift_enemy(world, enemy, toward(enemy.knocked_toward, distance), false);
        enemy.knocked = moved ? enemy.knocked - distance : 0_px;
    }
    if (!ways_of(world, enemy).floats && !is_boss(enemy.kind))
        slide_along(world, enemy.body.place, world.tuning->hero_size);
}

} // namespace

const Breed& breed_of(const World& world, const Enemy& enemy) {
    return enemy.new_kind ? world.tuning->new_enemies[*enemy.new_kind].breed : world.tuning->enemies[enemy.kind];
}

const EnemyRow& ways_of(const World& world, const Enemy& enemy) {
    return enemy.new_kind ? world.tuning->new_enemies[*enemy.new_kind].ways : row_of(enemy.kind);
}

Enemy* add_enemy(World& world, EnemyKind kind, const Place& place, std::optional<int> new_kind) {
    Enemy* enemy =
        world.tower.enemies.add({.id = ++world.last_id, .kind = kind, .new_kind = new_kind, .body = {place}});
    if (!enemy) return nullptr;
    enemy->body.health = enemy->body.max_health = full_health(world, *enemy);
    take_rest(world, *enemy);
    return enemy;
}

void spawn_enemies(World& world) {
    const std::vector<FloorObject>& objects = floor_of(world).objects;
    const auto is_here = [&](const FloorObject& object) {
        return object.kind == ObjectKind::enemy && object.memo.room == world.tower.room;
    };
    for (int index = 0; index < std::ssize(objects); ++index) {
        const FloorObject& object = objects[index];
        if (!is_here(object) || (is_boss(object.enemy) && world.tower.done[index])) continue;
        const auto new_kind = world.tuning->find_new_enemy(object.new_enemy);
        const EnemyKind kind = new_kind ? world.tuning->new_enemies[*new_kind].base : object.enemy;
        Enemy* enemy = add_enemy(world, kind, world.level->place_of(object.spot), new_kind);
        if (!enemy) return;
        enemy->object = index;
        enemy->body.facing = object.facing;
        enemy->spirit = object.spirit;
        enemy->posted = object.posted;
        enemy->body.health = enemy->body.max_health = full_health(world, *enemy);
        enemy->move = next_move(world, *enemy);
        enemy->next_turn = breed_of(world, *enemy).wind_up;
    }
}

void take_stance(Enemy& enemy, EnemyStance stance, Ticks length) {
    enemy.stance = stance;
    enemy.stance_age = 0;
    enemy.stance_length = length;
}

void wind_up(const World& world, Enemy& enemy, Events& events) {
    take_stance(enemy, EnemyStance::wind_up, wind_up_length(world, enemy));
    events.add(event_at(enemy, EventKind::enemy_wind_up, static_cast<int>(enemy.move)));
}

void daze(const World& world, Enemy& enemy, Events& events) {
    take_stance(enemy, EnemyStance::dazed, world.tuning->daze_ticks);
    events.add(event_at(enemy, EventKind::enemy_dazed));
}

Event event_at(const Enemy& enemy, EventKind kind, int amount) {
    return {.kind = kind,
            .place = enemy.body.place,
            .amount = amount,
            .direction = enemy.body.facing,
            .enemy = enemy.kind,
            .new_enemy = enemy.new_kind,
            .subject = enemy.id};
}

Box footprint(const World& world, const Enemy& enemy) {
    return square(enemy.body.place.at, breed_of(world, enemy).size);
}

bool is_shielding(const World& world, const Enemy& enemy) {
    const bool closing_in = enemy.move == EnemyMove::slash || enemy.move == EnemyMove::charge;
    return ways_of(world, enemy).shield &&
           (enemy.stance == EnemyStance::roam || (enemy.stance == EnemyStance::wind_up && closing_in));
}

const Enemy* find_boss(const World& world) {
    for (const Enemy& enemy : world.tower.enemies)
        if (is_boss(enemy.kind)) return &enemy;
    return nullptr;
}

void move_enemies(World& world, Blows& blows, Events& events) {
    // Those summoned in this tick join the end of the list, and first act in the next.
    for (Enemy& enemy : world.tower.enemies) {
        const Vec before = enemy.body.place.at;
        enemy.body.safety = std::max(enemy.body.safety - 1, 0);
        tend_ward(world, enemy, events);
        be_moved(world, enemy);
        act(world, enemy, blows, events);
        enemy.pace = length(enemy.body.place.at - before);
    }
}

} // namespace two_swords
