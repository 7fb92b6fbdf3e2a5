// What blows do to enemies, by the duel's rules for shields, flanks and knockback, and what their falls earn.
#include "tower.hpp"

namespace two_swords {
namespace {

constexpr int boss_phases = 3;

bool pierces_shell(Harm harm) {
    return harm == Harm::blast || harm == Harm::rock || harm == Harm::fire || harm == Harm::burning_arrow;
}

void knock_enemy(const World& world, Enemy& enemy, const Hit& hit) {
    const int dealt = is_sword(hit.harm) ? world.gift_of(climber(world)).knock_dealt_percent : 100;
    take_stance(enemy, EnemyStance::hurt, world.tuning->stun_ticks);
    enemy.body.safety = world.tuning->enemy_safety_ticks;
    enemy.knocked_toward = hit.travel.value_or(opposite(enemy.body.facing));
    enemy.knocked = scale(world.tuning->knockback, dealt, 100);
}

// A boss is not stunned, and so has a hero's safety instead.
void anger_boss(const World& world, Enemy& boss, Events& events) {
    Body& body = boss.body;
    body.safety = world.tuning->safety_ticks;
    const int phase = (body.max_health - body.health) * boss_phases / body.max_health;
    if (phase == boss.phase || body.health == 0) return;
    boss.phase = phase;
    boss.moves_made = 0;
    take_stance(boss, EnemyStance::hurt, world.tuning->safety_ticks);
    events.add(event_at(boss, EventKind::boss_phase, phase));
}

void report_blow(const Enemy& enemy, EventKind kind, const Hit& hit, int lost, Events& events) {
    Event event = event_at(enemy, kind, lost);
    event.direction = hit.travel.value_or(opposite(enemy.body.facing));
    event.harm = hit.harm;
    event.severe = lost > 0 && is_from_behind(enemy.body, hit);
    events.add(event);
}

void suffer_ground(World& world, Enemy& enemy, Events& events) {
    if (ways_of(world, enemy).floats || is_boss(enemy.kind)) return;
    if (is_over_pit(world, enemy.body.place)) {
        enemy.body.health = 0;
        events.add({EventKind::swallowed, enemy.body.place});
        return;
    }
    Flames hazards = flames_on(world, enemy.body);
    if (const auto hit = spikes_under(world, enemy.body); hit && !ways_of(world, enemy).shell) hazards.add(*hit);
    if (!hazards.empty()) hurt_enemy(world, enemy, hazards[0], events);
}

void reward_fall(World& world, const Enemy& enemy, Events& events) {
    const Tuning& tuning = *world.tuning;
    const Breed& breed = breed_of(world, enemy);
    const int experience = enemy.object ? breed.experience : 0;
    events.add(event_at(enemy, EventKind::enemy_fall, experience));
    if (world.random.chance(tuning.enemy_drop_percent)) {
        // Never empty-handed, and never a spirit: that would punish winning.
        LootWeights weights = loot_weights(tuning, LootTable::bush, &climber(world));
        for (Loot loot : every<Loot>())
            if (loot == Loot::nothing || is_spirit(loot)) weights[loot] = 0;
        drop_loot(world, enemy.body.place, weights, events);
    }
    if (!enemy.object) return;
    world.tower.score += breed.score;
    if (is_boss(enemy.kind)) world.tower.done.set(*enemy.object);
    set_flag(world, floor_of(world).objects[*enemy.object].sets, events);
    earn_experience(world, experience, events);
}

} // namespace

bool hurt_enemy(World& world, Enemy& enemy, const Hit& hit, Events& events) {
    Body& body = enemy.body;
    if (is_shielding(world, enemy) && hit.travel == opposite(body.facing) && is_blockable(hit.harm)) {
        report_blow(enemy, EventKind::enemy_block, hit, 0, events);
        return false;
    }
    if (body.safety > 0 || body.health == 0) return true;
    if (ways_of(world, enemy).shell && !pierces_shell(hit.harm)) {
        report_blow(enemy, EventKind::enemy_block, hit, 0, events);
        knock_enemy(world, enemy, hit);
        return true;
    }
    const int lost = std::min(damage_to(*world.tuning, body, hit), body.health);
    body.health -= lost;
    report_blow(enemy, EventKind::enemy_hit, hit, lost, events);
    is_boss(enemy.kind) ? anger_boss(world, enemy, events) : knock_enemy(world, enemy, hit);
    return true;
}

Enemy* enemy_at(World& world, const Place& place, Fixed size) {
    for (Enemy& enemy : world.tower.enemies)
        if (share_plane(enemy.body.place, place) && overlap(footprint(world, enemy), square(place.at, size)))
            return &enemy;
    return nullptr;
}

void fell_enemies(World& world, Events& events) {
    Enemies& enemies = world.tower.enemies;
    for (Enemy& enemy : enemies)
        suffer_ground(world, enemy, events);
    const auto is_standing_boss = [](const Enemy& enemy) { return is_boss(enemy.kind) && enemy.body.health > 0; };
    const bool routed = find_boss(world) && std::ranges::none_of(enemies, is_standing_boss);
    enemies.remove_if([&](const Enemy& enemy) {
        if (enemy.body.health > 0 && !routed) return false;
        reward_fall(world, enemy, events);
        return true;
    });
    if (!routed) return;
    const auto is_theirs = [](const auto& thing) { return thing.owner.is_enemy(); };
    world.shots.remove_if(is_theirs);
    world.bombs.remove_if([&](const Bomb& bomb) { return is_theirs(bomb) && bomb.state != BombState::carried; });
}

} // namespace two_swords
