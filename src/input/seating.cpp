#include <two_swords/input/seating.hpp>

#include <utility>

namespace two_swords {

std::optional<Seat> Seating::seat_of(PadId pad) const {
    for (Seat seat : every<Seat>())
        if (pads_[seat] == pad) return seat;
    return std::nullopt;
}

std::optional<Seat> Seating::seat_pad(PadId pad, std::optional<Seat> likely) {
    for (const std::optional<Seat> seat : {invited_, likely, vacated_, free_seat()}) {
        if (!seat || has_pad(*seat)) continue;
        pads_[*seat] = pad;
        if (invited_ == seat) invited_.reset();
        if (vacated_ == seat) vacated_.reset();
        if (touch_ == seat) touch_.reset();
        return seat;
    }
    return std::nullopt;
}

void Seating::lose_pad(Seat seat) {
    remove_pad(seat);
    vacated_ = seat;
}

Seat Seating::seat_touch() {
    if (!touch_) touch_ = free_seat().value_or(Seat::one);
    return *touch_;
}

void Seating::swap() {
    std::swap(pads_[Seat::one], pads_[Seat::two]);
    if (invited_) invited_ = other(*invited_);
    if (vacated_) vacated_ = other(*vacated_);
    if (touch_) touch_ = other(*touch_);
}

std::optional<Seat> Seating::free_seat() const {
    for (Seat seat : every<Seat>())
        if (!has_pad(seat) && touch_ != seat) return seat;
    return touch_ && !has_pad(*touch_) ? touch_ : std::nullopt;
}

} // namespace two_swords
