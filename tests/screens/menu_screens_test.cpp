#include "support/catch.hpp"
#include "support/game/sofa.hpp"
#include "support/maps.hpp"
#include "support/progress.hpp"

#include <two_swords/content/rules_file.hpp>
#include <two_swords/screens/war_flow.hpp>
#include <two_swords/ui/notices.hpp>

namespace two_swords {
namespace {

constexpr Ticks a_moment = 20;

struct BeforeARound : Sofa {
    War war = make_war({}, *context.tuning, 7);

    void show(void (*go)(Context&, SharedCampaign)) {
        go(context, std::make_shared<Campaign>(ready_campaign(war, context.tuning)));
        wait(1);
    }

    // From the select screen with both ready. What was chosen is read back from the saved war.
    War fight() {
        wait(a_moment);
        REQUIRE(screen() == "arena");
        press({"Return"});
        REQUIRE(screen() == "round");
        return *storage.war();
    }

    // Seats the pad as player 1, with the keyboard as player 2.
    void join(VirtualPad& pad) {
        wait(2);
        press(pad, {"y"});
        REQUIRE(context.input.pad(Seat::one));
    }
};

TEST_CASE_METHOD(BeforeARound, "Enter alone gets both players to a round") {
    press({"Return", "Return", "Return", "Return", "Return", "Return"});
    CHECK(fight().terms == Terms{});
}

TEST_CASE_METHOD(BeforeARound, "the players are told if their war has a variant that the rules have lost") {
    war.terms.variants = {"swarm", "archery"};
    go_to_war(context, war);
    REQUIRE(context.notices.waiting().size() == 1);
    CHECK_THAT(context.notices.waiting().front().words, Catch::Contains("no longer have the variant 'archery'"));
}

TEST_CASE_METHOD(Sofa, "the mouse alone gets both players to a round") {
    for (int y = 0; y < canvas.h && screen() == "title"; y += 10) // Down to the first row, which is Duel.
        click({540, y});
    for (Point place : {Point{150, 52}, Point{50, 150}, Point{100, 245}, Point{420, 245}})
        click(place);
    wait(a_moment);
    click({470, 70});
    REQUIRE(screen() == "round");
    CHECK(storage.war()->players[Participant::one].hero == HeroId::purple);
}

TEST_CASE_METHOD(Sofa, "a drag, a release with no press and a tap on a touch button are not clicks") {
    const Point options{540, 251};
    mouse(SDL_MOUSEBUTTONUP, options);
    mouse(SDL_MOUSEBUTTONDOWN, {100, 100});
    mouse(SDL_MOUSEBUTTONUP, options);
    click({574, 238}, SDL_BUTTON_LEFT, SDL_TOUCH_MOUSEID);
    CHECK(screen() == "title");
    click({480, 251}, SDL_BUTTON_LEFT, SDL_TOUCH_MOUSEID);
    CHECK(screen() == "options");
    click({}, SDL_BUTTON_RIGHT);
    CHECK(screen() == "title");
}

TEST_CASE_METHOD(BeforeARound, "back retraces every step to the title, where it only points at Quit") {
    show(go_to_arena);
    for (std::string_view expected : {"select", "setup", "title", "title"}) {
        picture();
        press({"G"});
        CHECK(screen() == expected);
    }
    press({"F"});
    CHECK_FALSE(game.running());
}

TEST_CASE_METHOD(BeforeARound, "one player is asked before stepping back takes the other away from their choices") {
    show(go_to_select);
    press({",", "G"});
    REQUIRE(screen() == "question");
    press({"G"});
    REQUIRE(screen() == "select");
    press({"G", "Y"});
    CHECK(screen() == "setup");
}

TEST_CASE_METHOD(BeforeARound, "the terms set up are the war's, even after stepping back to them") {
    press({"F", "S", "D", "S", "D", "W", "W", "W", "A", "A", "W", "W", "F", "S", "S", "S", "F"});
    press({"G", "F", "F", "F", ",", ","});
    CHECK(fight().terms == Terms{Contest::wins, 10, {"swarm"}, {{0, -2}}});
}

TEST_CASE_METHOD(BeforeARound, "a variant of the player's own rules is offered after the shipped ones") {
    context.tuning =
        std::make_shared<const Tuning>(load_rules("tests/formats/samples/rules-2.xml", "assets/rules.xml"));
    press({"F", "W", "W", "W", "F"});
    picture();
    press({"S", "S", "S", "F", "F", "F", ",", ","});
    CHECK(fight().terms.variants == VariantIds{"archery"});
}

TEST_CASE_METHOD(BeforeARound, "a saved war can be continued, and is not replaced without asking") {
    war.players[Participant::two].gems = 77;
    storage.save_war(war);
    press({"F", "F"});
    CHECK(screen() == "question");
    press({"F", "G", "S", "F", "F", "F", ",", ","});
    CHECK(fight().players[Participant::two].gems == 77);
}

TEST_CASE_METHOD(BeforeARound, "both players choose at once, and either can take back being ready") {
    show(go_to_select);
    press({"S", "Right", "F", ",", "F", "G", ","});
    wait(a_moment);
    CHECK(screen() == "select");
    press({"G", "D", "F", "W", "W", "A", "S", "S", "F"});
    const War chosen = fight();
    CHECK(chosen.players[Participant::one].hero == HeroId::yellow);
    CHECK(chosen.players[Participant::one].bring ==
          fairies_brought(war.players[Participant::one], *context.tuning) - 1);
    CHECK(chosen.players[Participant::two].hero == HeroId::blue);
}

TEST_CASE_METHOD(BeforeARound, "the shop sells what can be paid for, and nothing more") {
    war.players[Participant::one].gems = context.tuning->prices[Ware::bow] + 1;
    show(go_to_select);
    press({"F", "S", "S", "F", "F", "D", "F"});
    picture();
    press({"G", "W", "W", "F", ",", ","});
    const Player buyer = fight().players[Participant::one];
    CHECK(buyer.items[Item::bow] == 1);
    CHECK(buyer.items[Item::badge] == 0);
    CHECK(buyer.gems == 1);
}

TEST_CASE_METHOD(BeforeARound, "a name is spelt from a pad while the other player carries on") {
    VirtualPad pad;
    join(pad);
    show(go_to_select);
    press(pad, {"a", "dpdown", "a", "a", "dpright", "a", "a", "b", "y", "a"});
    press({",", ","});
    picture();
    press(pad, {"start", "start"});
    CHECK(fight().players[Participant::one].name == "AbB");
}

TEST_CASE_METHOD(BeforeARound, "a typed name moves nobody's cursor, stops at its limit, and cannot be the rival's") {
    show(go_to_select);
    press({"F", "S", "F", "D"});
    const auto key = [&](SDL_Keycode code) {
        game.handle({.key = {.type = SDL_KEYDOWN, .keysym = {.sym = code}}});
        wait(1);
    };
    type("Player 2");
    key(SDLK_RETURN);
    key(SDLK_BACKSPACE);
    type("Zoë the Bold");
    key(SDLK_RETURN);
    press({"W", "F", ",", ","});
    const War chosen = fight();
    CHECK(chosen.players[Participant::one].name == "Player Zoë t");
    CHECK(chosen.players[Participant::one].hero == war.players[Participant::one].hero);
}

TEST_CASE_METHOD(BeforeARound, "left and right on the name go through the profiles that the rival is not using") {
    war.players[Participant::two].name = "Ada";
    storage.save_records([](Records& records) { records.profiles = {{.name = "Ada"}, {.name = "Bo"}}; });
    show(go_to_select);
    press({"F", "S", "D", "W", "F", ",", ","});
    CHECK(fight().players[Participant::one].name == "Bo");
}

TEST_CASE_METHOD(BeforeARound, "a player who has stepped on to a profile can step back to having none") {
    storage.save_records([](Records& records) { records.profiles = {{.name = "Bo"}}; });
    show(go_to_select);
    press({"F", "S", "D", "A", "W", "F", ",", ","});
    CHECK(fight().players[Participant::one].name == "Player 1");
}

TEST_CASE_METHOD(BeforeARound, "Controls opens on the side of the player who asked for it") {
    show(go_to_select);
    press({",", "Up", ",", "Right", "Escape"});
    CHECK(context.input.bindings()[Seat::one] == default_bindings()[Seat::one]);
    CHECK(context.input.bindings()[Seat::two] != default_bindings()[Seat::two]);
}

TEST_CASE_METHOD(BeforeARound, "Controls shows the heroes that were chosen, before a round and in one") {
    const bool from_pause = GENERATE(false, true);
    const auto controls_with = [&](HeroId first, HeroId second) {
        war.players[Participant::one].hero = first;
        war.players[Participant::two].hero = second;
        show(from_pause ? go_to_arena : go_to_select);
        if (from_pause)
            press({"F", "Escape", "S", "F"});
        else
            press({"F", "W", "F"});
        REQUIRE(screen() == "controls");
        wait(a_moment);
        return picture();
    };
    const Image usual = controls_with(HeroId::green, HeroId::red);
    CHECK((controls_with(HeroId::green, HeroId::red) == usual));
    CHECK((controls_with(HeroId::blue, HeroId::red) != usual));
    CHECK((controls_with(HeroId::green, HeroId::blue) != usual));
}

TEST_CASE_METHOD(BeforeARound, "only the player whose turn it is chooses the arena") {
    war.history.resize(1);
    REQUIRE(arena_chooser(war) == Participant::two);
    show(go_to_arena);
    press({"F"});
    CHECK(screen() == "arena");
    press({","});
    CHECK(screen() == "round");
}

TEST_CASE_METHOD(BeforeARound,
                 "a broken arena is shown but cannot be chosen, and a Fairies game hides those with no spring") {
    data.write("levels/zzy.tmx", "<map");
    data.write("levels/zzz.tmx", TestMap{.lower = {"1...2"}}.text());
    const auto choose_the_last = [&] {
        show(go_to_arena);
        press({"A", "W", "A"}); // From the second card to the start of the last row, and round to its end.
        wait(2);
        picture();
        press({"F"});
        return screen();
    };
    CHECK(choose_the_last() == "arena");
    war.terms = {Contest::wins, 1};
    CHECK(choose_the_last() == "round");
}

TEST_CASE_METHOD(BeforeARound, "a bot readies itself, and chooses the arena on its turn") {
    press({"F", "S", "S", "S", "D", "W", "W", "W", "F", ",", ","});
    wait(a_moment);
    CHECK(screen() == "arena");
    wait(2_seconds);
    REQUIRE(screen() == "round");
    CHECK(controllers_of(*storage.war()) == seated({{Skill::easy, std::nullopt}}));
}

TEST_CASE_METHOD(Sofa, "every page of How to play draws all through its loop, and the last one closes it") {
    press({"W", "W", "W", "F"});
    for (int page = 0; page < 9; ++page) {
        REQUIRE(screen() == "how_to_play");
        for (int frame = 0; frame < 15; ++frame) {
            wait(12);
            game.draw(1);
        }
        press({"F"});
    }
    CHECK(screen() == "title");
}

} // namespace
} // namespace two_swords
