// Making a hero, and the small facts about one that several rules share.
#include "rules.hpp"

#include <utility>

namespace two_swords {

Hero make_hero(const World& world, Participant who, const Entrant& entrant) {
    const Loadout& loadout = entrant.loadout;
    const Tuning& tuning = *world.tuning;
    const Spawn& spawn = world.level->spawns[who];
    Hero hero;
    hero.who = who;
    hero.team = entrant.team;
    hero.id = world.tuning->heroes[loadout.hero].id;
    hero.body.place = world.level->place_of(spawn.spot);
    hero.body.facing = spawn.facing;
    hero.body.max_health = std::clamp((tuning.start_hearts + loadout.extra_hearts) * health_per_heart, health_per_heart,
                                      most_health(world));
    hero.body.health = std::clamp(loadout.health.value_or(hero.body.max_health), 1, hero.body.max_health);
    hero.trail.push(hero.body.place);
    hero.safe_ground = spawn.spot;
    for (int count = 0; count < std::min(std::max(loadout.fairies, tuning.start_fairies), tuning.chain_limit); ++count)
        hero.chain.add({hero.body.place});
    hero.blade_rank = rank_for_chain(tuning, hero.chain.size());

    hero.items = loadout.items;
    hero.arrows = loadout.arrows;
    add_starting_kit(tuning, hero.items, hero.arrows);
    hero.gems = loadout.gems;
    hero.full_magic = std::min(tuning.charge_limit, tuning.magic_charges + world.gift_of(hero).extra_charges +
                                                        std::min(hero.items[Item::flask], tuning.flask_limit));
    hero.magic = hero.full_magic;

    Events unheard;
    for (Status status : loadout.statuses)
        add_status(tuning, hero, status, unheard);
    return hero;
}

void begin_action(Hero& hero, Action action, Ticks length) {
    hero.action = action;
    hero.action_age = 0;
    hero.action_length = length;
}

void begin_attack(const Tuning& tuning, Hero& hero, Action action, Ticks length) {
    begin_action(hero, action, length);
    if (tuning.attack_ends_safety != 0) hero.body.safety = 0;
}

void interrupt(Hero& hero, Action action, Ticks length) {
    begin_action(hero, action, length + 1);
    hero.tap_window = 0;
}

Fixed speed_of(const World& world, const Hero& hero) {
    const Tuning& tuning = *world.tuning;
    Fixed speed = scale(tuning.walk_speed, world.gift_of(hero).speed_percent, 100);
    if (hero.haste > 0) speed = scale(speed, tuning.haste_percent, 100);
    if (hero.has(Status::cursed)) speed = scale(speed, tuning.cursed_percent, 100);
    return speed;
}

bool in_stride(const World& world, const Hero& hero, const Place& place, const Box& box) {
    const auto covers = [&](const Place& end) {
        return share_plane(end, place) && overlap(square(end.at, world.tuning->hero_size), box);
    };
    return covers(hero.trail[0]) || (hero.stride.progress > 0_px && covers(hero.stride.goal));
}

Participants heroes_at(const World& world, const Place& place, Fixed size) {
    Participants found;
    for (const Hero& hero : world.heroes)
        found.set(hero.who, in_stride(world, hero, place, square(place.at, size)));
    return found;
}

bool touches_hero(const World& world, const Hero& hero, const Place& place, Fixed size) {
    return !hero.fallen() && overlap(footprint(world, hero), square(place.at, size)) &&
           share_plane(hero.body.place, place);
}

Participants foes_touching(const World& world, Owner owner, const Place& place, Fixed size) {
    Participants found;
    for (const Hero& hero : world.heroes)
        found.set(hero.who, is_hostile(world, owner, hero) && touches_hero(world, hero, place, size));
    return found;
}

const Hero* nearest_foe(const World& world, const Hero& hero) {
    const auto remoteness = [&](const Hero& foe) {
        return std::pair{foe.fallen(), length(foe.body.place.at - hero.body.place.at)};
    };
    const Hero* nearest = nullptr;
    for (const Hero& foe : world.heroes)
        if (foe.is_foe_of(hero) && (!nearest || remoteness(foe) < remoteness(*nearest))) nearest = &foe;
    return nearest;
}

void relocate(World& world, Hero& hero, const Place& place) {
    hero.body.place = place;
    hero.stride = {hero.stride.heading};
    hero.knockback = {};
    hero.trail.keep_newest(0);
    hero.trail.push(place);
    for (Fairy& fairy : hero.chain)
        fairy = {place};
    for (Bomb& bomb : world.bombs)
        bomb.passable_by.set(hero.who);
}

void set_hero_down(World& world, Hero& hero, const Place& place) {
    const Spot spot{cell_of(place.at), place.plane};
    relocate(world, hero, place);
    if (is_solid(scenery_at(world, spot))) clear_scenery(world, spot);
    for (Hero& owner : world.heroes)
        for (Fairy& fairy : owner.chain)
            if (touches_hero(world, hero, fairy.place, world.tuning->fairy_size)) fairy.passable_by.set(hero.who);
}

Event event_at(const Hero& hero, EventKind kind) {
    return {.kind = kind, .place = hero.body.place, .who = hero.who, .direction = hero.body.facing};
}

} // namespace two_swords
