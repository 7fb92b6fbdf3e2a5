// Watches a newcomer's round, and chooses the moment for each tip. It gives one at a time with a rest between, none
// twice in a round, and none about a rule that is not in play.
#pragma once

#include <two_swords/progress/tips.hpp>
#include <two_swords/world/world.hpp>

#include <optional>

namespace two_swords {

class Coach {
public:
    static constexpr Ticks tip_ticks = 4_seconds;
    static constexpr Ticks rest_ticks = 90;

    Coach(Participant pupil, Tips to_teach) : pupil_{pupil}, to_teach_{to_teach} {}

    // Call after each step.
    void watch(const World& world, const Events& events);

    // The one on show.
    std::optional<Tip> tip() const { return tip_; }

    // Those that the pupil has both been given and acted on.
    Tips learnt() const { return {given_.bits & done_.bits}; }

private:
    std::optional<Tip> next_tip(const World& world) const;

    Participant pupil_;
    Tips to_teach_;
    Tips given_;
    Tips done_;
    std::optional<Tip> tip_;
    Ticks wait_ = 30; // Until the tip or the rest is over. At first, until "Fight!" has gone.
};

} // namespace two_swords
