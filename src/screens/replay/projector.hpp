// A recording on show: a playback, the stage that it is seen and heard through, and its pace.
#pragma once

#include "round/pace.hpp"

#include <two_swords/match/playback.hpp>
#include <two_swords/screens/round_stage.hpp>

namespace two_swords {

// A seek lands this much early and runs on unheard, so that the cameras and effects are as they were at the time.
constexpr Ticks seek_run_up = 24;

// Every hero is watched, under their name.
RoundDisplay display_of(const Recording& recording);

class Projector {
public:
    Projector(Context& context, Recording recording);

    // Call once a tick, unless paused. At the end the last effects die away.
    void run();
    void step();
    void seek(Ticks tick);
    void freeze() { moving_ = false; }
    void draw(float blend);

    Playback playback;
    RoundStage stage;
    Pace pace;
    bool audible = true;

private:
    bool moving_ = false;
};

// A replay going round and round in a corner of a menu, without sound or HUD.
class ReplayPreview {
public:
    ReplayPreview(Context& context, Recording recording, Rect area);

    void tick();
    void draw(float blend);

private:
    Gfx& gfx_;
    Projector projector_;
    Ticks rest_ = 0;
};

} // namespace two_swords
