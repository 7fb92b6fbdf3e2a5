// Doors. One whose need has been met is open for good, unless it `shuts`; any other is open only while something is
// passing through.
#include "tower.hpp"

namespace two_swords {
namespace {

bool can_unlock(const World& world, const FloorObject& door) {
    return door.need == Need::key && world.tower.keys > 0 && flags_are_set(world, door);
}

void unlock(World& world, const Fixture& door, Events& events) {
    --world.tower.keys;
    mark_done(world, door.object, events);
}

bool lets_through(const World& world, const FloorObject& door, Direction way) {
    return door.need == Need::one_way && door.facing == way && flags_are_set(world, door);
}

} // namespace

void swing_door(World& world, Fixture& door, bool open, Events& events) {
    if (door.on == open) return;
    turn(world, door, open);
    door.solid = door.opaque = !open;
    if (!open) forget_trails_through(world, door.spot);
    events.add(event_at(world, door, open ? EventKind::door_opened : EventKind::door_shut));
}

void work_door(World& world, Fixture& door, Events& events) {
    const FloorObject& object = object_of(world, door);
    Participants newcomers;
    bool passing = false;
    for (const Hero& hero : world.heroes) {
        const bool pushes = is_walked_into(world, hero, door);
        newcomers.set(hero.who, feel_touch(door, hero.who, pushes));
        if (pushes && !world.tower.done[door.object] && can_unlock(world, object)) unlock(world, door, events);
        passing = passing || (pushes && lets_through(world, object, hero.body.facing));
    }
    if (!world.tower.done[door.object] && need_is_met(world, object)) {
        passing = true;
        if (!object.shuts) world.tower.done.set(door.object);
    }
    if (passing) set_flag(world, object.sets, events);
    swing_door(world, door, world.tower.done[door.object] || passing || (door.on && is_occupied(world, door.spot)),
               events);
    if (const auto who = first_of(newcomers); who && !door.on)
        events.add(event_at(world, door, EventKind::door_refused, *who));
}

bool door_admits(const World& world, const Fixture& door, Direction way) {
    const FloorObject& object = object_of(world, door);
    if (object.kind != ObjectKind::door) return false;
    if (object.need == Need::fairies) return need_is_met(world, object);
    return can_unlock(world, object) || lets_through(world, object, way) ||
           (object.need == Need::cleared && flags_are_set(world, object));
}

void pass_through_door(World& world, Fixture& door, Events& events) {
    const FloorObject& object = object_of(world, door);
    if (can_unlock(world, object)) unlock(world, door, events);
    if (object.need == Need::one_way) set_flag(world, object.sets, events);
    swing_door(world, door, true, events);
}

} // namespace two_swords
