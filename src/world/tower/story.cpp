// Talking to npcs and opening chests. The rules only report what is said: whoever shows it holds the world meanwhile.
#include "tower.hpp"

namespace two_swords {
namespace {

void open_chest(World& world, Fixture& chest, Events& events) {
    turn(world, chest, true);
    mark_done(world, chest.object, events);
    world.tower.score += world.tuning->chest_score;
    events.add(event_at(world, chest, EventKind::chest_opened));
    give_reward(world, chest, events);
    say(world, chest, EventKind::talk, Saying::text, events);
}

void talk_to(World& world, Fixture& npc, Events& events) {
    const FloorObject& object = object_of(world, npc);
    set_flag(world, object.asks, events);
    if (world.tower.done[npc.object]) return say(world, npc, EventKind::talk, Saying::after, events);
    if (!need_is_met(world, object)) return say(world, npc, EventKind::talk, Saying::text, events);
    say(world, npc, EventKind::talk, Saying::thanks, events);
    mark_done(world, npc.object, events);
    give_reward(world, npc, events);
    npc.present = !object.leaves;
    npc.since = world.tick;
}

bool is_shut_chest(const World& world, const Fixture& fixture) {
    return object_of(world, fixture).kind == ObjectKind::chest && fixture.present && !fixture.on;
}

} // namespace

void say(const World& world, const Fixture& fixture, EventKind kind, Saying saying, Events& events) {
    Event event = event_at(world, fixture, kind);
    event.amount = static_cast<int>(saying);
    if (!object_of(world, fixture).sayings[saying].empty()) events.add(event);
}

void work_chest(World& world, Fixture& chest, Events& events) {
    if (is_shut_chest(world, chest) && is_walked_into(world, climber(world), chest)) open_chest(world, chest, events);
}

void address_fixtures(World& world, Events& events) {
    Hero& hero = climber(world);
    if (!hero.buttons.pressed.has(Button::attack) || hero.action != Action::free || hero.load != Load::none) return;
    for (Fixture& fixture : world.tower.fixtures) {
        const bool is_npc = object_of(world, fixture).kind == ObjectKind::npc && fixture.present;
        if (!is_npc && !is_shut_chest(world, fixture)) continue;
        if (!is_ahead(world, hero, fixture, hero.buttons.steering().value_or(hero.body.facing))) continue;
        is_npc ? talk_to(world, fixture, events) : open_chest(world, fixture, events);
        hero.buttons.pressed.set(Button::attack, false);
        hero.buttons.waiting[Button::attack] = 0;
        return;
    }
}

} // namespace two_swords
