// A world as the one line of JSON that `simulate` prints. Outside scripts rely on it: keys may be added, and none
// changed.
#pragma once

#include <string>

namespace two_swords {

struct World;

std::string state_json(const World& world);

} // namespace two_swords
