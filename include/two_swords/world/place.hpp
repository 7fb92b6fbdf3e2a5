// Where something is: a position and a plane. A body on stairs remembers the plane it came from, but touches both.
#pragma once

#include <two_swords/core/geometry.hpp>
#include <two_swords/world/ids.hpp>

namespace two_swords {

struct Place {
    Vec at;
    Plane plane = Plane::lower;
    bool on_stairs = false;

    constexpr bool touches(Plane other) const { return on_stairs || plane == other; }
    constexpr bool operator==(const Place&) const = default;
};

constexpr bool share_plane(const Place& a, const Place& b) {
    return b.on_stairs || a.touches(b.plane);
}

// Stairs count as the lower plane.
constexpr Spot spot_of(const Place& place) {
    return {cell_of(place.at), place.on_stairs ? Plane::lower : place.plane};
}

} // namespace two_swords
