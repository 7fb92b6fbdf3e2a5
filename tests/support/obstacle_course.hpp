// Random levels for trying a bot's pathfinding. Walls, rivers, ridges and hedges run right across each one, so the way
// from one spawn to the other needs the doors, bridges, stairs and tubes in them, and often a sword.
#pragma once

#include <two_swords/world/level.hpp>

#include <cstdint>

namespace two_swords {

// Both spawns can be reached from wherever a hero can get to, given that bushes and rocks can be broken.
Level obstacle_course(std::uint64_t seed);

} // namespace two_swords
