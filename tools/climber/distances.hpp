// How far it is to walk to one spot of the running room from anywhere else in it. This only steers the search, so it
// need not be exact: it knows the ground as it was when it was made, and nothing of chains or enemies.
#pragma once

#include <two_swords/world/world.hpp>

#include <map>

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

} // namespace two_swords
