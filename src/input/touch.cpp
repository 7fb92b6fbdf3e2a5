#include <two_swords/input/stick.hpp>
#include <two_swords/input/touch.hpp>

#include <cmath>

namespace two_swords {
namespace {

constexpr float thumb_dead_zone = 0.3F;

Tilt thumb_tilt(Point offset) {
    constexpr auto radius = static_cast<float>(touch_stick_radius);
    return tilt_of(static_cast<float>(offset.x) / radius, static_cast<float>(offset.y) / radius);
}

std::optional<PlayerAction> touch_button_at(Point at) {
    const auto distance = [&](const TouchButton& button) {
        return std::hypot(at.x - button.centre.x, at.y - button.centre.y);
    };
    const TouchButton nearest = std::ranges::min(touch_buttons, {}, distance);
    return distance(nearest) <= nearest.reach ? std::optional{nearest.action} : std::nullopt;
}

} // namespace

void Touch::press(FingerId finger, Point at, TouchStick mode) {
    lift(finger);
    if (at.x >= touch_area.x / 2) {
        fingers_.add({finger, touch_button_at(at)});
    } else if (!stick_finger_) {
        stick_finger_ = finger;
        origin_ = mode == TouchStick::fixed ? touch_stick_home : at;
        move_stick(at, mode);
    }
}

void Touch::drag(FingerId finger, Point to, TouchStick mode) {
    if (finger == stick_finger_) move_stick(to, mode);
    for (ButtonFinger& down : fingers_)
        if (down.id == finger) down.on = touch_button_at(to);
}

void Touch::lift(FingerId finger) {
    fingers_.remove_if([&](const ButtonFinger& down) { return down.id == finger; });
    if (finger != stick_finger_) return;
    stick_finger_.reset();
    direction_.reset();
    origin_ = knob_ = touch_stick_home;
}

PlayerActions Touch::held() const {
    PlayerActions held;
    if (direction_) held.set(action_for(*direction_));
    for (const ButtonFinger& down : fingers_)
        if (down.on) held.set(*down.on);
    return held;
}

void Touch::move_stick(Point to, TouchStick mode) {
    Point offset = to - origin_;
    const Tilt tilt = thumb_tilt(offset);
    if (tilt.magnitude > 1) {
        offset = {static_cast<int>(static_cast<float>(offset.x) / tilt.magnitude),
                  static_cast<int>(static_cast<float>(offset.y) / tilt.magnitude)};
        if (mode == TouchStick::adaptive) origin_ = to - offset;
    }
    knob_ = origin_ + offset;
    direction_ = steer(tilt, thumb_dead_zone, direction_);
}

} // namespace two_swords
