// One pad that the system shows twice, and two pads that only look like one.
#include "desk.hpp"

namespace two_swords {
namespace {

constexpr VirtualPad::UsbId steam_virtual_pad{0x28de, 0x11ff};

struct TwoPads : Desk {
    VirtualPad first;
    VirtualPad second;

    explicit TwoPads(VirtualPad::UsbId second_model = {}, VirtualPad::Kind first_kind = VirtualPad::Kind::gamepad)
        : first{first_kind}, second{VirtualPad::Kind::gamepad, second_model} {
        frame();
    }

    // Returns how many presses each seat saw. With a negative lag the second pad is the earlier.
    PerSeat<int> both_tap(int on_first, int on_second, int lag = 0) {
        PerSeat<int> presses;
        for (int tick = -echo_lag; tick < 4 * echo_lag; ++tick) {
            if (tick == 0) first.tap(on_first);
            if (tick == lag) second.tap(on_second);
            frame();
            for (Seat seat : every<Seat>())
                presses[seat] += input.menu(seat).any() ? 1 : 0;
        }
        return presses;
    }

    void wait_for_echoes() { frame(2 * echo_lag + 1); }
};

constexpr int south = SDL_CONTROLLER_BUTTON_A;
constexpr int east = SDL_CONTROLLER_BUTTON_B;

} // namespace

TEST_CASE("a pad that is shown twice takes one seat, and each press counts once") {
    TwoPads desk{GENERATE(VirtualPad::UsbId{}, steam_virtual_pad)};
    for (int lag : {0, 1, -1, echo_lag, -echo_lag})
        for (int button : {south, static_cast<int>(SDL_CONTROLLER_BUTTON_DPAD_LEFT)})
            CHECK(desk.both_tap(button, button, lag) == PerSeat<int>{{1, 0}});
    CHECK_FALSE(desk.input.pad(Seat::two));

    SECTION("its stick moves one hero, though the copy has a wider dead zone") {
        desk.first.stick(60, 0);
        desk.second.stick(45, 0);
        desk.wait_for_echoes();
        CHECK(desk.held(Seat::one) == "right");
        CHECK(desk.held(Seat::two).empty());
    }
    SECTION("a press that the copy misses, and any number of Guide, change nothing") {
        for (int button : {SDL_CONTROLLER_BUTTON_GUIDE, SDL_CONTROLLER_BUTTON_GUIDE, SDL_CONTROLLER_BUTTON_GUIDE,
                           SDL_CONTROLLER_BUTTON_GUIDE, SDL_CONTROLLER_BUTTON_A}) {
            desk.first.tap(button);
            desk.wait_for_echoes();
        }
        CHECK(desk.both_tap(south, south) == PerSeat<int>{{1, 0}});
        CHECK_FALSE(desk.input.pad(Seat::two));
    }
    SECTION("when it is removed or unplugged, its copy does not slip into the seat") {
        GENERATE(true, false) ? desk.input.remove_devices(Seat::one) : desk.first.unplug();
        desk.wait_for_echoes();
        CHECK_FALSE(desk.input.pad(Seat::one));
    }
    SECTION("the other seat is still there for a friend, whose pad is shown twice too") {
        std::array<VirtualPad, 2> friends;
        desk.frame();
        for (VirtualPad& pad : friends)
            pad.tap(south);
        desk.wait_for_echoes();
        for (VirtualPad& pad : friends)
            pad.tap(east);
        CHECK(desk.next(Seat::two) == "bomb");
        CHECK(desk.input.take_messages() == std::vector<std::string>{"A pad took seat 1", "A pad took seat 2"});
    }
}

TEST_CASE("a copy may have other buttons than the pad that it copies") {
    TwoPads desk{steam_virtual_pad, GENERATE(VirtualPad::Kind::gamepad, VirtualPad::Kind::unmapped_joystick)};
    for (int press = 0; press < 3; ++press)
        CHECK(desk.both_tap(south, east, 1) == PerSeat<int>{{1, 0}});
    CHECK_FALSE(desk.input.pad(Seat::two));
}

TEST_CASE("a copy that appears later takes no seat, even if it is the quicker") {
    Desk desk;
    VirtualPad pad;
    desk.join(pad);
    desk.frame(echo_lag);
    VirtualPad copy;
    desk.frame();
    copy.tap(south);
    desk.frame();
    pad.tap(south);
    desk.frame(4 * echo_lag);
    CHECK_FALSE(desk.input.pad(Seat::two));
}

TEST_CASE("two people with identical pads who join in the same instant are parted by their next move") {
    TwoPads desk;
    desk.both_tap(south, south);
    SECTION("the first presses") {
        desk.first.tap(south);
    }
    SECTION("the second presses") {
        desk.second.tap(south);
    }
    SECTION("they press different buttons") {
        desk.both_tap(south, east);
    }
    SECTION("they walk different ways") {
        desk.first.stick(-100, 0);
        desk.second.stick(100, 0);
    }
    desk.wait_for_echoes();
    CHECK(desk.both_tap(south, south) == PerSeat<int>{{1, 1}});
}

TEST_CASE("two people who have their seats keep them, however alike they play") {
    TwoPads desk;
    desk.join(desk.first);
    desk.join(desk.second);
    for (int press = 0; press < 40; ++press)
        CHECK(desk.both_tap(south, south) == PerSeat<int>{{1, 1}});
}

TEST_CASE("a copy that did get a seat stays out once it is removed") {
    TwoPads desk;
    desk.join(desk.first);
    desk.join(desk.second);
    desk.input.remove_devices(Seat::two);
    CHECK(desk.both_tap(south, south) == PerSeat<int>{{1, 0}});
    CHECK_FALSE(desk.input.pad(Seat::two));
}

} // namespace two_swords
