// A press does one thing, for the person who made it, on the screens that two people share.
#include "support/catch.hpp"
#include "support/game/sofa.hpp"

#include <two_swords/screens/war_flow.hpp>
#include <two_swords/ui/question_screen.hpp>

using namespace two_swords;

namespace {

struct Company : Sofa {
    SharedCampaign campaign = std::make_shared<Campaign>(make_war({}, *context.tuning, 1), context.tuning);

    const Player& player(Participant who) const { return campaign->war().players[who]; }

    void open_select() {
        go_to_select(context, campaign);
        wait(1);
    }

    void begin_fight() {
        open_select();
        press({"Return", "Return", "Return", "Return"});
        couch.wait_for("arena");
        wait(1);
        press({"Return"});
        couch.wait_for("round");
    }

    void join(VirtualPad& pad) {
        wait(1);
        press(pad, {"back"});
        wait(echo_lag);
    }

    // Each letter with its key, as on an English keyboard.
    void type_keys(std::string_view letters) {
        for (const char& letter : letters)
            tap_key_as(SDL_GetScancodeFromKey(letter), letter, {&letter, 1});
        wait(2);
    }
};

constexpr Participant first = Participant::one;
constexpr Participant second = Participant::two;

} // namespace

TEST_CASE_METHOD(Company, "seven presses reach a fight, with one pad or none, however quick they are") {
    VirtualPad pad;
    const bool has_pad = GENERATE(false, true);
    const Ticks between = GENERATE(2, 7, 30);
    for (bool is_player_one : {true, true, true, true, false, false, true}) {
        CHECK(screen() != "round");
        wait(between);
        has_pad&& is_player_one ? press(pad, {"a"}) : press({"Return"});
    }
    CHECK(screen() == "round");
}

TEST_CASE_METHOD(Company, "a pad that joins at the set-up does not also press Begin") {
    std::array<VirtualPad, 2> pads;
    wait(1);
    press(pads[0], {"a"});
    wait(echo_lag);
    press(pads[1], {"a"});
    CHECK(context.input.pad(Seat::two));
    CHECK(screen() == "setup");
    press(pads[1], {"a"});
    CHECK(screen() == "select");
}

TEST_CASE_METHOD(Company, "a third pad chooses no hero and no arena") {
    std::array<VirtualPad, 3> pads;
    for (VirtualPad& pad : pads)
        join(pad);
    open_select();
    const War before = campaign->war();
    press(pads[2], {"dpright", "a", "a", "start", "b"});
    CHECK(campaign->war() == before);
    CHECK_FALSE(campaign->is_ready(first));
    REQUIRE(screen() == "select");

    press(pads[0], {"start"});
    press(pads[1], {"start"});
    couch.wait_for("arena");
    press(pads[2], {"a", "b"});
    CHECK(screen() == "arena");
}

TEST_CASE_METHOD(Company, "Enter is the keyboard player's while the other is choosing with a pad") {
    VirtualPad pad;
    join(pad);
    open_select();
    press(pad, {"a"});
    press({"Return", "Return", "Return"});
    CHECK(campaign->is_ready(second));
    CHECK_FALSE(campaign->is_ready(first));
}

TEST_CASE_METHOD(Company, "text input is on only while a name is being typed") {
    CHECK_FALSE(SDL_IsTextInputActive());
    open_select();
    press({"F", "S", "F"});
    CHECK(SDL_IsTextInputActive());
    press({GENERATE("Return", "Escape")});
    CHECK_FALSE(SDL_IsTextInputActive());
}

TEST_CASE_METHOD(Company, "while player 1 types, player 2 carries on, and none of it lands in the name") {
    open_select();
    const HeroId hero = player(second).hero;
    press({"F", "S", "F"});
    type_keys("ad.");
    press({"Right"});
    type_keys(",");
    type_keys("a/,");
    REQUIRE(screen() == "select");
    press({"Return"});
    CHECK(player(first).name == "ada");
    CHECK(player(second).hero != hero);
    CHECK(campaign->is_ready(second));
}

TEST_CASE_METHOD(Company, "a second player who wants a name meanwhile spells it with their own keys") {
    open_select();
    press({"F", "S", "F", ",", "Down", ","});
    type_keys("b,o");
    press({"Return", "Up", "Left", ","});
    CHECK(player(first).name == "bo");
    CHECK(player(second).name == "A");
}

TEST_CASE_METHOD(Company, "while player 2 types, player 1's keys are letters, and their half says so") {
    open_select();
    press({",", "Down"});
    const Point portrait{50, 80};
    const Colour lit = picture().at(portrait.x, portrait.y);
    const HeroId hero = player(first).hero;
    press({","});
    wait(1_seconds);
    CHECK(picture().at(portrait.x, portrait.y) != lit);
    type_keys("dag");
    press({"Return"});
    CHECK(player(second).name == "dag");
    CHECK(player(first).hero == hero);
}

TEST_CASE_METHOD(Company, "a pad that joins while someone types takes the other seat") {
    VirtualPad pad;
    open_select();
    press({"F", "S", "F"});
    join(pad);
    CHECK(context.input.pad(Seat::two));
}

TEST_CASE_METHOD(Company, "the syllable that an input method is still spelling is part of the name") {
    open_select();
    press({"F", "S", "F"});
    type("한");
    game.handle({.edit = {.type = SDL_TEXTEDITING, .text = "글"}});
    press({"Return"});
    CHECK(player(first).name == "한글");
}

TEST_CASE_METHOD(Company, "Y does not answer Yes for a player whose Bomb it is") {
    bool agreed = false;
    ask(context, {"Sure?", "Really.", [&] { agreed = true; }});
    wait(1);
    storage.settings().bindings[Seat::one].keys[PlayerAction::bomb] = keys_called("y");
    press({"Y"});
    CHECK(screen() == "title");
    CHECK_FALSE(agreed);
}

TEST_CASE_METHOD(Company, "someone still swinging does not end a pause that they have yet to see") {
    VirtualPad pad;
    join(pad);
    begin_fight();
    press({","});
    SECTION("the other player's") {
        press(pad, {"start"});
    }
    SECTION("a lost pad's") {
        pad.unplug();
        wait(1);
    }
    press({",", ".", ","});
    CHECK(screen() == "pause");
    wait(1_seconds);
    press({","});
    CHECK(screen() == "round");
}

TEST_CASE_METHOD(Company, "when both pads drop, the pause menu asks for one player at a time") {
    std::array<VirtualPad, 2> pads;
    for (VirtualPad& pad : pads)
        join(pad);
    begin_fight();
    for (VirtualPad& pad : pads)
        pad.unplug();
    const auto asks_for_second = [&] {
        wait(1_seconds);
        const Image shown = picture();
        for (int y = 90; y < 135; ++y)
            for (int x = 220; x < 420; ++x)
                if (shown.at(x, y) == colour_of(second)) return true;
        return false;
    };
    CHECK_FALSE(asks_for_second());
    VirtualPad again;
    wait(1);
    press(again, {"a"});
    CHECK(context.input.pad(Seat::one));
    CHECK(asks_for_second());
    CHECK(screen() == "pause");
}
