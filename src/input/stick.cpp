#include <two_swords/input/stick.hpp>

#include <cmath>
#include <numbers>

namespace two_swords {
namespace {

constexpr float half_turn = std::numbers::pi_v<float>;
constexpr float release_fraction = 0.75F;
constexpr float holding_angle = half_turn * 55 / 180; // Ten degrees past the diagonal.

float angle_off(Tilt tilt, Direction way) {
    const Tilt straight = tilt_of(static_cast<float>(step_x(way)), static_cast<float>(step_y(way)));
    return std::abs(std::remainder(tilt.angle - straight.angle, 2 * half_turn));
}

} // namespace

Tilt tilt_of(float x, float y) {
    return {std::atan2(y, x), std::hypot(x, y)};
}

bool is_pushed(float magnitude, float threshold, bool was_pushed) {
    return magnitude > (was_pushed ? threshold * release_fraction : threshold);
}

std::optional<Direction> steer(Tilt tilt, float dead_zone, std::optional<Direction> before) {
    if (!is_pushed(tilt.magnitude, dead_zone, before.has_value())) return std::nullopt;
    if (before && angle_off(tilt, *before) < holding_angle) return before;
    return std::ranges::min(every<Direction>(), {}, [&](Direction way) { return angle_off(tilt, way); });
}

} // namespace two_swords
