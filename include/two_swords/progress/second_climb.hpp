// The second climb: any tower again, harder, and rearranged by a seed. It moves only what no puzzle can rest on, so a
// tower that could be climbed still can.
#pragma once

#include <two_swords/progress/climb.hpp>

namespace two_swords {

constexpr int highest_second_seed = 9999;

// Seed 0 is the first climb, and changes nothing.
Tower rearranged(Tower tower, int seed);

Tuning hardened(Tuning tuning);

} // namespace two_swords
