// A stick of any kind, on a pad or under a thumb: first an angle and a magnitude, and from those one of four
// directions. Both have hysteresis, so that a stick resting on a boundary does not flicker across it.
#pragma once

#include <two_swords/core/geometry.hpp>

#include <optional>

namespace two_swords {

struct Tilt {
    float angle = 0;     // In radians, clockwise from the right.
    float magnitude = 0; // 1 at the rim.
};

Tilt tilt_of(float x, float y);

// Whether a push of that magnitude counts. One that already counts may sink a little below the threshold.
bool is_pushed(float magnitude, float threshold, bool was_pushed);

std::optional<Direction> steer(Tilt tilt, float dead_zone, std::optional<Direction> before);

} // namespace two_swords
