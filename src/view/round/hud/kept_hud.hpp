// One hero's bar or card. In most frames it says nothing new, and then its last picture is shown again.
#pragma once

#include "round/hud.hpp"

namespace two_swords {

class KeptHud {
public:
    // Start another if the art changes.
    void draw(const Hud& hud, const HudPlace& place);

private:
    Readings readings_;
    HudPlace place_;
    Rect shown_;
    Image picture_;
};

} // namespace two_swords
