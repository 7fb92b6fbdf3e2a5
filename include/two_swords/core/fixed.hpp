// Lengths and speeds in 256ths of a pixel. The rules use no floating point, so that a round plays out the same with
// every compiler and on every machine.
#pragma once

#include <compare>
#include <cstdint>

namespace two_swords {

struct Fixed {
    static constexpr int fraction_bits = 8;
    static constexpr std::int32_t one = 1 << fraction_bits;

    std::int32_t raw = 0;

    constexpr int floor() const { return raw >> fraction_bits; }
    constexpr int round() const { return (raw + one / 2) >> fraction_bits; }

    constexpr Fixed operator-() const { return {-raw}; }
    constexpr Fixed operator+(Fixed other) const { return {raw + other.raw}; }
    constexpr Fixed operator-(Fixed other) const { return {raw - other.raw}; }
    constexpr Fixed operator*(int factor) const { return {raw * factor}; }
    constexpr Fixed operator/(int divisor) const { return {raw / divisor}; }
    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
    constexpr auto operator<=>(const Fixed&) const = default;
};

constexpr Fixed pixels(int count) {
    return {count * Fixed::one};
}
constexpr Fixed operator""_px(unsigned long long count) {
    return pixels(static_cast<int>(count));
}
constexpr Fixed abs(Fixed value) {
    return value.raw < 0 ? -value : value;
}

// value * numerator / denominator, with no overflow on the way.
constexpr Fixed scale(Fixed value, std::int64_t numerator, std::int64_t denominator) {
    return {static_cast<std::int32_t>(value.raw * numerator / denominator)};
}

} // namespace two_swords
