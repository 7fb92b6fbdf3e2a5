// The ground's features as they change and as they treat small things: floors that crumble and mend, walls that
// break, and slides and pits under bombs, items and strays.
#include "rules.hpp"

namespace two_swords {
namespace {

// What is under something is decided by a small square at its centre, so that no side of a cell differs from another.
constexpr Fixed tread_size = 2_px;

void run_due_features(World& world, Events& events) {
    std::erase_if(world.features, [&](FeatureChange& change) {
        if (change.due > world.tick) return false;
        // A floor that a rock has been pushed onto holds until the rock is gone.
        if (change.now == Feature::crumbling && is_solid(scenery_at(world, change.spot))) return false;
        const bool mends = change.now == Feature::pit;
        events.add({mends ? EventKind::mended : EventKind::crumbled, world.level->place_of(change.spot)});
        change = {change.spot, Feature::pit, world.tick, world.tick + world.tuning->mend_ticks};
        return mends;
    });
}

// Returns whether it has gone down a pit.
bool settle_on_ground(const World& world, Place& place, Fixed size, Events& events) {
    slide_along(world, place, size);
    if (!is_over_pit(world, place)) return false;
    events.add({EventKind::swallowed, place});
    return true;
}

} // namespace

FeatureChange feature_state(const World& world, Spot spot) {
    const auto found = std::ranges::lower_bound(world.features, spot, {}, &FeatureChange::spot);
    if (found != world.features.end() && found->spot == spot) return *found;
    return {spot, world.level->tile(spot.cell).feature[spot.plane]};
}

Feature feature_at(const World& world, Spot spot) {
    return world.level->has_features ? feature_state(world, spot).now : Feature::none;
}

void change_feature(World& world, Spot spot, Feature now, Ticks due) {
    const auto found = std::ranges::lower_bound(world.features, spot, {}, &FeatureChange::spot);
    const FeatureChange change{spot, now, world.tick, due};
    if (found != world.features.end() && found->spot == spot)
        *found = change;
    else
        world.features.insert(found, change);
}

Box tread_of(const Place& place) {
    return square(place.at, tread_size);
}

bool is_over_pit(const World& world, const Place& place) {
    return world.level->has_features && !any_cell(tread_of(place), [&](Cell cell) {
               return feature_at(world, {cell, place.plane}) != Feature::pit;
           });
}

std::optional<Direction> slide_under(const World& world, const Place& place, std::optional<Direction> heading) {
    std::optional<Direction> found;
    if (!world.level->has_features || world.tuning->slide_speed == 0_px) return found;
    for_each_cell(tread_of(place), [&](Cell cell) {
        const auto way = slide_direction(feature_at(world, {cell, place.plane}));
        if (way && (!found || way == heading)) found = way;
    });
    return found;
}

void slide_along(const World& world, Place& place, Fixed size) {
    const auto way = slide_under(world, place);
    if (!way) return;
    // It is drawn to the middle of the lane too, so that it does not snag on what borders the slide.
    const Direction side = across(*way);
    const Fixed speed = world.tuning->slide_speed;
    const Fixed aside = std::clamp(along(centre_of(cell_of(place.at)) - place.at, side), -speed, speed);
    for (Vec by : {toward(*way, speed), toward(side, aside)})
        if (const Place next = moved_to(*world.level, place, place.at + by); can_stand(world, next, size)) place = next;
}

void break_wall(World& world, Spot spot, Events& events) {
    change_feature(world, spot, Feature::none);
    events.add({EventKind::wall_broken, world.level->place_of(spot)});
}

void age_features(World& world, Events& events) {
    if (!world.level->has_features) return;
    const Tuning& tuning = *world.tuning;
    run_due_features(world, events);
    world.bombs.remove_if([&](Bomb& bomb) {
        if (bomb.state != BombState::resting) return false;
        const Place before = bomb.place;
        if (settle_on_ground(world, bomb.place, tuning.bomb_size, events)) return true;
        if (bomb.place != before) bomb.passable_by = heroes_at(world, bomb.place, tuning.bomb_size);
        return false;
    });
    world.drops.remove_if(
        [&](Pickup& drop) { return settle_on_ground(world, drop.place, tuning.pickup_size, events); });
    for (Stray& stray : world.strays)
        slide_along(world, stray.place, tuning.fairy_size);
}

} // namespace two_swords
