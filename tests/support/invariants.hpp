// What must hold in every tick of every round, whoever is playing.
#pragma once

#include <two_swords/world/world.hpp>

#include <string>

namespace two_swords {

// What is wrong with the tick that led from one world to the next, or nothing.
std::string broken_invariant(const World& before, const World& after);

} // namespace two_swords
