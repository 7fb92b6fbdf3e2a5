#include "desk.hpp"

namespace two_swords {
namespace {

// Well to the right of the fixed stick.
constexpr Point thumb_lands{200, touch_stick_home.y};

std::string drag_thumb(Desk& desk, int right) {
    push_finger(SDL_FINGERMOTION, 1, thumb_lands + Point{right, 0});
    return desk.next(Seat::one);
}

std::string land_thumb(Desk& desk, TouchStick mode) {
    desk.settings.options.touch_stick = mode;
    push_finger(SDL_FINGERDOWN, 1, thumb_lands);
    return desk.next(Seat::one);
}

} // namespace

TEST_CASE("a fixed touch stick measures from its corner") {
    Desk desk;
    CHECK(land_thumb(desk, TouchStick::fixed) == "right");
    CHECK(drag_thumb(desk, -60) == "right");
    CHECK(drag_thumb(desk, -160) == "left");
    CHECK(desk.input.touch().stick_origin() == touch_stick_home);
}

TEST_CASE("a dynamic touch stick measures from where the finger landed") {
    Desk desk;
    CHECK(land_thumb(desk, TouchStick::dynamic).empty());
    CHECK(drag_thumb(desk, 100) == "right");
    CHECK(drag_thumb(desk, 50) == "right");
    CHECK(drag_thumb(desk, -20) == "left");
    CHECK(desk.input.touch().stick_origin() == thumb_lands);
}

TEST_CASE("an adaptive touch stick is dragged along, never more than its radius behind") {
    Desk desk;
    CHECK(land_thumb(desk, TouchStick::adaptive).empty());
    CHECK(drag_thumb(desk, 100) == "right");
    CHECK(desk.input.touch().stick_origin() == thumb_lands + Point{100 - touch_stick_radius, 0});
    CHECK(drag_thumb(desk, 50) == "left");
    push_finger(SDL_FINGERUP, 1, thumb_lands);
    CHECK(desk.next(Seat::one).empty());
}

TEST_CASE("touch buttons work beside the stick, and in menus") {
    Desk desk;
    land_thumb(desk, TouchStick::fixed);
    push_finger(SDL_FINGERDOWN, 2, touch_buttons[0].centre);
    CHECK(desk.next(Seat::one) == "right attack");
    CHECK(desk.input.menu().confirm);
    push_finger(SDL_FINGERMOTION, 2, touch_buttons[1].centre);
    CHECK(desk.next(Seat::one) == "right bomb");
    push_finger(SDL_FINGERDOWN, 3, touch_buttons[4].centre);
    desk.frame();
    CHECK(desk.input.pause());
}

TEST_CASE("touch has no seat until the screen is touched, and gives it up when that player takes to the keys") {
    Desk desk;
    VirtualPad pad;
    desk.join(pad);
    CHECK_FALSE(desk.input.touch_seat());
    land_thumb(desk, TouchStick::fixed);
    CHECK(desk.input.touch_seat() == Seat::two);
    CHECK(desk.held(Seat::two) == "right");
    tap_key(SDL_SCANCODE_COMMA);
    CHECK(desk.next(Seat::two) == "attack");
    CHECK_FALSE(desk.input.touch_seat());
}

} // namespace two_swords
