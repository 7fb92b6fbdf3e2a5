// Whose a press is while pads join, leave and come back.
#include "desk.hpp"

namespace two_swords {
namespace {

constexpr VirtualPad::UsbId dualshock_4{0x054c, 0x09cc};

} // namespace

TEST_CASE("the press that joins does nothing else, once anyone is playing") {
    Desk desk;
    std::array<VirtualPad, 2> pads;
    const bool first_has_pad = GENERATE(true, false);
    if (first_has_pad) {
        desk.join(pads[0]);
    } else {
        tap_key(SDL_SCANCODE_RETURN);
        desk.frame(2);
    }
    const int button = GENERATE(SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_START, SDL_CONTROLLER_BUTTON_DPAD_UP);
    pads[1].button(button, true);
    for (int tick = 0; tick < 2 * menu_repeat_delay; ++tick) {
        desk.frame();
        CHECK_FALSE((desk.input.menu().any() || desk.input.pause()));
    }
    pads[1].button(button, false);
    pads[1].button(button, true);
    desk.frame(2);
    CHECK(desk.input.menu().any());
}

TEST_CASE("a pad that joins leaves the other player's shield up") {
    Desk desk;
    VirtualPad pad;
    push_key(SDL_SCANCODE_RSHIFT, true);
    desk.frame();
    desk.join(pad);
    CHECK(desk.next(Seat::two) == "shield");
}

TEST_CASE("a key that is down when a pad takes its seat is no press in the other seat") {
    Desk desk;
    VirtualPad pad;
    push_key(SDL_SCANCODE_F, true);
    desk.frame();
    pad.tap(SDL_CONTROLLER_BUTTON_Y);
    CHECK(desk.next(Seat::two).empty());
    CHECK_FALSE(desk.input.menu().any());
}

TEST_CASE("a pad pauses by joining only if two people are on the keyboard") {
    Desk desk;
    VirtualPad pad;
    const bool both = GENERATE(true, false);
    tap_key(SDL_SCANCODE_W);
    if (both) tap_key(SDL_SCANCODE_UP);
    desk.frame(2);
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    desk.frame();
    CHECK(desk.input.pause().has_value() == both);
}

TEST_CASE("a pad with no seat does not stop the round") {
    Desk desk;
    std::array<VirtualPad, 3> pads;
    for (VirtualPad& pad : pads)
        desk.join(pad);
    pads[2].tap(SDL_CONTROLLER_BUTTON_START);
    desk.frame();
    CHECK(desk.input.menu().pause);
    CHECK_FALSE(desk.input.pause());
}

TEST_CASE("whoever is on the keyboard keeps their keys when the other's pad goes") {
    Desk desk;
    VirtualPad pad;
    desk.join(pad);
    tap_key(SDL_SCANCODE_W);
    REQUIRE(desk.next(Seat::two) == "up");
    pad.unplug();
    tap_key(SDL_SCANCODE_F);
    tap_key(SDL_SCANCODE_PERIOD);
    CHECK(desk.next(Seat::two) == "attack");
    CHECK(desk.held(Seat::one) == "bomb");
    CHECK(desk.input.move_label(Seat::one).text == "Arrows");

    desk.input.swap_seats();
    tap_key(SDL_SCANCODE_G);
    CHECK(desk.next(Seat::one) == "bomb");
    CHECK(desk.settings.bindings == default_bindings());
}

TEST_CASE("when both pads go, each comes back to its own seat or to the one that is asked for") {
    Desk desk;
    VirtualPad first;
    VirtualPad second{VirtualPad::Kind::gamepad, dualshock_4};
    desk.join(first);
    desk.join(second);
    const bool first_left_first = GENERATE(true, false);
    (first_left_first ? first : second).unplug();
    (first_left_first ? second : first).unplug();
    desk.frame();
    REQUIRE(desk.input.awaited_seat() == Seat::one);

    SECTION("a pad that is known goes to its own") {
        VirtualPad again{VirtualPad::Kind::gamepad, dualshock_4};
        desk.join(again);
        CHECK(desk.input.pad(Seat::two));
        CHECK(desk.input.awaited_seat() == Seat::one);
    }
    SECTION("any other goes where it is asked for") {
        VirtualPad spare{VirtualPad::Kind::unmapped_joystick};
        desk.join(spare);
        CHECK(desk.input.pad(Seat::one));
        CHECK(desk.input.awaited_seat() == Seat::two);
    }
    SECTION("but not to someone who has taken to the keys") {
        tap_key(SDL_SCANCODE_W);
        VirtualPad again;
        desk.join(again);
        CHECK(desk.input.pad(Seat::two));
    }
}

TEST_CASE("each family of pads has its own names for its buttons") {
    using Id = VirtualPad::UsbId;
    const auto [id, names] = GENERATE(table<Id, std::string>({{Id{0x045e, 0x028e}, "A X Back Start LB RT"},
                                                              {Id{0x054c, 0x0268}, "Cross Square Select Start L1 R2"},
                                                              {dualshock_4, "Cross Square Share Options L1 R2"},
                                                              {Id{0x054c, 0x0ce6}, "Cross Square Create Options L1 R2"},
                                                              {Id{0x057e, 0x2009}, "A X Minus Plus L ZR"}}));
    Desk desk;
    VirtualPad pad{VirtualPad::Kind::gamepad, id};
    desk.join(pad);
    REQUIRE(desk.input.pad(Seat::one));
    const PadFamily family = desk.input.pad(Seat::one)->family();
    std::string named;
    for (int button : {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_BACK,
                       SDL_CONTROLLER_BUTTON_START, SDL_CONTROLLER_BUTTON_LEFTSHOULDER})
        named += name_pad_control({Source::button, button}, family) + ' ';
    CHECK(named + name_pad_control({Source::axis_high, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}, family) == names);
}

TEST_CASE("SDL is asked for the reports that a Bluetooth DualShock 4 needs to rumble") {
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "0");
    const Desk desk;
    CHECK(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, SDL_FALSE) == SDL_TRUE);
}

} // namespace two_swords
