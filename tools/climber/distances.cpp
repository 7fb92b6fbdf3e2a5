#include "distances.hpp"

#include <two_swords/world/tower/queries.hpp>

#include <deque>
#include <vector>

namespace two_swords {
namespace {

constexpr int out_of_the_way = 600;

std::vector<Spot> steps_from(const Level& level, Spot spot) {
    std::vector<Spot> spots;
    for (Direction way : every<Direction>())
        if (const auto next = step_over_terrain(level, spot, way)) spots.push_back(*next);
    if (const auto other_plane = ride_from(level, spot)) spots.push_back(*other_plane);
    return spots;
}

// Bushes and doors count as open, since both may give way.
bool is_on_the_way(const World& world, Spot spot) {
    const Scenery scenery = scenery_at(world, spot);
    const Feature feature = feature_at(world, spot);
    if (!in_play(world, spot.cell) || (is_solid(scenery) && scenery != Scenery::bush)) return false;
    if (feature == Feature::pit || feature == Feature::cracked_wall) return false;
    return std::ranges::none_of(world.tower.fixtures, [&](const Fixture& fixture) {
        const ObjectKind kind = object_of(world, fixture).kind;
        return fixture.spot == spot && kind != ObjectKind::door && (fixture.solid || kind == ObjectKind::teleporter);
    });
}

} // namespace

Distances::Distances(const World& world, Spot target) : target_{target}, pixels_{{target, 0}} {
    for (std::deque<Spot> open{target}; !open.empty(); open.pop_front())
        for (Spot next : steps_from(*world.level, open.front()))
            if (is_on_the_way(world, next) && pixels_.emplace(next, pixels_[open.front()] + tile_size).second)
                open.push_back(next);
}

int Distances::from(const Level& level, const Place& place) const {
    int least = out_of_the_way + blocks_apart(place.at, centre_of(target_.cell));
    const auto by_way_of = [&](Spot spot) {
        if (const auto found = pixels_.find(spot); found != pixels_.end())
            least = std::min(least, found->second + blocks_apart(place.at, centre_of(spot.cell)));
    };
    const Spot here = spot_of(place);
    by_way_of(here);
    for (Direction way : every<Direction>())
        if (const auto next = step_over_terrain(level, here, way)) by_way_of(*next);
    return least;
}

} // namespace two_swords
