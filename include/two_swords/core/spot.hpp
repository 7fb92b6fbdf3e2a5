// The grid that maps are laid out on: cells, on two planes.
#pragma once

#include <two_swords/core/enums.hpp>
#include <two_swords/core/geometry.hpp>

#include <cstdint>

namespace two_swords {

// In cells, either way.
constexpr int max_map_side = 1024;

enum class Plane : std::uint8_t { lower, upper };
constexpr auto enum_names(Plane) {
    return name_list("lower", "upper");
}

// One cell of one plane.
struct Spot {
    Cell cell;
    Plane plane = Plane::lower;

    constexpr auto operator<=>(const Spot&) const = default;
};

} // namespace two_swords
