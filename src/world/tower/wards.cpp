// Wards: what breaks each, and how a boss's comes back.
#include "tower.hpp"

namespace two_swords {
namespace {

// Under rules that have no fling, or no blade that grows so far, it is the nearest that can still be broken.
std::optional<Ward> as_the_rules_allow(const Tuning& tuning, std::optional<Ward> ward) {
    if (ward == Ward::fling && tuning.fling_speed == 0_px) return Ward::bomb;
    if (ward == Ward::blade && tuning.blade_ranks < tuning.ward_blade_rank) return std::nullopt;
    return ward;
}

// What has broken it once must be done afresh, and not before the boss has had its turn: a stomp, to shake off whoever
// is hacking at it, and then one attack of its own. A ward that waits for an attack anyway has no need of that one.
void renew_ward(World& world, Enemy& enemy, Events& events) {
    enemy.exposed = 0;
    const std::optional<Ward> ward = ward_of(world, enemy);
    if (!ward) return;
    events.add(event_at(enemy, EventKind::ward_raised, static_cast<int>(*ward)));
    enemy.flare = row_of(*ward).opening ? 1 : 2;
    enemy.move = EnemyMove::stomp;
    wind_up(world, enemy, events);
    if (ward == Ward::switches) release_switches(world, events);
    if (ward != Ward::torches) return;
    std::erase_if(world.scenery.patches, [&](const Patch& patch) {
        if (patch.condition == Condition::lit) events.add({EventKind::burnt_out, world.level->place_of(patch.spot)});
        return patch.condition == Condition::lit;
    });
}

} // namespace

std::optional<Ward> ward_worn(const World& world, const Enemy& enemy) {
    if (!enemy.object) return std::nullopt;
    return as_the_rules_allow(*world.tuning, floor_of(world).objects[*enemy.object].wards.at(enemy.phase));
}

std::optional<Ward> ward_of(const World& world, const Enemy& enemy) {
    return enemy.exposed == 0 ? ward_worn(world, enemy) : std::nullopt;
}

Wards wards_broken_by(const World& world, const Hit& hit) {
    const auto wielder = is_sword(hit.harm) ? hit.attacker.participant() : std::nullopt;
    Wards wards;
    wards.set(Ward::blade, wielder && world.hero(*wielder).blade_rank >= world.tuning->ward_blade_rank);
    wards.set(Ward::dash, hit.harm == Harm::dash);
    wards.set(Ward::arrow, hit.harm == Harm::arrow || hit.harm == Harm::burning_arrow);
    wards.set(Ward::flame, hit.harm == Harm::burning_arrow || hit.harm == Harm::fire);
    wards.set(Ward::rock, hit.harm == Harm::rock);
    return wards;
}

Wards wards_broken_by(const Bomb& bomb) {
    if (bomb.owner.is_enemy()) return bomb.handled ? Wards::of(Ward::returned, Ward::bomb) : Wards{};
    return Wards::of(bomb.flung ? Ward::fling : Ward::bomb);
}

bool break_ward(const World& world, Enemy& enemy, Wards means, Events& events) {
    const std::optional<Ward> ward = ward_of(world, enemy);
    if (!ward || !means.has(*ward) || enemy.flare > 0) return false;
    const Ticks window = std::max(world.tuning->ward_down_ticks, 1);
    enemy.exposed = is_boss(enemy.kind) ? window : never;
    enemy.body.safety = 0;
    take_stance(enemy, EnemyStance::dazed, window);
    events.add(event_at(enemy, EventKind::ward_broken, static_cast<int>(*ward)));
    return true;
}

void begin_phase(World& world, Enemy& boss, int phase, Events& events) {
    boss.phase = phase;
    boss.moves_made = 0;
    take_stance(boss, EnemyStance::hurt, world.tuning->safety_ticks);
    events.add(event_at(boss, EventKind::boss_phase, phase));
    renew_ward(world, boss, events);
}

std::optional<int> room_for_fairies(const World& world) {
    const Enemy* boss = find_boss(world);
    if (!boss || !ward_worn(world, *boss) || world.tuning->ward_fairies == 0) return std::nullopt;
    return world.tuning->ward_fairies * world.heroes.size() - fairies_led(world) - world.strays.size();
}

void tend_ward(World& world, Enemy& enemy, Events& events) {
    if (enemy.exposed == 1)
        renew_ward(world, enemy, events);
    else if (enemy.exposed > 0 && enemy.exposed != never)
        --enemy.exposed;
    const std::optional<Ward> ward = ward_of(world, enemy);
    if ((ward == Ward::switches && switches_are_on(world, {})) || (ward == Ward::torches && torches_are_lit(world)))
        break_ward(world, enemy, Wards::of(*ward), events);
}

} // namespace two_swords
