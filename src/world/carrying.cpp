// Bombs and rocks that are carried, thrown, and coming down.
#include "rules.hpp"

namespace two_swords {
namespace {

enum class FlightEnd : std::uint8_t { none, struck, came_down };

Bomb* carried_bomb(World& world, const Hero& hero) {
    for (Bomb& bomb : world.bombs)
        if (bomb.state == BombState::carried && bomb.flight.thrower == hero.who) return &bomb;
    return nullptr;
}

void set_down(const World& world, Bomb& bomb) {
    bomb.state = BombState::resting;
    bomb.flight = {};
    bomb.passable_by = heroes_at(world, bomb.place, world.tuning->bomb_size);
}

// Shifts a thing wholly into the cell that holds its centre, clear of whatever is in the cells around.
void tuck_into_cell(Place& place, Fixed size) {
    const Box room = box_of(cell_of(place.at)).grown(-size / 2);
    place.at = {std::clamp(place.at.x, room.min.x, room.max.x), std::clamp(place.at.y, room.min.y, room.max.y)};
}

FlightEnd fly_load(World& world, Place& place, Flight& flight) {
    const Level& level = *world.level;
    const Tuning& tuning = *world.tuning;
    // An enemy's lob is high and slow, and strikes nobody.
    const auto strikes = [&] {
        return !flight.thrower.is_enemy() && (!foes_touching(world, flight.thrower, place, tuning.bomb_size).empty() ||
                                              enemy_at(world, place, tuning.bomb_size) != nullptr);
    };

    for (Fixed budget = flight.speed; budget > 0_px; budget -= lattice) {
        const Place next = moved_to(level, place, place.at + toward(flight.direction, std::min(budget, lattice)));
        if (!can_fly(world, next, tuning.bomb_size)) {
            flight.speed = {};
            break;
        }
        place = next;
        if (strikes()) return FlightEnd::struck;
    }

    flight.z += flight.rise;
    flight.rise -= Fixed{tuning.gravity};
    const Tile& below = level.tile(cell_of(place.at));
    const bool over_the_edge = place.plane == Plane::upper && below.terrain[Plane::upper] == Terrain::air &&
                               !below.is_stairs() && !below.is_tube();
    if (flight.z <= 0_px && over_the_edge) {
        place.plane = Plane::lower;
        flight.z += tuning.plane_height;
        if (!can_fly(world, place, tuning.bomb_size)) tuck_into_cell(place, tuning.bomb_size);
    }
    flight.z = std::max(flight.z, 0_px);
    if (strikes()) return FlightEnd::struck;
    return flight.z == 0_px ? FlightEnd::came_down : FlightEnd::none;
}

bool sinks(const World& world, const Place& place, Owner thrower, Events& events) {
    if (place.on_stairs || world.level->tile(cell_of(place.at)).terrain[place.plane] != Terrain::water) return false;
    events.add({EventKind::splash, place, thrower.participant()});
    return true;
}

// Tucks the place into its cell if it must. Returns false if that cell itself has no room: a bush, or a tube's roof.
bool find_rest(const World& world, Place& place, Fixed size) {
    if (can_stand(world, place, size)) return true;
    Place tucked = place;
    tuck_into_cell(tucked, size);
    if (!can_stand(world, tucked, size)) return false;
    place = tucked;
    return true;
}

// Returns whether the bomb is gone.
bool move_bomb(World& world, Bomb& bomb, Events& events) {
    const Tuning& tuning = *world.tuning;
    Flight& flight = bomb.flight;
    if (bomb.state == BombState::carried) {
        bomb.place = thrower_of(world, flight).body.place;
        flight.z = tuning.carry_height;
    }
    if (bomb.state != BombState::flying) return false;

    const FlightEnd end = fly_load(world, bomb.place, flight);
    if (end == FlightEnd::struck) {
        bomb.struck = true;
        bomb.fuse = 0;
    }
    if (end != FlightEnd::came_down) return false;
    if (sinks(world, bomb.place, flight.thrower, events)) return true;
    events.add({EventKind::land, bomb.place, flight.thrower.participant()});
    if (find_rest(world, bomb.place, tuning.bomb_size)) {
        set_down(world, bomb);
        return false;
    }
    // It bounces on, or back if a wall has stopped it.
    if (flight.speed == 0_px) flight.direction = opposite(flight.direction);
    flight.speed = tuning.throw_speed / 2;
    flight.rise = tuning.throw_rise;
    return false;
}

// Returns whether the rock is gone.
bool move_rock(World& world, FlyingRock& rock, Blows& blows, Events& events) {
    const Owner thrower = rock.flight.thrower;
    const FlightEnd end = fly_load(world, rock.place, rock.flight);
    if (end == FlightEnd::none) return false;
    if (end == FlightEnd::struck) {
        const Hit hit{thrower, Harm::rock, world.tuning->rock_damage, rock.flight.direction};
        if (Enemy* enemy = enemy_at(world, rock.place, world.tuning->bomb_size)) hurt_enemy(world, *enemy, hit, events);
        const Participants struck = foes_touching(world, thrower, rock.place, world.tuning->bomb_size);
        for (const Hero& foe : world.heroes)
            if (struck.has(foe.who)) blows.strike(foe.who, hit);
    } else {
        if (is_over_pit(world, rock.place)) {
            events.add({EventKind::swallowed, rock.place});
            return true;
        }
        const auto reaches = [&](const Place& place, Fixed size) {
            return share_plane(rock.place, place) &&
                   overlap(square(rock.place.at, pixels(tile_size)), square(place.at, size));
        };
        strike_switches(world, std::ref(reaches), events);
        if (sinks(world, rock.place, thrower, events)) return true;
        for (const Hero& hero : world.heroes) {
            const auto fairy = fairy_under(world, hero, rock.place, pixels(tile_size));
            if (fairy && !spares(world, thrower, hero)) blows.cut(hero.who, *fairy);
        }
    }
    // Its loot should lie where someone can get at it, so a rock that comes down on a bush breaks just short of it.
    Place rest = rock.place;
    if (!find_rest(world, rest, world.tuning->pickup_size)) {
        rest = moved_to(*world.level, rest, centre_of(next_to(cell_of(rest.at), opposite(rock.flight.direction))));
        if (!can_stand(world, rest, world.tuning->pickup_size)) rest = rock.place;
    }
    shatter_rock(world, rest, thrower_of(world, rock.flight), events);
    return true;
}

} // namespace

const Hero& thrower_of(const World& world, const Flight& flight) {
    return world.hero(flight.thrower.participant().value());
}

Fixed throwing_speed(const World& world, const Hero& hero) {
    const Tuning& tuning = *world.tuning;
    return tuning.throw_speed + scale(hero.pace, tuning.throw_run_percent, 100) +
           (hero.has(Item::gauntlet) ? tuning.gauntlet_throw_speed : 0_px);
}

Fixed flinging_speed(const Tuning& tuning, const Hero& hero) {
    return tuning.fling_speed + (hero.has(Item::gauntlet) ? tuning.gauntlet_throw_speed : 0_px);
}

void toss_load(World& world, Hero& hero, Events& events) {
    const Tuning& tuning = *world.tuning;
    const Flight flight{tuning.carry_height, tuning.throw_rise, throwing_speed(world, hero), hero.body.facing,
                        hero.who};
    if (Bomb* bomb = carried_bomb(world, hero)) {
        bomb->state = BombState::flying;
        bomb->flight = flight;
    } else {
        add_newest(world, world.rocks, {++world.last_id, hero.body.place, flight});
    }
    hero.load = Load::none;
    begin_attack(tuning, hero, Action::toss, tuning.throw_ticks);
    events.add(event_at(hero, EventKind::toss));
}

void drop_load(World& world, Hero& hero, Events& events) {
    if (hero.load == Load::rock) shatter_rock(world, hero.body.place, hero, events);
    if (Bomb* bomb = carried_bomb(world, hero)) set_down(world, *bomb);
    hero.load = Load::none;
}

void move_loads(World& world, Blows& blows, Events& events) {
    world.bombs.remove_if([&](Bomb& bomb) { return move_bomb(world, bomb, events); });
    world.rocks.remove_if([&](FlyingRock& rock) { return move_rock(world, rock, blows, events); });
}

} // namespace two_swords
