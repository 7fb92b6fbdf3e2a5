// The end of a round again, close up and slowly, with its cause in words beneath. That is the last fall, or if nobody
// fell, the moment that time ran out.
#pragma once

#include "replay/projector.hpp"

#include <two_swords/gfx/widgets.hpp>
#include <two_swords/match/falls.hpp>

namespace two_swords {

class DecidingBlow {
public:
    // In the world's ticks. The lead-in is at half speed, and the blow and what follows at a quarter.
    struct Cut {
        Ticks lead_in = 0;
        Ticks follow_through = 0;
    };

    DecidingBlow(Context& context, Recording recording, Rect picture, Cut cut);

    bool has_fall() const { return !falls_.empty(); }
    bool has_landed() const { return since_blow_ >= 0; }
    bool is_done() const { return since_blow_ >= cut_.follow_through; }

    // One line to each fall.
    const std::vector<std::string>& causes() const { return causes_; }

    void tick();
    void draw(const Ui& ui, float blend);

private:
    Participant best_eyes() const;
    void draw_causes(const Ui& ui) const;

    Projector projector_;
    Rect picture_;
    Cut cut_;
    std::vector<Fall> falls_;
    std::vector<std::string> causes_;
    Tone winner_;
    Ticks blow_;
    Ticks since_blow_;
};

} // namespace two_swords
