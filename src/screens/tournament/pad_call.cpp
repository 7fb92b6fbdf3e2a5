#include "pad_call.hpp"

#include <two_swords/progress/tournament_draw.hpp>

namespace two_swords {
namespace {

constexpr Rumble pad_greeting{.strength = 60, .milliseconds = 200};

} // namespace

void PadCall::begin(Participants settled) {
    input_.set_company(duel_seats);
    unanswered_ = {};
    const bool must_ask = has_pads_to_spare();
    for (Participant who : Pairing{}.participants()) {
        if (!must_ask || (settled.has(who) && input_.pad(seat_of(who)))) continue;
        input_.remove_devices(seat_of(who));
        unanswered_.set(who);
    }
    invite();
}

void PadCall::try_again() {
    if (has_pads_to_spare()) return begin({});
    input_.swap_seats();
}

std::optional<Participant> PadCall::tick() {
    if (const std::optional<Seat> seat = input_.awaited_seat()) unanswered_.set(participant_at(*seat));
    std::optional<Participant> answered = called();
    if (answered && has_answered(*answered)) {
        unanswered_.set(*answered, false);
        input_.rumble(seat_of(*answered), pad_greeting);
    } else {
        answered.reset();
    }
    invite();
    return answered;
}

bool PadCall::has_pads_to_spare() const {
    return input_.pads_in_reach() > duel_seats.size();
}

// With a pad, or else with their keys, the touch screen or Enter.
bool PadCall::has_answered(Participant who) const {
    const Seat seat = seat_of(who);
    return !input_.lost_pad(seat) && (input_.pad(seat) || input_.menu(seat).confirm || input_.unseated_menu().confirm);
}

void PadCall::invite() {
    const std::optional<Participant> who = called();
    input_.invite_pad(who ? std::optional{seat_of(*who)} : std::nullopt);
}

} // namespace two_swords
