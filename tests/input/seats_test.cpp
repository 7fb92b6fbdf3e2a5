#include "desk.hpp"

#include <two_swords/input/rumble.hpp>

#include <map>

namespace two_swords {

TEST_CASE("the default keys work each player's eight buttons") {
    constexpr PerSeat<std::array<SDL_Scancode, 8>> keys{
        {{{SDL_SCANCODE_W, SDL_SCANCODE_S, SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_F, SDL_SCANCODE_G,
           SDL_SCANCODE_H, SDL_SCANCODE_T},
          {SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_COMMA,
           SDL_SCANCODE_PERIOD, SDL_SCANCODE_SLASH, SDL_SCANCODE_RSHIFT}}}};
    Desk desk;
    for (Seat seat : key_sets) {
        for (Button button : every<Button>()) {
            tap_key(keys[seat][index_of(button)]);
            CHECK(desk.next(seat) == name_of(button));
            CHECK(desk.held(other(seat)).empty());
        }
    }
}

TEST_CASE("pads are not looked for until the first tick") {
    Settings settings;
    Input input{settings};
    CHECK(SDL_WasInit(SDL_INIT_GAMECONTROLLER) == 0);
    input.tick();
    CHECK(SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0);
}

TEST_CASE("a pad's default buttons work from its very first press") {
    const auto [button, expected] = GENERATE(table<int, std::string>({{SDL_CONTROLLER_BUTTON_A, "attack"},
                                                                      {SDL_CONTROLLER_BUTTON_B, "bomb"},
                                                                      {SDL_CONTROLLER_BUTTON_Y, "magic"},
                                                                      {SDL_CONTROLLER_BUTTON_X, "shield"},
                                                                      {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "shield"},
                                                                      {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "shield"},
                                                                      {SDL_CONTROLLER_BUTTON_DPAD_UP, "up"},
                                                                      {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "right"}}));
    VirtualPad plugged_in_before_launch;
    Desk desk;
    plugged_in_before_launch.tap(button);
    CHECK(desk.next(Seat::one) == expected);
}

TEST_CASE("an action with several controls is held until the last is let go") {
    Desk desk;
    VirtualPad pad;
    desk.join(pad);
    pad.button(SDL_CONTROLLER_BUTTON_X, true);
    pad.tap(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    CHECK(desk.next(Seat::one) == "shield");
    CHECK(desk.next(Seat::one) == "shield");
}

TEST_CASE("pads take seats in the order they press, and a third works only the shared menus") {
    Desk desk;
    std::array<VirtualPad, 3> pads;
    desk.join(pads[2]);
    desk.join(pads[1]);
    CHECK(desk.input.take_messages() == std::vector<std::string>{"A pad took seat 1", "A pad took seat 2"});
    desk.join(pads[0]);
    CHECK(desk.input.take_messages() == std::vector<std::string>{"That pad must wait for the next game"});
    pads[2].tap(SDL_CONTROLLER_BUTTON_Y);
    pads[0].tap(SDL_CONTROLLER_BUTTON_A);
    CHECK(desk.next(Seat::one) == "magic");
    CHECK(desk.held(Seat::two).empty());
    CHECK(desk.input.menu().confirm);
}

TEST_CASE("arrows, Enter and Escape work the shared menus whatever they are bound to") {
    Desk desk;
    desk.settings.bindings[Seat::two].keys[PlayerAction::up] = keys_called("i");
    desk.settings.bindings[Seat::two].keys[PlayerAction::bomb] = keys_called("enter");
    const auto after = [&](SDL_Scancode key) {
        tap_key(key);
        desk.frame();
        return desk.input.menu();
    };
    CHECK(after(SDL_SCANCODE_UP) == MenuInput{.move = Direction::up});
    CHECK(after(SDL_SCANCODE_RETURN) == MenuInput{.confirm = true});
    CHECK(desk.input.menu(Seat::two) == MenuInput{.back = true});
    CHECK(after(SDL_SCANCODE_ESCAPE) == MenuInput{.back = true});
    CHECK(desk.input.pause());
}

TEST_CASE("Start pauses, in the name of its player") {
    Desk desk;
    VirtualPad pad;
    desk.join(pad);
    pad.button(SDL_CONTROLLER_BUTTON_START, true);
    desk.frame();
    REQUIRE(desk.input.pause());
    CHECK(desk.input.pause()->seat == Seat::one);
    desk.frame();
    CHECK_FALSE(desk.input.pause());
}

TEST_CASE("swapping seats takes each player's keys or pad across") {
    Desk desk;
    SECTION("on the keyboard") {
        desk.input.swap_seats();
        tap_key(SDL_SCANCODE_F);
        CHECK(desk.next(Seat::two) == "attack");
        CHECK(desk.input.move_label(Seat::one).text == "Arrows");
    }
    SECTION("with a pad, whose held button presses nothing in its new seat") {
        VirtualPad pad;
        desk.join(pad);
        pad.button(SDL_CONTROLLER_BUTTON_A, true);
        desk.frame();
        desk.input.swap_seats();
        pad.tap(SDL_CONTROLLER_BUTTON_Y);
        tap_key(SDL_SCANCODE_UP);
        CHECK(desk.next(Seat::two) == "magic");
        CHECK(desk.held(Seat::one) == "up");
    }
}

TEST_CASE("someone playing alone may use either set of keys or any pad") {
    Desk desk;
    std::array<VirtualPad, 2> pads;
    desk.join(pads[0]);
    desk.input.set_solo(Seat::two);
    tap_key(SDL_SCANCODE_W);
    tap_key(SDL_SCANCODE_PERIOD);
    pads[0].tap(SDL_CONTROLLER_BUTTON_A);
    pads[1].tap(SDL_CONTROLLER_BUTTON_Y);
    CHECK(desk.next(Seat::two) == "up attack bomb magic");
    CHECK(desk.held(Seat::one).empty());

    pads[0].unplug();
    desk.frame();
    CHECK_FALSE(desk.input.pause());
    pads[1].unplug();
    desk.frame();
    CHECK(desk.input.pause());
}

TEST_CASE("labels name the buttons of the device last used") {
    Desk desk;
    CHECK(desk.input.label(PlayerAction::attack) == ButtonLabel{"Enter"});
    CHECK(desk.input.label(Seat::two, PlayerAction::shield) == ButtonLabel{"R Shift"});
    CHECK(desk.input.key_name({Source::key, SDL_SCANCODE_COMMA}) == "Comma");
    CHECK(desk.input.key_name({Source::key, SDL_SCANCODE_PERIOD}) == "Period");

    VirtualPad pad;
    desk.join(pad);
    CHECK(desk.input.label(Seat::one, PlayerAction::magic) == ButtonLabel{"Y", Device::pad});
    CHECK(desk.input.move_label() == ButtonLabel{"D-pad", Device::pad});

    tap_key(SDL_SCANCODE_W);
    desk.frame();
    CHECK(desk.input.label(Seat::two, PlayerAction::attack) == ButtonLabel{"F"});
    CHECK(desk.input.label(PlayerAction::bomb) == ButtonLabel{"G"});
    CHECK(desk.input.label(Seat::one, PlayerAction::pause) == ButtonLabel{"Start", Device::pad});
}

TEST_CASE("a lone player's labels name keys that work in play, after the menus' keys too") {
    Desk desk;
    desk.input.set_solo(Seat::one);
    tap_key(GENERATE(SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN));
    desk.frame();
    REQUIRE(desk.input.label(PlayerAction::attack) == ButtonLabel{"Enter"});
    const PlayerAction action = GENERATE(PlayerAction::attack, PlayerAction::bomb);
    const std::map<std::string, SDL_Scancode> keys{
        {"F", SDL_SCANCODE_F}, {"G", SDL_SCANCODE_G}, {"Comma", SDL_SCANCODE_COMMA}, {"Period", SDL_SCANCODE_PERIOD}};
    tap_key(keys.at(desk.input.label(Seat::one, action).text));
    CHECK(desk.next(Seat::one) == name_of(action));
}

TEST_CASE("only the player's own pad rumbles, and only if the option is on") {
    Desk desk;
    std::array<VirtualPad, 2> pads;
    desk.join(pads[0]);
    desk.join(pads[1]);
    desk.settings.options.rumble = GENERATE(true, false);
    desk.input.rumble(Seat::two, {100, 1000});
    CHECK(pads[0].rumble() == 0);
    CHECK(pads[1].rumble() == (desk.settings.options.rumble ? 0xffff : 0));
}

TEST_CASE("a hit is felt by its victim, and a blast by whoever is near") {
    Events events;
    events.add({.kind = EventKind::hit, .who = Participant::two});
    CHECK(rumble_for(events, Participant::one, {}).strength == 0);
    CHECK(rumble_for(events, Participant::two, {}).strength > 0);

    events.add({.kind = EventKind::blast, .who = Participant::two});
    const auto felt_at = [&](Fixed x) { return rumble_for(events, Participant::one, {x, {}}).strength; };
    CHECK(felt_at(16_px) > felt_at(64_px));
    CHECK(felt_at(64_px) > 0);
    CHECK(felt_at(4000_px) == 0);
}

TEST_CASE("with four playing, the keys go to the two who have no pad, and stay with them when a pad is pulled") {
    Desk desk;
    std::array<VirtualPad, 3> pads;
    desk.join(pads[0]);
    desk.join(pads[1]);
    desk.input.set_company(Seats::of(Seat::one, Seat::two, Seat::three, Seat::four));
    pads[0].unplug();
    push_key(SDL_SCANCODE_W, true);
    push_key(SDL_SCANCODE_LEFT, true);
    CHECK(desk.next(Seat::three) == "up");
    CHECK(desk.held(Seat::four) == "left");
    CHECK(desk.input.awaited_seat() == Seat::one);
    CHECK_FALSE(desk.input.has_device(Seat::one));

    desk.join(pads[2]);
    pads[2].tap(SDL_CONTROLLER_BUTTON_Y);
    CHECK(desk.next(Seat::one) == "magic");
    CHECK(desk.held(Seat::three) == "up");
}

TEST_CASE("a friend who picks up a pad to join someone at the keys is player 2, but a pad long in use stays put") {
    const bool is_new = GENERATE(true, false);
    Desk desk;
    VirtualPad pad;
    desk.input.set_solo(Seat::one);
    tap_key(SDL_SCANCODE_F);
    desk.frame();
    desk.join(pad);
    for (Ticks tick = 0; tick < (is_new ? 1_seconds : 11_seconds); ++tick)
        desk.frame();
    desk.input.invite_friend();
    CHECK(desk.input.pad(is_new ? Seat::two : Seat::one));
    CHECK_FALSE(desk.input.pad(is_new ? Seat::one : Seat::two));
}

TEST_CASE("someone alone on the keyboard keeps the keys that they use when a third player needs the others") {
    Desk desk;
    std::array<VirtualPad, 2> pads;
    desk.join(pads[0]);
    desk.input.set_company(Seats::of(Seat::one, Seat::two, Seat::three));
    push_key(SDL_SCANCODE_UP, true);
    desk.frame();
    desk.join(pads[1]);
    REQUIRE(desk.input.pad(Seat::three));

    push_key(SDL_SCANCODE_UP, false);
    push_key(SDL_SCANCODE_A, true);
    CHECK(desk.next(Seat::two) == "left");
    pads[1].unplug();
    push_key(SDL_SCANCODE_DOWN, true);
    CHECK(desk.next(Seat::two) == "left");
    CHECK(desk.held(Seat::three) == "down");
}

TEST_CASE("a pad in a bot's seat moves to a person who has none") {
    Desk desk;
    std::array<VirtualPad, 2> pads;
    desk.join(pads[0]);
    desk.join(pads[1]);
    desk.input.set_company(Seats::of(Seat::one, Seat::four));
    pads[1].tap(SDL_CONTROLLER_BUTTON_Y);
    CHECK(desk.next(Seat::four) == "magic");
}

} // namespace two_swords
