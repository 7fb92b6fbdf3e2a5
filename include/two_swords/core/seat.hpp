// A place at this PC: one person's keys, pad and bindings. Which hero they work is a Controller's business.
#pragma once

#include <two_swords/core/enums.hpp>

#include <cstdint>

namespace two_swords {

enum class Seat : std::uint8_t { one, two, three, four };
constexpr auto enum_names(Seat) {
    return name_list("p1", "p2", "p3", "p4");
}
// Seats go in pairs: one with two, and three with four.
constexpr Seat other(Seat seat) {
    return static_cast<Seat>(index_of(seat) ^ 1U);
}
constexpr int number_of(Seat seat) {
    return static_cast<int>(seat) + 1;
}

template <typename T>
using PerSeat = Numbered<Seat, T>;

using Seats = EnumSet<Seat>;

constexpr Seats duel_seats = Seats::of(Seat::one, Seat::two);

// A keyboard has room for two. Each set of keys is named for the seat that has it in a duel.
inline constexpr std::array key_sets{Seat::one, Seat::two};

} // namespace two_swords
