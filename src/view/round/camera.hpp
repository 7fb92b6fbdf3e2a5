// One player's camera: it eases after their hero, keeps to the map, and shakes.
#pragma once

#include "lens.hpp"

namespace two_swords {

class Camera {
public:
    void snap_to(Vec target);
    void follow(Vec target); // Once a tick.

    // Shakes by up to that many pixels, dying away.
    void jolt(Fixed strength) { shaking_ = std::max(shaking_, strength); }

    Vec centre(Blend blend) const { return blend(before_, now_); }

    // A flat view, kept inside a part of the map, or around it if that is the smaller.
    Lens lens(Rect within, Rect area, Blend blend, bool shake) const;

private:
    Vec before_;
    Vec now_;
    Fixed shaking_;
    unsigned beat_ = 0;
};

} // namespace two_swords
