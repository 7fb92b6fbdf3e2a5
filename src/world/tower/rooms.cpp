// Rooms: starting in one, crossing to the next, and leaving behind all but the climbers and their chains.
#include "tower.hpp"

namespace two_swords {
namespace {

// A way into the next room: the cell beyond the edge, and the one that the hero is carried to.
struct Entrance {
    Spot threshold;
    Spot arrival;
};

void empty_room(World& world) {
    world.fairies_spent += world.strays.size();
    world.strays.clear();
    world.bombs.clear();
    world.rocks.clear();
    world.shots.clear();
    world.drops.clear();
    world.tower.enemies.clear();
    world.scenery.patches.clear();
    world.scenery.next_due = never;
    world.scenery.burning_until = 0;
    world.spring_wait = 0;
    world.taken_loot.return_by(never - 1);
    std::erase_if(world.features, [&](const FeatureChange& change) { return !is_broken_wall(world, change); });
}

void arrive(World& world, Hero& hero, const Place& place) {
    hero.load = Load::none;
    hero.remote_bomb = 0;
    hero.sinking = 0;
    begin_action(hero, Action::free);
    set_hero_down(world, hero, place);
    hero.safe_ground = {cell_of(place.at), place.plane};
    hero.lift_wait = -1;
    // What a hero arrives on works only once they have stepped off it and back.
    for (Fixture& fixture : world.tower.fixtures)
        fixture.touched.set(hero.who, is_under(fixture, place));
}

void enter_room(World& world, Hero& leader, const Place& arrival) {
    const Floor& floor = floor_of(world);
    TowerState& tower = world.tower;
    const Cell room = floor.room_of(cell_of(arrival.at));
    empty_room(world);
    tower.cells = {}; // No room is running, so that fixtures_in() makes them afresh.
    tower.fixtures = fixtures_in(world, room);
    tower.room = room;
    tower.cells = floor.cells_of(room);
    tower.waiting = 0;
    world.springs_in_play = static_cast<int>(
        std::ranges::count_if(world.level->springs, [&](Spot spring) { return in_play(world, spring.cell); }));
    note_visit(world, room);
    spawn_enemies(world);

    arrive(world, leader, arrival);
    for (Hero& partner : world.heroes) {
        if (partner.who == leader.who) continue;
        arrive(world, partner, place_beside(world, arrival, leader.body.facing));
        partner.body.facing = leader.body.facing;
    }
}

void glide(World& world) {
    const Crossing& crossing = world.tower.crossing;
    for (Hero& hero : world.heroes) {
        const Vec to = hero.trail[0].at;
        if (!crossing.teleported)
            hero.body.place.at = to + scale(crossing.from[hero.who] - to, crossing.left, crossing.length);
        for (Fairy& fairy : hero.chain)
            fairy.place = hero.body.place;
    }
}

void start_crossing(World& world, Hero& leader, const Place& arrival, bool teleported, Events& events) {
    const Ticks length = std::max(world.tuning->crossing_ticks, 1);
    world.tower.crossing = {length, length, world.tower.room, {}, teleported};
    // A partner who is fetched from afar sets out from the leader's side, and not through the walls.
    for (const Hero& hero : world.heroes)
        world.tower.crossing.from[hero.who] =
            (are_within(hero, leader, world.tuning->pair_near) ? hero : leader).body.place.at;
    if (teleported && in_play(world, cell_of(arrival.at))) {
        set_hero_down(world, leader, arrival);
    } else {
        enter_room(world, leader, arrival);
        events.add(event_at(leader, EventKind::room_entered));
        // One who had fallen is carried along, and comes round with a heart.
        for (Hero& hero : world.heroes)
            if (hero.body.health == 0) raise_hero(world, hero, health_per_heart, events);
    }
    glide(world);
}

const Fixture* solid_fixture(const Fixtures& fixtures, Spot spot) {
    const auto* found =
        std::ranges::find_if(fixtures, [&](const Fixture& fixture) { return fixture.solid && fixture.spot == spot; });
    return found == fixtures.end() ? nullptr : found;
}

std::optional<Entrance> find_entrance(const World& world, Spot from, Direction way) {
    const auto threshold = walk_from(*world.level, from, way);
    if (!threshold || feature_at(world, *threshold) == Feature::cracked_wall) return std::nullopt;
    // A bush or a rock gives way, since one that was cleared on the way out is back, and out of the sword's reach.
    const Scenery scenery = scenery_at(world, *threshold);
    if (scenery == Scenery::torch || scenery == Scenery::lit_torch) return std::nullopt;
    const Fixtures fixtures = fixtures_in(world, floor_of(world).room_of(threshold->cell));
    if (const Fixture* barrier = solid_fixture(fixtures, *threshold); barrier && !door_admits(world, *barrier, way))
        return std::nullopt;

    const auto inside = walk_from(*world.level, *threshold, way);
    const bool welcoming = inside && !is_solid(scenery) && feature_at(world, *inside) == Feature::none &&
                           !is_solid(scenery_at(world, *inside)) && !solid_fixture(fixtures, *inside);
    return Entrance{*threshold, welcoming ? *inside : *threshold};
}

// The way that the hero is walking into the room's edge, if they are.
std::optional<Direction> way_out(const World& world, const Hero& hero) {
    const auto way = way_walked(hero);
    if (!way || hero.stride.progress != 0_px || hero.knockback.steps != 0) return std::nullopt;
    const Box ahead = square(hero.body.place.at + toward(*way, lattice), world.tuning->hero_size);
    return any_cell(ahead, [&](Cell cell) { return !in_play(world, cell); }) ? way : std::nullopt;
}

std::optional<Entrance> entrance_ahead(const World& world, const Hero& hero) {
    const Place& place = hero.body.place;
    const auto way = way_out(world, hero);
    if (!way) return std::nullopt;
    // Straight ahead first, and then past each shoulder.
    for (Fixed aside : {0_px, -lattice, lattice})
        if (auto entrance = find_entrance(world, {cell_of(place.at + toward(across(*way), aside)), place.plane}, *way))
            return entrance;
    return std::nullopt;
}

// Leaving resets the room, so a partner who is busy elsewhere in it is not snatched away by a brush with the edge.
// But they are only waited for, since they may have no way to come.
bool is_kept_waiting(World& world, const Hero& leader, Events& events) {
    const Hero* straggler = std::ranges::find_if(
        world.heroes, [&](const Hero& hero) { return !are_within(hero, leader, world.tuning->pair_near); });
    if (straggler == world.heroes.end()) return false;
    if (world.tower.waiting == 0) events.add(event_at(*straggler, EventKind::beckoned));
    return ++world.tower.waiting < world.tuning->pair_wait_ticks;
}

} // namespace

void enter_tower(World& world, const Setup& setup) {
    const Level& level = *world.level;
    recall(world, setup.carried);
    pool_belongings(world);
    for (Hero& hero : world.heroes) {
        raise_rank(world, hero, 0, rank_of(*world.tuning, world.tower.experience));
        if (const auto health = setup.roster[hero.who].loadout.health)
            hero.body.health = std::clamp(*health, 1, hero.body.max_health);
    }
    world.phase_left = level.time_limit.value_or(world.tuning->time_limit);
    Hero& first = world.hero(Participant::one);
    const auto saved = world.tower.save_point;
    enter_room(world, first, saved ? level.place_of(level.floor->objects[*saved].spot) : Place{first.body.place});
}

void teleport(World& world, Hero& traveller, const FloorObject& destination, Events& events) {
    const Place arrival = world.level->place_of(destination.spot);
    // Within a room each of a pair goes alone, and play goes on for the other.
    if (is_pair(world) && in_play(world, destination.spot.cell))
        set_hero_down(world, traveller, arrival);
    else
        start_crossing(world, traveller, arrival, true, events);
    for (Fixture& fixture : world.tower.fixtures) {
        if (&object_of(world, fixture) != &destination) continue;
        fixture.touched.set(traveller.who);
        events.add(event_at(world, fixture, EventKind::teleported, traveller.who));
    }
}

void cross_edges(World& world, Events& events) {
    if (world.mode != Mode::tower || world.phase == Phase::over || world.tower.crossing.left > 0) return;
    for (Hero& hero : world.heroes) {
        const auto entrance = entrance_ahead(world, hero);
        if (!entrance) continue;
        if (is_kept_waiting(world, hero, events)) return;
        start_crossing(world, hero, world.level->place_of(entrance->arrival), false, events);
        for (Fixture& fixture : world.tower.fixtures)
            if (fixture.solid && fixture.spot == entrance->threshold) pass_through_door(world, fixture, events);
        return;
    }
    world.tower.waiting = 0;
}

void continue_crossing(World& world) {
    --world.tower.crossing.left;
    glide(world);
}

} // namespace two_swords
