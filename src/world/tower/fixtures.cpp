// A room's fixtures: how they are found, what they wait for, and those that work by being stood on.
#include "tower.hpp"

#include <utility>

namespace two_swords {
namespace {

// Whether a fixture of that kind fills its cell while it is there.
bool is_bulky(const FloorObject& object) {
    return object.kind == ObjectKind::chest || object.kind == ObjectKind::npc || object.kind == ObjectKind::ware ||
           (object.kind == ObjectKind::lever && object.press == SwitchPress::strike);
}

Fixture resting_fixture(const World& world, int index) {
    const FloorObject& object = floor_of(world).objects[index];
    const bool done = world.tower.done[index];
    const bool ready = (object.need == Need::nothing || object.need == Need::flag || object.need == Need::pair) &&
                       need_is_met(world, object);
    Fixture fixture{index, object.spot};
    switch (object.kind) {
    case ObjectKind::door:
    case ObjectKind::teleporter:
    case ObjectKind::exit: fixture.on = done || ready; break;
    case ObjectKind::ware:
    case ObjectKind::lever: fixture.on = done; break;
    case ObjectKind::save_point: fixture.on = world.tower.save_point == index; break;
    case ObjectKind::key: fixture.present = ready && !done; break;
    case ObjectKind::npc: fixture.present = !(done && object.leaves); break;
    case ObjectKind::chest:
        fixture.present = done || ready;
        fixture.on = done;
        break;
    default: fixture.present = false;
    }
    fixture.opaque = object.kind == ObjectKind::door && !fixture.on;
    fixture.solid = fixture.opaque || (fixture.present && is_bulky(object));
    return fixture;
}

bool room_has(const World& world, Scenery scenery) {
    return any_cell(world.tower.cells, [&](Cell cell) {
        return scenery_at(world, {cell, Plane::lower}) == scenery || scenery_at(world, {cell, Plane::upper}) == scenery;
    });
}

// Returns who has just stepped onto it.
Participants feel_steps(const World& world, Fixture& fixture) {
    Participants stepped;
    for (const Hero& hero : world.heroes)
        stepped.set(hero.who, feel_touch(fixture, hero.who, is_under(fixture, hero.body.place)) && !hero.fallen());
    return stepped;
}

void appear_when_due(World& world, Fixture& fixture, Events& events) {
    if (fixture.present || world.tower.done[fixture.object] || !need_is_met(world, object_of(world, fixture))) return;
    fixture.present = true;
    fixture.since = world.tick;
    events.add(event_at(world, fixture, EventKind::appeared));
}

void wake_when_due(World& world, Fixture& fixture, Events& events) {
    if (fixture.on || !need_is_met(world, object_of(world, fixture))) return;
    turn(world, fixture, true);
    world.tower.done.set(fixture.object);
    events.add(event_at(world, fixture, EventKind::appeared));
}

void work_key(World& world, Fixture& key, Events& events) {
    appear_when_due(world, key, events);
    const auto touches_key = [&](const Hero& hero) {
        return touches_hero(world, hero, world.level->place_of(key.spot), world.tuning->pickup_size);
    };
    if (!key.present || std::ranges::none_of(world.heroes, touches_key)) return;
    key.present = false;
    ++world.tower.keys;
    mark_done(world, key.object, events);
    events.add(event_at(world, key, EventKind::key_taken));
}

void work_save_point(World& world, Fixture& point, Events& events) {
    if (!feel_steps(world, point).empty()) {
        world.tower.save_point = point.object;
        for (Hero& hero : world.heroes) {
            hero.body.health = hero.body.max_health;
            hero.magic = std::max(hero.magic, hero.full_magic);
        }
        events.add(event_at(world, point, EventKind::saved));
    }
    turn(world, point, world.tower.save_point == point.object);
}

bool is_in_warded_lair(const World& world) {
    return std::ranges::any_of(floor_of(world).objects, [&](const FloorObject& object) {
        return object.memo.room == world.tower.room && object.wards.back() && is_boss(object.enemy);
    });
}

void work_exit(World& world, Fixture& exit, Events& events) {
    const Tuning& tuning = *world.tuning;
    const Hero* first = std::ranges::find_if(
        world.heroes, [&](const Hero& hero) { return !hero.fallen() && is_under(exit, hero.body.place); });
    // Whoever wins the fight from the stairs is not whisked away from the scene and the spoils.
    if (first == world.heroes.end() || !is_in_warded_lair(world)) wake_when_due(world, exit, events);
    if (!exit.on || first == world.heroes.end() || world.phase == Phase::over) return;
    Event reached = event_at(world, exit, EventKind::exit_reached);
    reached.amount = tuning.exit_score + world.phase_left / ticks_per_second * tuning.second_score;
    world.tower.score += reached.amount;
    mark_done(world, exit.object, events);
    events.add(reached);
    say(world, exit, EventKind::talk, Saying::text, first->who, events);
    end_round(world,
              is_pair(world) ? Participants::of(Participant::one, Participant::two) : Participants::of(first->who),
              events);
}

void work_scene(World& world, const Fixture& scene, Events& events) {
    if (world.tower.done[scene.object] || !need_is_met(world, object_of(world, scene))) return;
    say(world, scene, EventKind::scene, Saying::text, Participant::one, events);
    mark_done(world, scene.object, events);
}

void work_teleporter(World& world, Fixture& teleporter, Journeys& journeys, Events& events) {
    const FloorObject& object = object_of(world, teleporter);
    wake_when_due(world, teleporter, events);
    const Participants stepped = feel_steps(world, teleporter);
    if (stepped.empty() || !teleporter.on) return;
    set_flag(world, object.sets, events);
    for (const Hero& hero : world.heroes)
        if (stepped.has(hero.who) && object.to) journeys[hero.who] = object.to;
}

// Whatever appears on top of somebody is not solid until they have parted.
void settle_bulk(World& world, Fixture& fixture) {
    if (!is_bulky(object_of(world, fixture)) || fixture.solid == fixture.present) return;
    fixture.solid = fixture.present && !is_occupied(world, fixture.spot);
    if (fixture.solid) forget_trails_through(world, fixture.spot);
}

} // namespace

Fixtures fixtures_in(const World& world, Cell room) {
    if (room == world.tower.room && !world.tower.cells.empty()) return world.tower.fixtures;
    const std::vector<FloorObject>& objects = floor_of(world).objects;
    Fixtures fixtures;
    for (int index = 0; index < std::ssize(objects); ++index) {
        const FloorObject& object = objects[index];
        if (object.memo.room == room && object.kind != ObjectKind::enemy && object.kind != ObjectKind::quest &&
            object.kind != ObjectKind::hint)
            fixtures.add(resting_fixture(world, index));
    }
    return fixtures;
}

const Fixture* fixture_at(const World& world, Spot spot) {
    const Fixture* found = nullptr;
    for (const Fixture& fixture : world.tower.fixtures)
        if (fixture.spot == spot && fixture.present && (!found || fixture.solid)) found = &fixture;
    return found;
}

bool is_worked_by(const FloorObject& object, const FloorObject& lever) {
    if (lever.kind != ObjectKind::lever) return false;
    if (lever.sets && std::ranges::count(object.flags, *lever.sets) > 0) return true;
    return object.need == Need::switches && object.memo.room == lever.memo.room &&
           (object.group.empty() || object.group == lever.group);
}

bool switches_are_on(const World& world, std::string_view group) {
    int count = 0;
    for (const Fixture& fixture : world.tower.fixtures) {
        const FloorObject& object = object_of(world, fixture);
        if (object.kind != ObjectKind::lever || (!group.empty() && object.group != group)) continue;
        if (!fixture.on) return false;
        ++count;
    }
    return count > 0;
}

bool torches_are_lit(const World& world) {
    return !room_has(world, Scenery::torch) && room_has(world, Scenery::lit_torch);
}

bool flags_are_set(const World& world, const FloorObject& object) {
    return std::ranges::all_of(object.flags, [&](int flag) { return world.tower.flags[flag]; });
}

bool need_is_met(const World& world, const FloorObject& object) {
    if (!flags_are_set(world, object)) return false;
    switch (object.need) {
    case Need::nothing:
    case Need::flag: return true;
    case Need::switches: return switches_are_on(world, object.group);
    case Need::torches: return torches_are_lit(world);
    case Need::cleared: return world.tower.enemies.empty();
    case Need::fairies: return fairies_led(world) >= object.fairies;
    case Need::pair: return is_pair(world);
    case Need::key:
    case Need::one_way: break;
    }
    return false;
}

Event event_at(const World& world, const Fixture& fixture, EventKind kind, Participant who) {
    return {.kind = kind, .place = world.level->place_of(fixture.spot), .who = who, .subject = fixture.object};
}

void turn(const World& world, Fixture& fixture, bool on) {
    if (std::exchange(fixture.on, on) != on) fixture.since = world.tick;
}

bool is_ahead(const World& world, const Hero& hero, const Fixture& fixture, Direction way) {
    const Place& place = hero.body.place;
    return place.touches(fixture.spot.plane) &&
           overlap(square(place.at + toward(way, lattice), world.tuning->hero_size), box_of(fixture.spot.cell)) &&
           along(centre_of(fixture.spot.cell) - place.at, way) > pixels(tile_size / 2) + lattice;
}

bool is_walked_into(const World& world, const Hero& hero, const Fixture& fixture) {
    const auto way = way_walked(hero);
    return way && is_ahead(world, hero, fixture, *way);
}

bool is_under(const Fixture& fixture, const Place& place) {
    return place.touches(fixture.spot.plane) && overlap(tread_of(place), box_of(fixture.spot.cell));
}

void work_fixtures(World& world, Events& events) {
    if (world.phase == Phase::over) return;
    if (world.level->machinery) return work_machinery(world, events);
    Journeys journeys;
    for (Fixture& fixture : world.tower.fixtures) {
        switch (object_of(world, fixture).kind) {
        case ObjectKind::door: work_door(world, fixture, events); break;
        case ObjectKind::key: work_key(world, fixture, events); break;
        case ObjectKind::lever: work_switch(world, fixture, events); break;
        case ObjectKind::save_point: work_save_point(world, fixture, events); break;
        case ObjectKind::exit: work_exit(world, fixture, events); break;
        case ObjectKind::scene: work_scene(world, fixture, events); break;
        case ObjectKind::chest:
            appear_when_due(world, fixture, events);
            work_chest(world, fixture, events);
            break;
        case ObjectKind::teleporter: work_teleporter(world, fixture, journeys, events); break;
        default: break;
        }
        settle_bulk(world, fixture);
    }
    for (Hero& hero : world.heroes)
        if (const auto to = journeys[hero.who]; to && world.phase != Phase::over && world.tower.crossing.left == 0)
            teleport(world, hero, floor_of(world).objects[*to], events);
}

} // namespace two_swords
