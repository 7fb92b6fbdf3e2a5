// Puts the next two people in the two seats with whatever they are holding. With more pads than seats, both seats are
// cleared and the two are called in turn to press a button. With fewer, the devices stay where they are.
#pragma once

#include <two_swords/input/input.hpp>

#include <optional>

namespace two_swords {

class PadCall {
public:
    explicit PadCall(Input& input) : input_{input} {}

    // `settled` are known to hold their seat's pad already.
    void begin(Participants settled);
    // For two who find that they have each other's side, or that an onlooker has one.
    void try_again();
    void end() { input_.invite_pad(std::nullopt); }

    // Returns whoever has just answered. Their press does nothing else.
    std::optional<Participant> tick();

    bool has_pads_to_spare() const;
    bool is_waiting_for(Participant who) const { return unanswered_.has(who); }
    std::optional<Participant> called() const { return first_of(unanswered_); }

private:
    bool has_answered(Participant who) const;
    void invite();

    Input& input_;
    Participants unanswered_;
};

} // namespace two_swords
