// A climb that is under way. It owns the Climb, shows it to anyone, and changes it only by actions: apply BeginAttempt,
// play make_world(setup()), apply progress_in() at each save point and on quitting, and attempt_ending() when the world
// is over; then go by the climb's `stage`.
//
// The same Climb and the same actions always give the same Expedition.
#pragma once

#include <two_swords/progress/climb.hpp>
#include <two_swords/progress/climb_actions.hpp>

#include <memory>
#include <optional>

namespace two_swords {

class Expedition {
public:
    Expedition(Tower tower, const Climb& climb, std::shared_ptr<const Tuning> tuning);

    // Rearranged, if it is a second climb.
    const Tower& tower() const { return tower_; }
    // As it should be saved.
    const Climb& climb() const { return climb_; }
    // As it was when the latest attempt began.
    const Climb& began() const { return began_; }
    // Of what is to be played next.
    Setup setup() const { return climb_setup(climb_, tower_, tuning_); }

    // Nothing if it may be done.
    std::optional<ClimbRefusal> why_not(const ClimbAction& action) const;

    // Returns false, and changes nothing, if it may not.
    bool apply(const ClimbAction& action);

private:
    void perform(const BeginAttempt& beginning);
    void perform(const KeepProgress& progress);
    void perform(const EndFloor& ending);
    void perform(const EndBonusStage& ending);
    void perform(const ChangePartner& change);
    void perform(const Revisit& revisit);

    Tower tower_;
    std::shared_ptr<const Tuning> tuning_;
    Climb climb_;
    Climb began_;
    bool attempting_ = false;
};

} // namespace two_swords
