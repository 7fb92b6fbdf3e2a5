// A line at the foot of a newcomer's view, with what their coach has to say and their own buttons for it.
#pragma once

#include <two_swords/gfx/widgets.hpp>
#include <two_swords/match/coach.hpp>
#include <two_swords/screens/round_stage.hpp>

namespace two_swords {

Hint tip_hint(const Input& input, Seat seat, Tip tip, const Tuning& rules);

class TipCards {
public:
    // Each of those people is coached if their name's profile is still new.
    TipCards(Context& context, RoundStage& stage, Participants people);

    void watch(const World& world, const Events& events);
    void draw(const Ui& ui, const World& world) const;

    // Once the round is in the records, so that what was learnt is not taught again.
    void save() const;

private:
    const std::string& name_of_pupil(Participant who) const { return stage_.display.captions[who].name; }

    Context& context_;
    RoundStage& stage_;
    PerParticipant<std::optional<Coach>> coaches_;
};

} // namespace two_swords
