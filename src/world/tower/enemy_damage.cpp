// What blows do to enemies, by the duel's rules for shields, flanks and knockback, and what their falls earn.
#include "tower.hpp"

namespace two_swords {
namespace {

bool pierces_shell(Harm harm) {
    return harm == Harm::blast || harm == Harm::rock || harm == Harm::fire || harm == Harm::burning_arrow;
}

void knock_enemy(const World& world, Enemy& enemy, const Hit& hit) {
    const auto wielder = is_sword(hit.harm) ? hit.attacker.participant() : std::nullopt;
    const int dealt = wielder ? world.gift_of(world.hero(*wielder)).knock_dealt_percent : 100;
    take_stance(enemy, EnemyStance::hurt, world.tuning->stun_ticks);
    enemy.body.safety = world.tuning->enemy_safety_ticks;
    enemy.knocked_toward = hit.travel.value_or(opposite(enemy.body.facing));
    enemy.knocked = scale(world.tuning->knockback, dealt, 100);
}

// A boss is not stunned, and so has a hero's safety instead, which two climbers share between them.
void anger_boss(World& world, Enemy& boss, Events& events) {
    Body& body = boss.body;
    body.safety = world.tuning->safety_ticks / world.heroes.size();
    const int phase = (body.max_health - body.health) * boss_phases / body.max_health;
    if (phase != boss.phase && body.health > 0) begin_phase(world, boss, phase, events);
}

// No blow takes a warded boss past the end of its phase, so that each ward has to be broken.
int most_to_lose(const World& world, const Enemy& enemy) {
    const Body& body = enemy.body;
    if (!is_boss(enemy.kind) || !ward_worn(world, enemy)) return body.health;
    return std::max(body.health - body.max_health * (boss_phases - 1 - enemy.phase) / boss_phases, 1);
}

void report_blow(const Enemy& enemy, EventKind kind, const Hit& hit, int amount, Events& events) {
    Event event = event_at(enemy, kind, amount);
    event.direction = hit.travel.value_or(opposite(enemy.body.facing));
    event.harm = hit.harm;
    event.severe = kind == EventKind::enemy_hit && amount > 0 && is_from_behind(enemy.body, hit);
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
        LootWeights weights = loot_weights(tuning, LootTable::bush, &world.hero(enemy.quarry));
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

bool hurt_enemy(World& world, Enemy& enemy, const Hit& hit, Events& events, Wards means) {
    Body& body = enemy.body;
    means = means | wards_broken_by(world, hit);
    break_ward(world, enemy, means, events);
    if (const auto ward = ward_of(world, enemy)) {
        if (hit.attacker.participant() && hit.harm != Harm::fire)
            report_blow(enemy, means.has(*ward) ? EventKind::ward_flared : EventKind::ward_held, hit,
                        static_cast<int>(*ward), events);
        return false;
    }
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
    const int lost = std::min(damage_to(*world.tuning, body, hit), most_to_lose(world, enemy));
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
