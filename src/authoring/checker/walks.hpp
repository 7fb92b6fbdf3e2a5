// How far a walker has to go from one spot to every other. Scenery and cracked walls are no obstacle, since they can be
// cleared, and nor are an arena's doors, but from behind a one-way one.
#pragma once

#include <two_swords/world/level.hpp>

#include <vector>

namespace two_swords {

// A value for each cell of each plane of a level.
template <typename T>
class SpotGrid {
public:
    explicit SpotGrid(const Level& level) : width_{level.width}, values_(level.tiles.size() * count_of<Plane>) {}

    T& operator[](Spot spot) { return values_[index(spot)]; }
    const T& operator[](Spot spot) const { return values_[index(spot)]; }

private:
    std::size_t index(Spot spot) const {
        return (static_cast<std::size_t>(spot.cell.y) * width_ + spot.cell.x) * count_of<Plane> + index_of(spot.plane);
    }

    int width_;
    std::vector<T> values_;
};

// In cells, or nothing where there is no route.
using Walks = SpotGrid<std::optional<int>>;

Walks walks_from(const Level& level, Spot start);

} // namespace two_swords
