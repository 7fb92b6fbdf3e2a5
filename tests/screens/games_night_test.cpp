#include "support/catch.hpp"
#include "support/game/couch.hpp"
#include "support/maps.hpp"

#include <two_swords/replay/replay_shelf.hpp>
#include <two_swords/screens/moments.hpp>

#include <algorithm>

using namespace two_swords;

namespace {

// A spawn in each corner, so that whoever goes round meets everyone, however the spawns are dealt.
const std::vector<std::string> ring{"#########", "#1...2#F#", "#.###.###", "#.....###", "#########"};

struct GamesNight {
    using enum PlayerAction;

    Couch couch{ring, 1, crowd_spawns({1, 3}, {5, 3})};
    std::array<std::optional<VirtualPad>, 4> pads;
    std::array<std::optional<Person>, 4> guests;

    Person& guest(int number) { return guests.at(number - 1).value(); }
    Input& input() { return couch.game().context().input; }
    const War& war() { return couch.storage().war().value(); }

    void plug_in(int number) { guests.at(number - 1).emplace(Person::on_pad(couch, pads.at(number - 1).emplace())); }

    void take_seat(int number) {
        guest(number).press(attack);
        couch.run(echo_lag + 2);
    }

    // The first of them opens that row of the title.
    void arrive(int people, int row) {
        for (int number = 1; number <= people; ++number)
            plug_in(number);
        guest(1).choose(row);
        for (int number = 2; number <= people; ++number)
            take_seat(number);
        couch.run(1_seconds);
    }

    void wait_for_fight() {
        couch.wait_for("round", 10_seconds);
        couch.run(couch.game().context().tuning->countdown_ticks + 1);
    }

    void start_round(int chooser) {
        for (std::optional<Person>& each : guests)
            each->press(pause);
        couch.wait_for("arena");
        guest(chooser).press(attack);
        wait_for_fight();
    }

    // The others stand still.
    void cut_round(Person& attacker) {
        constexpr std::array clockwise{right, down, left, up};
        for (int swings = 0; swings < 100 && couch.game().context().screens.top().is_playing(); ++swings) {
            const PlayerAction way = clockwise.at(swings / 4 % clockwise.size());
            attacker.hold(way, true);
            attacker.press(attack);
            couch.run(24);
            attacker.hold(way, false);
        }
    }

    void pass_results(Person& person) {
        couch.wait_for("results", 20_seconds);
        couch.run(4_seconds);
        person.press(attack);
    }
};

} // namespace

TEST_CASE_METHOD(GamesNight, "four pads play a team war from title to victory, through an unplugging and a restart") {
    couch.change_rule("start_hearts", 1);
    couch.restart();
    arrive(4, 0);
    REQUIRE(couch.screen() == "setup");
    guest(1).choose(1); // Wins,
    guest(1).press(down);
    guest(1).press(left, 2); // to 2,
    guest(4).press(down, 5);
    guest(4).press(right, 2); // with 1 and 3 against 2 and 4.
    guest(3).press(pause);
    couch.wait_for("select");

    guest(4).press(attack);
    guest(4).choose(1);
    guest(4).press(attack, 2); // "Aa"
    guest(4).press(pause);
    guest(3).press(attack);
    guest(3).choose(2);
    guest(3).press(attack);
    guest(3).press(bomb);
    start_round(1);
    CHECK(war().players[Participant::four].name == "Aa");
    CHECK(war().players[Participant::three].items[Item::bow] == 1);

    pads[2].reset();
    couch.wait_for("pause");
    CHECK(input().awaited_seat() == Seat::three);
    plug_in(3);
    take_seat(3);
    REQUIRE(couch.screen() == "pause");
    guest(3).press(pause);
    wait_for_fight();
    cut_round(guest(3));
    pass_results(guest(2));
    REQUIRE(war().history.size() == 1);
    CHECK(war().players[Participant::one].wins == 1);
    CHECK(war().history[0].showings[Participant::three].tally.damage_dealt > 0);

    const War before = war();
    couch.restart();
    REQUIRE(war() == before);
    guest(1).choose(1);
    couch.wait_for("select");
    for (const int number : {2, 3, 4})
        take_seat(number);
    start_round(2);
    cut_round(guest(3));
    pass_results(guest(4));
    couch.wait_for("victory");

    const Records& records = couch.storage().records();
    CHECK(find_profile(records, "Player 1")->wars_won == 1);
    CHECK(find_profile(records, "Player 3")->bests.damage > 0);
    CHECK(victories_over(records, "Player 3", "Aa").wars == 1);
    CHECK(list_replays(couch.game().context().folders).at(0).summary.heroes.size() == 4);
    CHECK(couch.storage().wars().empty());
}

TEST_CASE_METHOD(GamesNight, "a pad leaves with one press, and those after it move up") {
    arrive(4, GENERATE(0, 1));
    const std::string lobby = couch.screen();
    const PadId last = input().pad(Seat::four)->id();
    guest(2).hold(bomb, true);
    couch.run(GENERATE(0, 20));
    guest(2).hold(bomb, false);
    CHECK(couch.screen() == lobby);
    CHECK(input().company() == Seats::of(Seat::one, Seat::two, Seat::three));
    CHECK(input().pad(Seat::three)->id() == last);

    take_seat(2);
    CHECK(couch.screen() == lobby);
    CHECK(input().company().size() == 4);
    guest(1).press(bomb);
    couch.wait_for("title");
    guest(1).press(attack);
    CHECK(input().company() == duel_seats);
}

TEST_CASE_METHOD(GamesNight, "someone who joins with a double press does not start the game") {
    arrive(2, GENERATE(0, 1));
    const std::string lobby = couch.screen();
    plug_in(3);
    take_seat(3);
    couch.run(30);
    guest(3).press(attack);
    couch.run(1_seconds);
    CHECK(couch.screen() == lobby);
    guest(3).press(attack);
    couch.run(1_seconds);
    CHECK(couch.screen() != lobby);
}

TEST_CASE_METHOD(GamesNight, "one of three cannot take the others out of the war without a question") {
    arrive(3, 0);
    guest(1).press(attack);
    couch.wait_for("select");
    guest(2).press(bomb);
    couch.wait_for("question");
    guest(2).press(bomb);
    couch.wait_for("select");
}

TEST_CASE_METHOD(GamesNight, "two on the keyboard are joined by a pad, and a third person cannot begin without one") {
    Person first = Person::on_keys(couch, Seat::one);
    Person second = Person::on_keys(couch, Seat::two);
    first.press(attack);
    second.press(down, 5);
    first.press(right);
    first.choose(-5);
    CHECK(couch.screen() == "setup");

    plug_in(3);
    take_seat(3);
    CHECK(input().pad(Seat::three));
    plug_in(4);
    take_seat(4);
    CHECK(input().pad(Seat::four));
    first.press(attack);
    couch.wait_for("select");
    second.set(up, true);
    couch.run(2);
    CHECK(input().command(Seat::two).has(Button::up));
}

TEST_CASE_METHOD(GamesNight, "a quick match of three is won, and its lobby is come back to with all three") {
    arrive(3, 1);
    guest(3).press(attack);
    for (int round = 0; round < quick_goal; ++round) {
        wait_for_fight();
        cut_round(guest(3));
        couch.wait_for("quick_interlude", 5_seconds);
    }
    couch.wait_for("quick_ending", 10_seconds);
    CHECK(find_profile(couch.storage().records(), "Player 3")->matches_won == 1);
    couch.run(1_seconds);
    guest(2).choose(1);
    couch.wait_for("quick_lobby");
    CHECK(input().company().size() == 3);
    CHECK(input().pad(Seat::three));
}

TEST_CASE("an arena with two spawns is not dealt to three") {
    Couch couch{{"1.F.2"}};
    Person person = Person::on_keys(couch, Seat::one);
    person.choose(1);
    person.press(PlayerAction::down, 2);
    person.press(PlayerAction::left);
    person.press(PlayerAction::attack);
    couch.run(1_seconds);
    CHECK(couch.screen() == "quick_lobby");
    person.press(PlayerAction::right);
    person.press(PlayerAction::attack);
    couch.wait_for("round");
}

TEST_CASE("one button on the results saves the end of the round as a GIF") {
    Couch couch{{"1F2"}};
    couch.change_rule("time_limit", 12);
    couch.change_rule("countdown_ticks", 0);
    couch.restart();
    Person person = Person::on_keys(couch, Seat::one);
    person.press(PlayerAction::attack, 4);
    Person::on_keys(couch, Seat::two).press(PlayerAction::attack, 2);
    couch.wait_for("arena");
    person.press(PlayerAction::attack);
    couch.wait_for("results", 10_seconds);
    couch.run(30);
    CHECK_FALSE(is_saving_moment(couch.game().context()));
    person.press(PlayerAction::shield);
    for (int frame = 0; frame < 100 && is_saving_moment(couch.game().context()); ++frame)
        couch.game().draw(1);
    CHECK(std::ranges::any_of(std::filesystem::recursive_directory_iterator{couch.data().path()},
                              [](const auto& file) { return file.path().extension() == ".gif"; }));
}
