// Switches: trodden on, held down by the chain or a rock, or struck.
#include "tower.hpp"

namespace two_swords {
namespace {

bool is_held_down(const World& world, const Fixture& lever, SwitchPress press) {
    if (press == SwitchPress::strike) return false;
    if (press == SwitchPress::rock) return scenery_at(world, lever.spot) == Scenery::rock;
    const auto is_over_it = [&](const Fairy& fairy) { return is_under(lever, fairy.place); };
    return std::ranges::any_of(world.heroes, [&](const Hero& hero) {
        return !hero.fallen() &&
               (is_under(lever, hero.body.place) || (press == SwitchPress::chain && first_fairy(hero, is_over_it)));
    });
}

void flip_switch(World& world, Fixture& lever, bool on, Events& events) {
    if (lever.on != on) events.add(event_at(world, lever, on ? EventKind::switch_on : EventKind::switch_off));
    turn(world, lever, on);
}

void press_switch(World& world, Fixture& lever, Events& events) {
    const FloorObject& object = object_of(world, lever);
    flip_switch(world, lever, true, events);
    if (object.timer > 0) lever.since = world.tick;
    set_flag(world, object.sets, events);
    // Its flag stays set, so it may as well be seen to stay on.
    if (object.sets && stays_on(object) && object.timer == 0) world.tower.done.set(lever.object);
}

} // namespace

void work_switch(World& world, Fixture& lever, Events& events) {
    const FloorObject& object = object_of(world, lever);
    if (is_held_down(world, lever, object.press))
        press_switch(world, lever, events);
    else if (!stays_on(object) || (object.timer > 0 && world.tick - lever.since >= object.timer))
        flip_switch(world, lever, false, events);
}

void release_switches(World& world, Events& events) {
    for (Fixture& fixture : world.tower.fixtures)
        if (object_of(world, fixture).kind == ObjectKind::lever && !world.tower.done[fixture.object])
            flip_switch(world, fixture, false, events);
}

bool strike_switches(World& world, const Reach& reaches, Events& events) {
    bool struck = false;
    for (Fixture& fixture : world.tower.fixtures) {
        const FloorObject& object = object_of(world, fixture);
        if (object.kind != ObjectKind::lever || object.press != SwitchPress::strike ||
            !reaches(world.level->place_of(fixture.spot), world.tuning->crystal_size))
            continue;
        press_switch(world, fixture, events);
        struck = true;
    }
    return struck;
}

} // namespace two_swords
