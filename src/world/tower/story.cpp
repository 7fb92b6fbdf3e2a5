// Talking to npcs and opening chests. The rules only report what is said: whoever shows it holds the world meanwhile.
#include "tower.hpp"

namespace two_swords {
namespace {

void open_chest(World& world, Fixture& chest, Participant opener, Events& events) {
    turn(world, chest, true);
    mark_done(world, chest.object, events);
    world.tower.score += world.tuning->chest_score;
    events.add(event_at(world, chest, EventKind::chest_opened, opener));
    if (object_of(world, chest).secret) {
        world.tower.score += world.tuning->secret_score;
        events.add(event_at(world, chest, EventKind::secret_found, opener));
    }
    give_reward(world, chest, opener, events);
    say(world, chest, EventKind::talk, Saying::text, opener, events);
}

void talk_to(World& world, Fixture& npc, Participant who, Events& events) {
    const FloorObject& object = object_of(world, npc);
    set_flag(world, object.asks, events);
    if (world.tower.done[npc.object]) return say(world, npc, EventKind::talk, Saying::after, who, events);
    if (!need_is_met(world, object)) return say(world, npc, EventKind::talk, Saying::text, who, events);
    say(world, npc, EventKind::talk, Saying::thanks, who, events);
    mark_done(world, npc.object, events);
    give_reward(world, npc, who, events);
    npc.present = !object.leaves;
    npc.since = world.tick;
}

bool is_shut_chest(const World& world, const Fixture& fixture) {
    return object_of(world, fixture).kind == ObjectKind::chest && fixture.present && !fixture.on;
}

void address_fixture_ahead(World& world, Hero& hero, Events& events) {
    for (Fixture& fixture : world.tower.fixtures) {
        if (!fixture.present || !is_ahead(world, hero, fixture, hero.buttons.steering().value_or(hero.body.facing)))
            continue;
        const ObjectKind kind = object_of(world, fixture).kind;
        if (kind == ObjectKind::npc)
            talk_to(world, fixture, hero.who, events);
        else if (kind == ObjectKind::ware)
            buy_ware(world, hero, fixture, events);
        else if (is_shut_chest(world, fixture))
            open_chest(world, fixture, hero.who, events);
        else
            continue;
        hero.buttons.pressed.set(Button::attack, false);
        hero.buttons.waiting[Button::attack] = 0;
        return;
    }
}

} // namespace

void say(const World& world, const Fixture& fixture, EventKind kind, Saying saying, Participant hearer,
         Events& events) {
    Event event = event_at(world, fixture, kind, hearer);
    event.amount = static_cast<int>(saying);
    if (!object_of(world, fixture).sayings[saying].empty()) events.add(event);
}

void work_chest(World& world, Fixture& chest, Events& events) {
    for (const Hero& hero : world.heroes)
        if (is_shut_chest(world, chest) && is_walked_into(world, hero, chest))
            open_chest(world, chest, hero.who, events);
}

void address_fixtures(World& world, Events& events) {
    for (Hero& hero : world.heroes)
        if (hero.buttons.pressed.has(Button::attack) && hero.action == Action::free && hero.load == Load::none)
            address_fixture_ahead(world, hero, events);
}

} // namespace two_swords
