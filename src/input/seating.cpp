#include <two_swords/input/seating.hpp>

#include <utility>

namespace two_swords {

void Seating::set_people(Seats people) {
    if (std::exchange(people_, people) == people) return;
    for (Seat from : every<Seat>())
        for (Seat to : every<Seat>())
            if (people.size() > 1 && !people.has(from) && needs_keys(to)) std::swap(pads_[from], pads_[to]);
    if (is_for_duel()) key_homes_ = key_sets;
    share_out_keys();
}

std::optional<Seat> Seating::seat_of(PadId pad) const {
    for (Seat seat : every<Seat>())
        if (pads_[seat] == pad) return seat;
    return std::nullopt;
}

std::optional<Seat> Seating::seat_for_pad(std::optional<Seat> likely) const {
    if (invited_ && !has_pad(*invited_)) return invited_;
    for (const std::optional<Seat> seat : {likely, vacated_, free_seat()})
        if (seat && needs_keys(*seat)) return seat;
    return std::nullopt;
}

void Seating::seat_pad(PadId pad, Seat seat) {
    pads_[seat] = pad;
    for (std::optional<Seat>* claim : {&invited_, &vacated_, &touch_})
        if (*claim == seat) claim->reset();
    if (is_for_duel()) key_homes_ = key_sets;
    share_out_keys();
}

void Seating::lose_pad(Seat seat, std::optional<Seat> busy_keys) {
    if (busy_keys && seat_of_keys(*busy_keys) != key_homes_[index_of(*busy_keys)])
        std::swap(key_homes_.front(), key_homes_.back());
    remove_pad(seat);
    vacated_ = seat;
}

void Seating::remove_pad(Seat seat) {
    pads_[seat] = no_pad;
    share_out_keys();
}

Seat Seating::seat_touch() {
    if (!touch_) touch_ = free_seat().value_or(Seat::one);
    return *touch_;
}

Seat Seating::seat_of_keys(Seat key_set) const {
    const Seat own = key_homes_[index_of(key_set)];
    const Seat neighbour = key_homes_[index_of(other(key_set))];
    return !needs_keys(own) && needs_keys(neighbour) ? neighbour : own;
}

std::optional<Seat> Seating::keys_of(Seat seat) const {
    for (Seat key_set : key_sets)
        if (key_homes_[index_of(key_set)] == seat) return key_set;
    return std::nullopt;
}

void Seating::swap(Seat first, Seat second) {
    const auto swapped = [&](Seat seat) { return seat == first ? second : seat == second ? first : seat; };
    std::swap(pads_[first], pads_[second]);
    for (std::optional<Seat>* claim : {&invited_, &vacated_, &touch_})
        if (*claim) *claim = swapped(**claim);
    for (Seat key_set : key_sets) {
        Seat& home = key_homes_[index_of(key_set)];
        home = is_for_duel() ? key_set : swapped(home);
    }
}

std::optional<Seat> Seating::free_seat() const {
    for (Seat seat : every<Seat>())
        if (is_empty_handed(seat)) return seat;
    for (Seat seat : every<Seat>())
        if (needs_keys(seat) && touch_ != seat) return seat;
    return touch_ && !has_pad(*touch_) ? touch_ : std::nullopt;
}

// Nobody who needs their keys ever loses them.
void Seating::share_out_keys() {
    for (Seat seat : every<Seat>())
        for (Seat& home : key_homes_)
            if (is_empty_handed(seat) && !needs_keys(home)) home = seat;
}

} // namespace two_swords
