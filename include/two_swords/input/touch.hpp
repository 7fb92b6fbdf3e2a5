// The touch screen's controls, in the canvas's pixels: a stick for any finger that lands on the left half, four
// buttons on the right, and pause above them.
#pragma once

#include <two_swords/core/pool.hpp>
#include <two_swords/saves/bindings.hpp>
#include <two_swords/saves/options.hpp>

#include <array>
#include <cstdint>
#include <optional>

namespace two_swords {

struct TouchButton {
    PlayerAction action = PlayerAction::attack;
    Point centre;
    int reach = 0; // Wider than its picture, since a thumb hides what it presses.
};

constexpr Point touch_area{640, 360};
constexpr Point touch_stick_home{68, 272};
constexpr int touch_stick_radius = 32;

// Laid out as on a pad.
constexpr auto touch_buttons = std::to_array<TouchButton>({{PlayerAction::attack, {574, 306}, 36},
                                                           {PlayerAction::bomb, {608, 272}, 36},
                                                           {PlayerAction::magic, {574, 238}, 36},
                                                           {PlayerAction::shield, {540, 272}, 36},
                                                           {PlayerAction::pause, {616, 64}, 24}});

class Touch {
public:
    using FingerId = std::int64_t;

    void press(FingerId finger, Point at, TouchStick mode);
    void drag(FingerId finger, Point to, TouchStick mode);
    void lift(FingerId finger);
    void release_all() { *this = {}; }

    PlayerActions held() const;
    Point stick_origin() const { return origin_; }
    // Toward the finger, and never outside the stick's radius.
    Point stick_knob() const { return knob_; }

private:
    struct ButtonFinger {
        FingerId id = 0;
        std::optional<PlayerAction> on;
    };

    void move_stick(Point to, TouchStick mode);

    std::optional<FingerId> stick_finger_;
    Point origin_ = touch_stick_home;
    Point knob_ = touch_stick_home;
    std::optional<Direction> direction_;
    Pool<ButtonFinger, 10> fingers_;
};

} // namespace two_swords
