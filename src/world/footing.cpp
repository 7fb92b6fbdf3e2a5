// What the ground's features do to the heroes who tread on them: pits, spikes, crumbling floors and lifts. Slides are
// part of walking, in movement.cpp.
#include "rules.hpp"

namespace two_swords {
namespace {

void fall_into_pit(World& world, Hero& hero, Events& events) {
    const Tuning& tuning = *world.tuning;
    drop_load(world, hero, events);
    relocate(world, hero, world.level->place_of({cell_of(hero.body.place.at), hero.body.place.plane}));
    hero.sinking = tuning.pit_ticks + 1;
    hero.body.safety = hero.sinking + tuning.safety_ticks;
    interrupt(hero, Action::hurt, hero.sinking);
    events.add(event_at(hero, EventKind::pit_fall));
}

void return_from_pit(World& world, Hero& hero, Events& events) {
    const Spot ground = hero.safe_ground;
    // Only a hero who has yet to stand on plain ground can have any other for theirs. It is made plain for good, or
    // they would fall from it again and again. The first rules only mended it.
    if (world.tuning->makes_ground_safe() && !world.level->tile(ground.cell).is_lift() &&
        feature_at(world, ground) != Feature::none)
        change_feature(world, ground, Feature::none);
    std::erase_if(world.features,
                  [&](const FeatureChange& change) { return change.spot == ground && change.due != never; });
    set_hero_down(world, hero, world.level->place_of(ground));
    events.add(event_at(hero, EventKind::pit_return));
    if (!hero.has(Status::triad))
        lose_health(world, hero, {Owner{}, Harm::pit, world.tuning->pit_damage}, false, events);
}

void note_safe_ground(const World& world, Hero& hero) {
    const Place& place = hero.body.place;
    const Spot spot{cell_of(place.at), place.plane};
    if (!place.on_stairs && feature_at(world, spot) == Feature::none && !fixture_at(world, spot))
        hero.safe_ground = spot;
}

void crumble_underfoot(World& world, const Hero& hero, Events& events) {
    for_each_cell(tread_of(hero.body.place), [&](Cell cell) {
        const FeatureChange state = feature_state(world, {cell, hero.body.place.plane});
        if (state.now != Feature::crumbling || state.due != never) return;
        change_feature(world, state.spot, Feature::crumbling, world.tick + world.tuning->crumble_ticks);
        events.add({EventKind::crumbling, world.level->place_of(state.spot)});
    });
}

void wait_for_lift(World& world, Hero& hero, Events& events) {
    const auto to = ride_from(*world.level, {cell_of(hero.body.place.at), hero.body.place.plane});
    if (!to || hero.buttons.steering() || hero.stride.progress > 0_px) {
        hero.lift_wait = 0;
    } else if (hero.lift_wait >= 0 && ++hero.lift_wait >= world.tuning->ride_ticks) {
        set_hero_down(world, hero, world.level->place_of(*to));
        hero.lift_wait = -1;
        events.add(event_at(hero, EventKind::ride));
    }
}

} // namespace

std::optional<Hit> spikes_under(const World& world, const Body& body) {
    std::optional<Hit> hit;
    for_each_cell(tread_of(body.place), [&](Cell cell) {
        if (feature_at(world, {cell, body.place.plane}) == Feature::spikes)
            hit = {.harm = Harm::spikes, .damage = world.tuning->spike_damage};
    });
    return hit;
}

void tread_features(World& world, Blows& blows, Events& events) {
    if (!world.level->has_features) return;
    for (Hero& hero : world.heroes) {
        if (hero.fallen()) continue;
        if (hero.sinking > 0) {
            if (--hero.sinking == 0) return_from_pit(world, hero, events);
        } else if (is_over_pit(world, hero.body.place)) {
            fall_into_pit(world, hero, events);
        } else {
            if (auto hit = spikes_under(world, hero.body)) {
                hit->travel = opposite(hero.stride.heading);
                blows.strike(hero.who, *hit);
            }
            note_safe_ground(world, hero);
            crumble_underfoot(world, hero, events);
            wait_for_lift(world, hero, events);
        }
    }
}

} // namespace two_swords
