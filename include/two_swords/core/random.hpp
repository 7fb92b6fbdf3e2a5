// A small seeded generator (SplitMix64) that gives the same numbers everywhere, which the standard library's
// distributions do not. Draw once to a statement: compilers evaluate arguments in different orders.
#pragma once

#include <cstdint>

namespace two_swords {

// Spreads every bit of `value` over the whole result.
constexpr std::uint64_t mix(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebULL;
    return value ^ (value >> 31U);
}

struct Random {
    std::uint64_t state = 0;

    constexpr std::uint64_t next() { return mix(state += 0x9e3779b97f4a7c15ULL); }

    // From 0 to bound - 1.
    constexpr int below(int bound) {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
    }
    // From low to high, both included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool chance(int percent) { return below(100) < percent; }
};

} // namespace two_swords
