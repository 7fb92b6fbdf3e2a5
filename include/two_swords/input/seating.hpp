// Which pad sits in which seat, and which seat plays by touch.
#pragma once

#include <two_swords/input/pad.hpp>

#include <optional>

namespace two_swords {

class Seating {
public:
    PadId pad(Seat seat) const { return pads_[seat]; }
    bool has_pad(Seat seat) const { return pads_[seat] != no_pad; }
    std::optional<Seat> seat_of(PadId pad) const;

    // Seats the pad in the first of these to have none: the seat that invited one, `likely`, the seat that last lost
    // one, any. Empty if all have pads.
    std::optional<Seat> seat_pad(PadId pad, std::optional<Seat> likely);
    void lose_pad(Seat seat);
    void remove_pad(Seat seat) { pads_[seat] = no_pad; }
    void invite(std::optional<Seat> seat) { invited_ = seat; }

    std::optional<Seat> touch() const { return touch_; }
    Seat seat_touch();
    void remove_touch() { touch_.reset(); }

    bool only_keyboard() const { return !has_pad(Seat::one) && !has_pad(Seat::two) && !touch_; }
    void swap();

private:
    std::optional<Seat> free_seat() const;

    PerSeat<PadId> pads_{{no_pad, no_pad}};
    std::optional<Seat> invited_;
    std::optional<Seat> vacated_;
    std::optional<Seat> touch_;
};

} // namespace two_swords
