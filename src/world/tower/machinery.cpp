// An arena's switches, doors and teleporters. Unlike the Tower's they serve every hero, and nothing stays done: a flag
// is set while a switch that sets it is on, and a door is open or a teleporter awake while its need is met.
#include "tower.hpp"

namespace two_swords {
namespace {

// What a fixture asks of everyone is met. What it asks of the hero who comes to it is left to admits().
bool is_powered(const World& world, const FloorObject& object) {
    return object.need == Need::switches ? need_is_met(world, object) : flags_are_set(world, object);
}

bool asks_of_hero(const FloorObject& object) {
    return object.need == Need::fairies || object.need == Need::one_way;
}

bool admits(const FloorObject& object, const Hero& hero) {
    if (object.need == Need::fairies) return hero.chain.size() >= object.fairies;
    return object.need != Need::one_way || hero.body.facing == object.facing;
}

void work_switches(World& world, Events& events) {
    for (Fixture& fixture : world.tower.fixtures)
        if (object_of(world, fixture).kind == ObjectKind::lever) work_switch(world, fixture, events);
    world.tower.flags.reset();
    for (const Fixture& fixture : world.tower.fixtures)
        if (const FloorObject& object = object_of(world, fixture);
            object.kind == ObjectKind::lever && object.sets && fixture.on)
            world.tower.flags.set(*object.sets);
}

void work_gate(World& world, Fixture& door, Events& events) {
    const FloorObject& object = object_of(world, door);
    bool is_let_open = !asks_of_hero(object);
    Participants newcomers;
    for (const Hero& hero : world.heroes) {
        const bool pushes = is_walked_into(world, hero, door);
        newcomers.set(hero.who, feel_touch(door, hero.who, pushes));
        is_let_open = is_let_open || (pushes && admits(object, hero));
    }
    swing_door(world, door, (is_let_open && is_powered(world, object)) || (door.on && is_occupied(world, door.spot)),
               events);
    for (const Hero& hero : world.heroes)
        if (!door.on && newcomers.has(hero.who)) events.add(event_at(world, door, EventKind::door_refused, hero.who));
}

void work_pad(World& world, Fixture& pad, Journeys& journeys) {
    const FloorObject& object = object_of(world, pad);
    turn(world, pad, is_powered(world, object));
    for (const Hero& hero : world.heroes) {
        // `touched` is whoever was set down on it, and has not yet stepped off.
        if (!is_under(pad, hero.body.place))
            pad.touched.set(hero.who, false);
        else if (pad.on && !pad.touched.has(hero.who) && !hero.fallen() && admits(object, hero))
            journeys[hero.who] = object.to;
    }
}

// Another hero or their chain is there, or bound there too: no seat wins ties.
bool is_contested(const World& world, const Hero& traveller, const Journeys& journeys) {
    const int to = journeys[traveller.who].value();
    const Place arrival = world.level->place_of(world.tower.fixtures[to].spot);
    const Box room = box_of(world.tower.fixtures[to].spot.cell);
    const auto is_in_the_way = [&](const Fairy& fairy) {
        return share_plane(fairy.place, arrival) && overlap(square(fairy.place.at, world.tuning->fairy_size), room);
    };
    return std::ranges::any_of(world.heroes, [&](const Hero& other) {
        return other.who != traveller.who && (journeys[other.who] == to || in_stride(world, other, arrival, room) ||
                                              first_fairy(other, is_in_the_way));
    });
}

void send_travellers(World& world, const Journeys& journeys, Events& events) {
    Participants going;
    for (const Hero& hero : world.heroes)
        going.set(hero.who, journeys[hero.who] && !is_contested(world, hero, journeys));
    for (Hero& hero : world.heroes) {
        if (!going.has(hero.who)) continue;
        Fixture& pad = world.tower.fixtures[journeys[hero.who].value()];
        const Place arrival = world.level->place_of(pad.spot);
        if (!can_stand(world, arrival, world.tuning->hero_size)) continue;
        events.add(event_at(hero, EventKind::teleported));
        set_hero_down(world, hero, arrival);
        pad.touched.set(hero.who);
        events.add(event_at(hero, EventKind::teleported));
    }
}

} // namespace

void start_machinery(World& world) {
    world.tower.fixtures = fixtures_in(world, {});
    for (Fixture& fixture : world.tower.fixtures)
        for (const Hero& hero : world.heroes)
            fixture.touched.set(hero.who, is_under(fixture, hero.body.place));
}

void work_machinery(World& world, Events& events) {
    work_switches(world, events);
    Journeys journeys;
    for (Fixture& fixture : world.tower.fixtures) {
        const ObjectKind kind = object_of(world, fixture).kind;
        if (kind == ObjectKind::door) work_gate(world, fixture, events);
        if (kind == ObjectKind::teleporter) work_pad(world, fixture, journeys);
    }
    send_travellers(world, journeys, events);
}

} // namespace two_swords
