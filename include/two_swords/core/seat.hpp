// A place at this PC: one person's keys, pad and bindings. Which hero they work is a Controller's business.
#pragma once

#include <two_swords/core/enums.hpp>

#include <cstdint>

namespace two_swords {

enum class Seat : std::uint8_t { one, two };
constexpr auto enum_names(Seat) {
    return name_list("p1", "p2");
}
constexpr Seat other(Seat seat) {
    return seat == Seat::one ? Seat::two : Seat::one;
}
constexpr int number_of(Seat seat) {
    return static_cast<int>(seat) + 1;
}

template <typename T>
using PerSeat = Numbered<Seat, T>;

} // namespace two_swords
