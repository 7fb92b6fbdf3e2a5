// How far it is to walk to one spot of the running room from anywhere else in it. This only steers the search, so it
// need not be exact: it knows the ground as it was when it was made, and nothing of chains or enemies.
#pragma once

#include "escort.hpp"

#include <two_swords/world/queries.hpp>

#include <limits>
#include <map>
#include <memory>

namespace two_swords {

// In pixels, along the two axes.
inline int blocks_apart(Vec a, Vec b) {
    return (abs(a.x - b.x) + abs(a.y - b.y)).round();
}

class Distances {
public:
    Distances(const World& world, Spot target);

    // In pixels. Where there is no way on foot, it is far, but still less the nearer one is.
    int from(const Level& level, const Place& place) const;

private:
    Spot target_;
    std::map<Spot, int> pixels_;
};

constexpr int far_off = 200;

// The lead's distances to wherever is asked, each worked out once.
class Atlas {
public:
    explicit Atlas(Lead lead) : lead_{lead} {}

    int to(const World& world, const Place& place) const {
        const Spot spot = spot_of(place);
        const Distances& distances = maps_->try_emplace(spot, world, spot).first->second;
        const Place& hero = lead_.in(world).body.place;
        const int walk = distances.from(*world.level, hero);
        return walk <= 2 * tile_size ? blocks_apart(hero.at, place.at) : walk;
    }

private:
    Lead lead_;
    std::shared_ptr<std::map<Spot, Distances>> maps_ = std::make_shared<std::map<Spot, Distances>>();
};

template <typename Things, typename Measure>
int least_of(const Things& things, Measure measure) {
    std::optional<int> least;
    for (const auto& thing : things)
        least = std::min(measure(thing), least.value_or(std::numeric_limits<int>::max()));
    return least.value_or(far_off);
}

} // namespace two_swords
