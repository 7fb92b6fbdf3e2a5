// The Controls, Options and Pause screens, worked as a player works them.
#include "options/controls_screen.hpp"
#include "options/options_screen.hpp"
#include "round/pause_screen.hpp"
#include "support/catch.hpp"
#include "support/game/sofa.hpp"

namespace two_swords {
namespace {

struct SettingsSofa : Sofa {
    const BindingTable& keys(Seat seat) { return context.input.bindings()[seat].keys; }
    Settings on_disk() const { return Storage{data.path()}.settings(); }

    void start_calibrating(Seat seat) {
        game.open(make_controls_screen(context, default_cast));
        if (seat == Seat::two) press({"Tab"});
        press({"Down", "Down", "Down", "Return"});
    }
};

} // namespace

TEST_CASE("changed keys apply, and are saved, on leaving the Controls screen") {
    SettingsSofa sofa;
    sofa.game.open(make_controls_screen(sofa.context, default_cast));
    sofa.press({"Down", "Right", "Down", "Return", "Return", "Q"});
    CHECK(sofa.context.input.bindings() == default_bindings());

    sofa.press({"Escape", "Escape"});
    CHECK(sofa.screen() == "title");
    CHECK(sofa.keys(Seat::one)[PlayerAction::attack] == keys_called("z"));
    CHECK(sofa.keys(Seat::one)[PlayerAction::up] == keys_called("q"));
    CHECK(sofa.on_disk().bindings == sofa.context.input.bindings());
}

TEST_CASE("the Controls screen refuses the other player's key and waits for another") {
    SettingsSofa sofa;
    sofa.game.open(make_controls_screen(sofa.context, default_cast));
    sofa.press({"Down", "Down", "Right", "Return", "H", "G", "I", "Escape", "Escape"});
    CHECK(sofa.keys(Seat::two)[PlayerAction::up] == keys_called("up i"));
    CHECK(sofa.keys(Seat::one) == default_bindings()[Seat::one].keys);
}

TEST_CASE("Escape cancels the choice of a key, except for Pause, where it is an answer and the hint differs") {
    SettingsSofa sofa;
    const auto hint_bar = [&] {
        Image bar{hint_bar_area.w, hint_bar_area.h};
        blit(bar, {}, sofa.picture(), hint_bar_area);
        return bar;
    };
    sofa.game.open(make_controls_screen(sofa.context, default_cast));
    sofa.press({"Down", "Down", "Return", "Return"});
    const Image cancelling = hint_bar();
    sofa.press({"Escape", "Down", "Return"});
    CHECK((hint_bar() == cancelling));
    sofa.press({"Escape", "Up", "Up", "Return", "P", "Return"});
    CHECK((hint_bar() != cancelling));
    sofa.press({"Escape", "Escape", "Escape"});
    REQUIRE(sofa.screen() == "title");
    CHECK(sofa.context.input.bindings() == default_bindings());
}

TEST_CASE("a pad joins the seat that is being calibrated, and is asked for each action") {
    SettingsSofa sofa;
    VirtualPad pad;
    sofa.start_calibrating(Seat::two);
    sofa.press(pad, {"a", "dpup", "dpdown", "dpleft", "dpright", "b", "b", "a", "x", "y"});
    CHECK(sofa.screen() == "calibration");
    sofa.press(pad, {"start"});
    CHECK(sofa.screen() == "controls");
    sofa.press(pad, {"b"});
    REQUIRE(sofa.screen() == "title");

    CHECK(sofa.context.input.label(Seat::two, PlayerAction::attack).text == "B");
    CHECK(sofa.context.input.label(Seat::two, PlayerAction::bomb).text == "A");
    CHECK(sofa.on_disk().bindings[Seat::two].pads.size() == 1);
    CHECK(sofa.on_disk().bindings[Seat::one].pads.empty());
    pad.stick(-100, 0);
    sofa.wait(1);
    CHECK(sofa.context.input.command(Seat::two) == Command::of(Button::left));
}

TEST_CASE("a calibration that is given up changes nothing") {
    SettingsSofa sofa;
    VirtualPad pad;
    sofa.start_calibrating(Seat::one);
    sofa.press(pad, {"a", "y"});
    SECTION("by Escape") {
        sofa.press({"Escape"});
    }
    SECTION("by waiting") {
        sofa.wait(9_seconds);
    }
    SECTION("by unplugging") {
        pad.unplug();
    }
    sofa.wait(1);
    CHECK(sofa.screen() == "controls");
    sofa.press({"Escape"});
    CHECK(sofa.on_disk() == Settings{});
}

TEST_CASE("the other player's pad cannot be calibrated until it is removed") {
    SettingsSofa sofa;
    VirtualPad pad;
    sofa.wait(1);
    sofa.press(pad, {"back"});
    sofa.start_calibrating(Seat::two);
    sofa.press(pad, {"a"});
    CHECK_FALSE(sofa.context.input.pad(Seat::two));

    sofa.press({"Escape", "Left", "Down", "Down", "Return", "Right", "Up", "Up", "Return"});
    sofa.press(pad, {"a"});
    CHECK(sofa.context.input.pad(Seat::two));
    CHECK_FALSE(sofa.context.input.pad(Seat::one));
}

TEST_CASE("while the buttons are being tried, they light up and work no menu") {
    SettingsSofa sofa;
    sofa.game.open(make_controls_screen(sofa.context, default_cast));
    sofa.press({"Up", "Up", "Up", "Return"});
    sofa.wait(1_seconds);
    const Image before = sofa.picture();
    push_key(SDL_SCANCODE_G, true);
    sofa.game.poll();
    CHECK(sofa.picture() != before);
    sofa.press({"Down", "F", "."});
    CHECK(sofa.screen() == "controls");
    sofa.press({"Escape", "Down", "Return", "Escape"});
    CHECK(sofa.keys(Seat::two) == default_bindings()[Seat::one].keys);
}

TEST_CASE("each row of Options changes an option at once, from a pad, and leaving saves them") {
    SettingsSofa sofa;
    VirtualPad pad;
    sofa.game.open(make_options_screen(sofa.context, default_cast));
    sofa.wait(1);
    sofa.press(pad, {"dpup", "dpup"});
    // From the bottom, since full screen turns off the window's size.
    for (int row = 0; row < 17; ++row) {
        const Options before = sofa.context.options;
        sofa.press(pad, {"dpup", "dpleft"});
        CHECK(sofa.context.options != before);
        sofa.picture();
    }
    sofa.press(pad, {"b"});
    CHECK(sofa.on_disk().options == sofa.context.options);
}

TEST_CASE("the pause menu asks before a draw or quitting") {
    SettingsSofa sofa;
    VirtualPad pad;
    sofa.wait(1);
    sofa.press(pad, {"back"});
    std::string done;
    sofa.game.open(make_pause_screen(sofa.context, {.extra_rows = {{"Restart", "", [&] { done += "restart"; }}},
                                                    .on_draw = [&] { done += "draw"; },
                                                    .on_quit = [&] { done += "quit"; }}));
    sofa.press({"F4", "N", "F2", "Escape"});
    REQUIRE(sofa.screen() == "pause");

    std::string expected;
    SECTION("F4, Y") {
        sofa.press({"F4", "Y"});
        expected = "draw";
    }
    SECTION("F2, Y") {
        sofa.press({"F2", "Y"});
        expected = "quit";
    }
    SECTION("from a pad") {
        sofa.press(pad, {"dpup", "a", "dpleft", "a"});
        expected = "quit";
    }
    SECTION("an extra row needs no question") {
        sofa.press(pad, {"dpdown", "a"});
        expected = "restart";
    }
    SECTION("Start resumes") {
        sofa.press(pad, {"start"});
    }
    CHECK(done == expected);
    CHECK(sofa.screen() == "title");
}

TEST_CASE("the touch controls are drawn only once the screen is touched") {
    SettingsSofa sofa;
    const Image before = sofa.picture();
    push_finger(SDL_FINGERDOWN, 1, {400, 20});
    push_finger(SDL_FINGERUP, 1, {400, 20});
    sofa.game.poll();
    const Point attack = touch_buttons[0].centre;
    CHECK(sofa.picture().at(attack.x, attack.y) != before.at(attack.x, attack.y));
}

} // namespace two_swords
