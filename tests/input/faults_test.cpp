// The ways in which input commonly goes wrong: lost pads, drifting sticks, short taps and stuck keys.
#include "desk.hpp"

#include <two_swords/input/calibration.hpp>

namespace two_swords {

TEST_CASE("unplugging a pad pauses the game and says whose it was") {
    Desk desk;
    VirtualPad first;
    VirtualPad second;
    desk.join(first);
    desk.join(second);
    second.button(SDL_CONTROLLER_BUTTON_X, true);
    REQUIRE(desk.next(Seat::two) == "shield");
    desk.input.take_messages();

    second.unplug();
    CHECK(desk.next(Seat::two).empty());
    REQUIRE(desk.input.pause());
    CHECK(desk.input.pause()->cause == PauseCause::pad_unplugged);
    CHECK(desk.input.pause()->seat == Seat::two);
    CHECK(desk.input.take_messages() == std::vector<std::string>{"Player 2's pad was unplugged"});
    CHECK(desk.input.lost_pad(Seat::two));
    CHECK(desk.input.label(PlayerAction::attack) == ButtonLabel{"A", Device::pad});
    CHECK(desk.input.move_label(Seat::two) == ButtonLabel{"Arrows"});

    SECTION("the next unseated pad takes that seat, though the first is free too, and its press resumes nothing") {
        desk.input.remove_devices(Seat::one);
        VirtualPad spare;
        desk.frame();
        spare.tap(SDL_CONTROLLER_BUTTON_A);
        desk.frame();
        CHECK_FALSE(desk.input.menu().confirm);
        CHECK(desk.input.take_messages() ==
              std::vector<std::string>{"Player 2: press a button on your pad", "A pad took seat 2"});
        spare.tap(SDL_CONTROLLER_BUTTON_A);
        CHECK(desk.next(Seat::two) == "attack");
    }
    SECTION("or the keyboard takes it, by either set of keys") {
        push_key(GENERATE(SDL_SCANCODE_W, SDL_SCANCODE_UP), true);
        CHECK(desk.next(Seat::two) == "up");
        CHECK(desk.held(Seat::one).empty());
        CHECK(desk.input.take_messages() == std::vector<std::string>{"The keyboard took seat 2"});
    }
    CHECK_FALSE(desk.input.lost_pad(Seat::two));
    CHECK_FALSE(desk.input.pause());
}

TEST_CASE("unplugging a pad that nobody is using does not pause") {
    Desk desk;
    VirtualPad idle;
    desk.frame();
    idle.unplug();
    desk.frame();
    CHECK_FALSE(desk.input.pause());
}

TEST_CASE("when one of two identical pads leaves, the other keeps its player") {
    Desk desk;
    VirtualPad first;
    VirtualPad second;
    desk.join(first);
    desk.join(second);
    REQUIRE(desk.input.pad(Seat::one)->model() == desk.input.pad(Seat::two)->model());

    first.unplug();
    second.button(SDL_CONTROLLER_BUTTON_A, true);
    CHECK(desk.next(Seat::two) == "attack");
    CHECK(desk.held(Seat::one).empty());
}

TEST_CASE("with a saved pad absent at the start, the keyboard works and the pad's bindings wait for it") {
    PadLayout layout;
    {
        Desk yesterday;
        VirtualPad pad;
        yesterday.join(pad);
        layout.model = yesterday.input.pad(Seat::one)->model();
        layout.table[PlayerAction::magic] = {{Source::button, SDL_CONTROLLER_BUTTON_A}};
    }
    Desk desk;
    desk.settings.bindings[Seat::one].set_layout(layout);
    tap_key(SDL_SCANCODE_F);
    CHECK(desk.next(Seat::one) == "attack");

    VirtualPad pad;
    desk.join(pad);
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    CHECK(desk.next(Seat::one) == "magic");
}

TEST_CASE("a joystick with no controller mapping works through its raw buttons, hat and axes") {
    Desk desk;
    VirtualPad joystick{VirtualPad::Kind::unmapped_joystick};
    desk.frame();
    joystick.tap(0);
    CHECK(desk.next(Seat::one) == "attack");
    REQUIRE(desk.input.pad(Seat::one)->family() == PadFamily::unmapped);
    CHECK(desk.input.label(Seat::one, PlayerAction::attack) == ButtonLabel{"1", Device::pad});
    joystick.hat(SDL_HAT_LEFT);
    CHECK(desk.next(Seat::one) == "left");
    joystick.hat(SDL_HAT_CENTERED);
    joystick.stick(0, 100);
    CHECK(desk.next(Seat::one) == "down");
}

TEST_CASE("a trigger that rests at -32768 does nothing, and one pull answers one prompt") {
    constexpr int trigger = SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
    Desk desk;
    VirtualPad pad{GENERATE(VirtualPad::Kind::gamepad, VirtualPad::Kind::unmapped_joystick)};
    desk.frame();
    CHECK_FALSE(desk.input.press());
    CHECK_FALSE(desk.input.menu().any());
    CHECK_FALSE(desk.input.pad(Seat::one));

    desk.join(pad);
    PadCalibration calibration;
    const auto tick = [&] {
        desk.frame();
        const auto press = desk.input.press();
        CHECK_FALSE(calibration.tick(*desk.input.pad(Seat::one), press ? std::optional{press->control} : std::nullopt));
    };
    tick();
    for (int value : {-32768, -30000, -16000, 0, 4000, 3000, 4000, 32767, 16000, 0, -20000, -32768, -32768}) {
        pad.axis(trigger, value);
        pad.button(SDL_CONTROLLER_BUTTON_RIGHTSTICK, value > 30000); // Some click at the end of their travel.
        tick();
    }
    CHECK(calibration.asking() == PlayerAction::down);
    CHECK_FALSE(calibration.awaits_release());
    CHECK(calibration.answers()[PlayerAction::up] == std::vector<Control>{{Source::axis_high, trigger}});
}

TEST_CASE("a stick's dead zone can be adjusted, and has hysteresis on magnitude and on angle") {
    Desk desk;
    VirtualPad pad;
    desk.join(pad);
    const auto at = [&](int x, int y) {
        pad.stick(x, y);
        return desk.next(Seat::one);
    };
    SECTION("drift") {
        CHECK(at(25, 5).empty());
        desk.settings.options.dead_zone = 15;
        CHECK(at(25, 5) == "right");
        desk.settings.options.dead_zone = 50;
        CHECK(at(25, 5).empty());
    }
    SECTION("on the edge of the dead zone") {
        CHECK(at(28, 0).empty());
        CHECK(at(32, 0) == "right");
        CHECK(at(28, 0) == "right");
        CHECK(at(15, 0).empty());
    }
    SECTION("near a diagonal") {
        CHECK(at(70, -65) == "right");
        CHECK(at(65, -70) == "right");
        CHECK(at(45, -85) == "up");
        CHECK(at(70, -65) == "up");
    }
    SECTION("one axis arriving before the other") {
        CHECK(at(60, 80) == "down");
    }
    SECTION("a flick within one frame") {
        pad.stick(-100, 0);
        CHECK(at(0, 0) == "left");
        CHECK(at(0, 0).empty());
    }
}

TEST_CASE("a tap shorter than a frame counts for exactly one tick") {
    Desk desk;
    VirtualPad pad;
    desk.join(pad);
    const int ticks_in_its_frame = GENERATE(0, 1, 4);
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    tap_key(SDL_SCANCODE_COMMA);

    PerSeat<int> attacks;
    for (int ticks : {ticks_in_its_frame, 0, 3, 1}) {
        desk.frame(0);
        for (int tick = 0; tick < ticks; ++tick) {
            desk.input.tick();
            for (Seat seat : every<Seat>())
                attacks[seat] += desk.held(seat) == "attack" ? 1 : 0;
        }
    }
    CHECK(attacks == PerSeat<int>{{1, 1}});
}

TEST_CASE("a double tap within one frame is still two presses") {
    Desk desk;
    tap_key(SDL_SCANCODE_F);
    tap_key(SDL_SCANCODE_F);
    for (const char* expected : {"attack", "", "attack", "", ""})
        CHECK(desk.next(Seat::one) == expected);
}

TEST_CASE("losing focus releases everything and pauses") {
    Desk desk;
    VirtualPad pad;
    desk.join(pad);
    pad.stick(100, 0);
    pad.button(SDL_CONTROLLER_BUTTON_X, true);
    push_key(SDL_SCANCODE_LEFT, true);
    REQUIRE(desk.next(Seat::one) == "right shield");
    REQUIRE(desk.held(Seat::two) == "left");

    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    desk.frame();
    CHECK(desk.input.commands(seated()) == Commands{});
    REQUIRE(desk.input.pause());
    CHECK(desk.input.pause()->cause == PauseCause::focus_lost);
}

TEST_CASE("Alt+Enter triggers no action, even where Enter is bound") {
    Desk desk;
    desk.settings.bindings[Seat::two].keys[PlayerAction::attack] = keys_called("enter");
    push_key(SDL_SCANCODE_LALT, true, KMOD_LALT);
    tap_key(SDL_SCANCODE_RETURN, KMOD_LALT);
    CHECK(desk.next(Seat::two).empty());
    CHECK_FALSE(desk.input.menu().any());

    push_key(SDL_SCANCODE_LALT, false);
    tap_key(SDL_SCANCODE_RETURN);
    CHECK(desk.next(Seat::two) == "attack");
}

TEST_CASE("keys stay in their places on any layout, and are labelled from it") {
    const auto azerty = [](SDL_Scancode key) {
        return key == SDL_SCANCODE_W ? 'z' : key == SDL_SCANCODE_A ? 'q' : us_layout(key);
    };
    const auto cyrillic = [](SDL_Scancode key) {
        return SDL_GetKeyFromName(key == SDL_SCANCODE_W   ? "ц"
                                  : key == SDL_SCANCODE_A ? "ф"
                                  : key == SDL_SCANCODE_S ? "ы"
                                                          : "в");
    };
    const bool french = GENERATE(true, false);
    Desk desk{french ? +azerty : +cyrillic};
    push_key(SDL_SCANCODE_W, true);
    CHECK(desk.next(Seat::one) == "up");
    CHECK(desk.input.label(Seat::one, PlayerAction::up).text == (french ? "Z" : "Ц"));
    CHECK(desk.input.move_label(Seat::one).text == (french ? "ZQSD" : "ЦФЫВ"));
}

TEST_CASE("a button held across a change of screen confirms nothing until it is pressed again") {
    Desk desk;
    push_key(SDL_SCANCODE_F, true);
    push_key(SDL_SCANCODE_D, true);
    desk.frame();
    REQUIRE(desk.input.menu().confirm);
    desk.input.swallow();
    for (int tick = 0; tick < 60; ++tick) {
        CHECK(desk.next(Seat::one) == "right");
        CHECK_FALSE(desk.input.menu().any());
    }

    SECTION("the other player's still does") {
        tap_key(SDL_SCANCODE_COMMA);
        desk.frame();
    }
    SECTION("pressed again") {
        push_key(SDL_SCANCODE_F, false);
        push_key(SDL_SCANCODE_F, true);
        desk.frame(2);
    }
    CHECK(desk.input.menu().confirm);
}

TEST_CASE("a held menu direction repeats after a delay") {
    Desk desk;
    push_key(SDL_SCANCODE_S, true);
    std::vector<int> moves;
    for (int tick = 0; tick <= menu_repeat_delay + 2 * menu_repeat_interval; ++tick) {
        desk.frame();
        if (desk.input.menu(Seat::one).move == Direction::down) moves.push_back(tick);
    }
    CHECK(moves == std::vector{0, menu_repeat_delay, menu_repeat_delay + menu_repeat_interval,
                               menu_repeat_delay + 2 * menu_repeat_interval});
}

} // namespace two_swords
