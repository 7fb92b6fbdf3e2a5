// The change from one screen to the next: a slanted sword cut that sweeps the old picture off the new one. The new
// screen runs from the first tick, so a wipe never holds a player up.
#pragma once

#include <two_swords/gfx/gfx.hpp>

namespace two_swords {

class Wipe {
public:
    static constexpr Ticks length = 16;

    void start(Image last_frame);
    void tick();
    void draw(Gfx& gfx);

private:
    Image old_;
    Ticks age_ = length;
};

} // namespace two_swords
