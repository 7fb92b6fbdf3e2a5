// Who takes part in a round.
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
    return seat == Seat::one ? 1 : 2;
}

template <typename T>
using PerSeat = EnumArray<Seat, T>;
using Seats = EnumSet<Seat>;

using Participant = Seat;
template <typename T>
using PerParticipant = EnumArray<Participant, T>;
using Participants = EnumSet<Participant>;

} // namespace two_swords
