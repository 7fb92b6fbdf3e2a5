// Which seats have people in them, and which pad, touch screen or set of keys works each.
#pragma once

#include <two_swords/core/seat.hpp>
#include <two_swords/input/pad.hpp>

#include <optional>

namespace two_swords {

class Seating {
public:
    Seats people() const { return people_; }
    bool is_for_duel() const { return people_.without(duel_seats).empty(); }
    // Those who have nothing to play with are given any pad that is in nobody's seat, or else a set of keys.
    void set_people(Seats people);

    PadId pad(Seat seat) const { return pads_[seat]; }
    bool has_pad(Seat seat) const { return pads_[seat] != no_pad; }
    std::optional<Seat> seat_of(PadId pad) const;

    // The first of these to have no pad: the seat that invited one, `likely`, the seat that last lost one, one that has
    // no keys either, any. Empty if everyone has a pad.
    std::optional<Seat> seat_for_pad(std::optional<Seat> likely) const;
    void seat_pad(PadId pad, Seat seat);
    // `busy_keys` is a set that someone else is using, and keeps.
    void lose_pad(Seat seat, std::optional<Seat> busy_keys);
    void remove_pad(Seat seat);
    void invite(std::optional<Seat> seat) { invited_ = seat; }

    std::optional<Seat> touch() const { return touch_; }
    Seat seat_touch();
    void remove_touch() { touch_.reset(); }

    // The seat that a set of keys works. Someone who has the keyboard to themself has both.
    Seat seat_of_keys(Seat key_set) const;
    // The set that is a seat's own, however few people are on the keyboard.
    std::optional<Seat> keys_of(Seat seat) const;

    bool only_keyboard() const { return !has_pad(Seat::one) && !has_pad(Seat::two) && !touch_; }
    // In a duel the sets of keys go back to their own seats.
    void swap(Seat first, Seat second);

private:
    bool needs_keys(Seat seat) const { return people_.has(seat) && !has_pad(seat); }
    bool is_empty_handed(Seat seat) const { return needs_keys(seat) && touch_ != seat && !keys_of(seat); }
    std::optional<Seat> free_seat() const;
    void share_out_keys();

    Seats people_ = duel_seats;
    PerSeat<PadId> pads_{{no_pad, no_pad, no_pad, no_pad}};
    std::array<Seat, key_sets.size()> key_homes_ = key_sets;
    std::optional<Seat> invited_;
    std::optional<Seat> vacated_;
    std::optional<Seat> touch_;
};

} // namespace two_swords
