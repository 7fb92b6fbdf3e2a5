// Game time, counted in ticks of 1/60 s.
#pragma once

#include <cstdint>

namespace two_swords {

using Ticks = std::int32_t;

constexpr Ticks ticks_per_second = 60;

constexpr Ticks operator""_seconds(unsigned long long count) {
    return static_cast<Ticks>(count) * ticks_per_second;
}

} // namespace two_swords
