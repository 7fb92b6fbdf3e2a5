// Arrows and sword beams in flight.
#include "rules.hpp"

namespace two_swords {
namespace {

void light_arrow(Shot& shot, Events& events) {
    if (!shot.burning) events.add({EventKind::arrow_lit, shot.place, shot.owner.participant()});
    shot.burning = true;
}

// Trades flame with whatever the shot is over. Returns whether that stops it.
bool meet_scenery(World& world, Shot& shot, Events& events) {
    bool stopped = false;
    for_each_spot(shot.place, square(shot.place.at, world.tuning->arrow_size), [&](Spot spot) {
        const Patch patch = patch_at(world, spot);
        stopped = stopped || patch.standing == Scenery::bush || patch.standing == Scenery::rock;
        if (shot.is_beam) return;
        if (patch.standing == Scenery::lit_torch) light_arrow(shot, events);
        if (shot.burning) ignite(world, spot, shot.owner, events);
    });
    return stopped;
}

Hit shot_hit(const Tuning& tuning, const Shot& shot) {
    Hit hit{shot.owner, Harm::beam, tuning.beam_damage, shot.direction};
    if (shot.is_beam) return hit;
    hit.harm = shot.burning ? Harm::burning_arrow : Harm::arrow;
    hit.damage = shot.burning ? tuning.burning_arrow_damage : tuning.arrow_damage;
    return hit;
}

// Returns whether the shot is spent.
bool meet_foes(const World& world, Shot& shot, Participants struck, Blows& blows, Events& events) {
    for (const Hero& foe : world.heroes)
        if (struck.has(foe.who)) blows.strike(foe.who, shot_hit(*world.tuning, shot));
    const auto only = sole(struck);
    if (!only || shot.is_beam) return true;
    const Hero& foe = world.hero(*only);
    if (!foe.has(Item::bright_shield) || !shield_faces(foe, shot.direction)) return true;
    shot.direction = opposite(shot.direction);
    shot.owner = foe.who;
    shot.range = world.tuning->arrow_range;
    events.add(event_at(foe, EventKind::reflect));
    return false;
}

// Returns whether the shot is spent.
bool meet_heroes(const World& world, Shot& shot, Blows& blows, Events& events) {
    const Fixed size = world.tuning->arrow_size;
    if (const Participants struck = foes_touching(world, shot.owner, shot.place, size); !struck.empty())
        return meet_foes(world, shot, struck, blows, events);
    bool spent = false;
    for (const Hero& foe : world.heroes) {
        if (shot.is_beam || !is_hostile(world, shot.owner, foe)) continue;
        const auto fairy = fairy_under(world, foe, shot.place, size);
        if (fairy) blows.cut(foe.who, *fairy);
        spent = spent || fairy;
    }
    return spent;
}

// Returns whether the shot is spent. Enemies' arrows pass their own kind, but not a switch.
bool meet_tower(World& world, const Shot& shot, Events& events) {
    const Fixed size = world.tuning->arrow_size;
    if (Enemy* enemy = shot.owner.is_enemy() ? nullptr : enemy_at(world, shot.place, size)) {
        hurt_enemy(world, *enemy, shot_hit(*world.tuning, shot), events);
        return true;
    }
    const auto reaches = [&](const Place& place, Fixed its_size) {
        return share_plane(shot.place, place) && overlap(square(shot.place.at, size), square(place.at, its_size));
    };
    return strike_switches(world, std::ref(reaches), events);
}

Fixed speed_of_shot(const World& world, const Shot& shot) {
    if (shot.owner.is_enemy()) return world.tuning->enemy_arrow_speed;
    return shot.is_beam ? world.tuning->beam_speed : world.tuning->arrow_speed;
}

// Returns whether the shot is spent.
bool fly_shot(World& world, Shot& shot, Blows& blows, Events& events) {
    const Tuning& tuning = *world.tuning;
    for (Fixed budget = speed_of_shot(world, shot); budget > 0_px;) {
        const Fixed distance = std::min({budget, lattice, shot.range});
        const Place next = moved_to(*world.level, shot.place, shot.place.at + toward(shot.direction, distance));
        if (distance == 0_px || !can_fly(world, next, tuning.arrow_size)) return true;
        shot.place = next;
        shot.range -= distance;
        budget -= distance;
        if (meet_heroes(world, shot, blows, events) || meet_tower(world, shot, events) ||
            meet_scenery(world, shot, events))
            return true;
    }
    return false;
}

} // namespace

void launch_shot(World& world, const Hero& hero, bool is_beam, Events& events) {
    add_newest(world, world.shots,
               {++world.last_id, hero.body.place, hero.body.facing, hero.who,
                is_beam ? world.tuning->beam_range : world.tuning->arrow_range, is_beam});
    events.add(event_at(hero, is_beam ? EventKind::beam : EventKind::shoot));
}

void move_shots(World& world, Blows& blows, Events& events) {
    world.shots.remove_if([&](Shot& shot) {
        if (!fly_shot(world, shot, blows, events)) return false;
        events.add(
            {EventKind::shot_stopped, shot.place, shot.owner.participant(), shot.is_beam ? 0 : 1, shot.direction});
        return true;
    });
}

} // namespace two_swords
