// A world as the one line of JSON that `simulate` prints. Outside scripts rely on it: keys may be added, and none
// changed.
#pragma once

#include <cstdint>
#include <string>

namespace two_swords {

struct World;

std::string state_json(const World& world, bool with_map = false);

// Changes whenever a round's map does.
std::uint64_t map_stamp(const World& world);

} // namespace two_swords
