#include "support/catch.hpp"
#include "support/game/couch.hpp"

#include <two_swords/replay/replay_shelf.hpp>
#include <two_swords/text/text.hpp>

using namespace two_swords;

namespace {

using Does = PlayerAction;

// Player 1 has only to walk right, gathering strays, to reach player 2.
const std::vector<std::string> corridor_arena{"############", "#1.F......2#", "############"};

// Rows of the menus, from where the cursor starts.
constexpr int title_continue = 1;
constexpr int select_name = 1;
constexpr int select_shop = 2;
constexpr int select_controls = -1;
constexpr int controls_calibrate = 3;
constexpr int pause_draw = -2;
constexpr int pause_quit = -1;

struct Evening {
    Couch& couch;
    Person& first;
    Person& second;

    const War& war() const { return couch.storage().war().value(); }

    // From the choice of hero.
    void start_round(Person& chooser) const {
        for (Person* person : {&first, &second})
            person->press(Does::attack, 2);
        couch.wait_for("arena");
        chooser.press(Does::attack);
        couch.wait_for("round");
        couch.run(couch.game().context().tuning->countdown_ticks + 1);
        REQUIRE(couch.game().context().screens.top().is_playing());
    }

    void start_round() const {
        const std::optional<War>& saved = couch.storage().war();
        start_round(saved && arena_chooser(*saved) == Participant::two ? second : first);
    }

    // The other stands still.
    void cut_down_rival(Person& attacker, Does toward) const {
        couch.run(15_seconds);
        attacker.hold(toward, true);
        for (int swings = 0; swings < 100 && couch.game().context().screens.top().is_playing(); ++swings) {
            attacker.press(Does::attack);
            couch.run(30);
        }
        attacker.hold(toward, false);
        couch.wait_for("finish", 10_seconds);
        attacker.press(Does::attack);
        couch.wait_for("results");
    }

    void pass_results(Person& person) const {
        couch.run(5_seconds);
        person.press(Does::attack);
    }

    void first_wins_round() const {
        start_round();
        cut_down_rival(first, Does::right);
        pass_results(first);
    }

    void answer_from_pause(Person& person, int row) const {
        person.press(Does::pause);
        couch.wait_for("pause");
        person.choose(row);
        couch.wait_for("question");
        person.press(Does::left);
        person.press(Does::attack);
    }

    // The shelf is five wide. Ends back at the choice of hero.
    static void buy(Person& person, Ware ware) {
        person.press(Does::attack);
        person.choose(select_shop);
        person.press(Does::right, static_cast<int>(ware) % 5);
        person.choose(static_cast<int>(ware) / 5);
        person.press(Does::bomb, 2);
    }

    void restart_and_continue() const {
        const War before = war();
        couch.restart();
        REQUIRE(couch.storage().war() == before);
        first.choose(title_continue);
        couch.wait_for("select");
    }
};

} // namespace

TEST_CASE("two newcomers are fighting within six presses each of launch") {
    Couch couch;
    std::array<std::optional<VirtualPad>, 2> pads;
    const bool on_pads = GENERATE(false, true);
    const auto arrive = [&](Seat seat) {
        return on_pads ? Person::on_pad(couch, pads[index_of(seat)].emplace()) : Person::on_keys(couch, seat);
    };
    std::array people{arrive(Seat::one), arrive(Seat::two)};

    // All that they know is which button attacks, and they press it in turn, twice a second.
    for (int turn = 0; turn < 20 && couch.screen() != "round"; ++turn) {
        people[turn % 2].press(Does::attack);
        couch.run(30);
    }
    CHECK(couch.screen() == "round");
    CHECK(people[0].presses <= 6);
    CHECK(people[1].presses <= 6);
}

TEST_CASE("a Fairies game is played from title to victory on one keyboard") {
    Couch couch{corridor_arena};
    Person ada = Person::on_keys(couch, Seat::one);
    Person bo = Person::on_keys(couch, Seat::two);
    const Evening evening{couch, ada, bo};

    ada.press(Does::attack);
    couch.wait_for("setup");
    ada.press(Does::attack);
    couch.wait_for("select");

    ada.press(Does::attack);
    ada.choose(select_name);
    push_text("Adä");
    tap_key(SDL_SCANCODE_RETURN);
    couch.run(2);
    ada.press(Does::bomb);
    evening.first_wins_round();
    REQUIRE(evening.war().history.size() == 1);
    CHECK(evening.war().terms == Terms{Contest::fairies, 45});
    CHECK(evening.war().players[Participant::one].name == "Adä");
    CHECK(evening.war().history[0].winner == Participant::one);
    CHECK(evening.war().players[Participant::one].reserve > 3);
    CHECK(evening.war().history[0].length == list_replays(couch.game().context().folders).at(0).summary.length);

    // Ada changes her action keys to Z X C V, and wins with them. Bo changes hero.
    ada.press(Does::attack);
    ada.choose(select_controls);
    couch.wait_for("controls");
    ada.press(Does::down);
    ada.press(Does::right);
    ada.press(Does::bomb);
    couch.wait_for("select");
    ada.buttons[Does::attack] = SDL_SCANCODE_Z;
    ada.buttons[Does::bomb] = SDL_SCANCODE_X;
    ada.press(Does::bomb);
    bo.press(Does::right);
    evening.first_wins_round();
    CHECK(evening.war().history.at(1).winner == Participant::one);
    CHECK(evening.war().history[1].showings[Participant::two].hero == HeroId::blue);

    // Two defeats have paid for a bow.
    const int gems = evening.war().players[Participant::two].gems;
    Evening::buy(bo, Ware::bow);
    evening.start_round();
    CHECK(evening.war().players[Participant::two].items[Item::bow] == 1);
    CHECK(evening.war().players[Participant::two].gems == gems - couch.game().context().tuning->prices[Ware::bow]);

    // A fairy spent as a bomb comes back when a draw is called.
    const Lineup<Player> before_draw = evening.war().players;
    bo.press(Does::bomb);
    ada.press(Does::pause);
    couch.wait_for("pause");
    tap_key(SDL_SCANCODE_F4);
    couch.wait_for("question");
    tap_key(SDL_SCANCODE_Y);
    couch.wait_for("select");
    CHECK(evening.war().players == before_draw);
    CHECK(evening.war().called_draws == 1);

    evening.start_round();
    evening.answer_from_pause(bo, pause_quit);
    couch.wait_for("title");
    evening.restart_and_continue();
    CHECK(round_number(evening.war()) == 3);

    int rounds = 2;
    for (; rounds < 20 && couch.screen() == "select"; ++rounds)
        evening.first_wins_round();
    couch.wait_for("victory");

    couch.run(1_seconds);
    bo.press(Does::bomb);
    couch.wait_for("title");
    couch.restart();
    CHECK_FALSE(couch.storage().war());
    CHECK(victories_over(couch.storage().records(), "Adä", "Player 2") == Victories{"Adä", "Player 2", 1, rounds});
}

TEST_CASE("a Wins game is played from title to victory and a rematch on two pads, with no keyboard") {
    Couch couch{corridor_arena};
    VirtualPad left_pad;
    VirtualPad right_pad;
    Person ada = Person::on_pad(couch, left_pad);
    Person bo = Person::on_pad(couch, right_pad);
    const Evening evening{couch, ada, bo};

    ada.press(Does::attack);
    couch.wait_for("setup");
    bo.press(Does::attack); // To join.
    bo.choose(1);           // Won by five wins.
    bo.choose(-1);
    couch.wait_for("select");

    // "Bo", from a board of letters ten wide.
    bo.press(Does::attack);
    bo.choose(select_name);
    bo.press(Does::right);
    bo.press(Does::attack);
    bo.press(Does::right, 3);
    bo.choose(1);
    bo.press(Does::pause);
    bo.press(Does::bomb);
    evening.first_wins_round();
    CHECK(evening.war().terms == Terms{Contest::wins, 5});
    CHECK(evening.war().players[Participant::two].name == "Bo");

    // Ada calibrates her pad with Attack and Magic exchanged, and changes hero. Bo wins one back.
    ada.press(Does::attack);
    ada.choose(select_controls);
    ada.choose(controls_calibrate);
    couch.wait_for("calibration");
    std::swap(ada.buttons[Does::attack], ada.buttons[Does::magic]);
    for (PlayerAction action : every<PlayerAction>())
        ada.press(action);
    couch.wait_for("controls");
    ada.press(Does::bomb);
    couch.wait_for("select");
    ada.press(Does::bomb);
    ada.press(Does::down);
    evening.start_round();
    evening.cut_down_rival(bo, Does::left);
    evening.pass_results(bo);
    CHECK(evening.war().history.at(1).winner == Participant::two);
    CHECK(evening.war().history[1].showings[Participant::one].hero == HeroId::purple);

    Evening::buy(ada, Ware::flask);
    Evening::buy(bo, Ware::bracer);
    evening.start_round();
    CHECK(evening.war().players[Participant::one].items[Item::flask] == 1);
    CHECK(evening.war().players[Participant::two].items[Item::bracer] == 1);
    evening.answer_from_pause(bo, pause_draw);
    couch.wait_for("select");
    CHECK(evening.war().called_draws == 1);

    evening.start_round();
    evening.answer_from_pause(bo, pause_quit);
    couch.wait_for("title");
    evening.restart_and_continue();
    bo.press(Does::attack); // To join.

    for (int wins = 1; wins < 5; ++wins) {
        CHECK(evening.war().players[Participant::one].wins == wins);
        evening.first_wins_round();
    }
    couch.wait_for("victory");
    CHECK(victories_over(couch.storage().records(), "Player 1", "Bo") == Victories{"Player 1", "Bo", 1, 5});
    CHECK(victories_over(couch.storage().records(), "Bo", "Player 1") == Victories{"Bo", "Player 1", 0, 1});

    couch.run(1_seconds);
    bo.choose(1);
    couch.wait_for("records");
    ada.press(Does::bomb);
    bo.choose(-1);
    couch.wait_for("select");
    evening.start_round();
    CHECK(evening.war().history.empty());
    CHECK(evening.war().players[Participant::two] == Player{.name = "Bo",
                                                            .hero = HeroId::red,
                                                            .reserve = 3,
                                                            .bring = 3,
                                                            .gems = couch.game().context().tuning->start_gems});
}

TEST_CASE("a round is saved before its results are shown, and what is bought is saved on leaving") {
    Couch couch{corridor_arena};
    couch.change_rule("round_gems", 100);
    couch.restart();
    Person ada = Person::on_keys(couch, Seat::one);
    Person bo = Person::on_keys(couch, Seat::two);
    const Evening evening{couch, ada, bo};
    ada.press(Does::attack, 2);
    evening.start_round();
    evening.cut_down_rival(ada, Does::right);
    evening.restart_and_continue();
    CHECK(round_number(evening.war()) == 2);

    Evening::buy(ada, Ware::keen_sword);
    ada.press(Does::bomb);
    couch.wait_for("title");
    couch.restart();
    CHECK(evening.war().players[Participant::one].items[Item::keen_sword] == 1);
}

TEST_CASE("setting up a new war and backing out of it leaves the saved one as it was") {
    Couch couch;
    couch.data().write("war.xml", read_file("tests/formats/samples/war-1.xml"));
    couch.restart();
    const War saved = couch.storage().war().value();
    Person ada = Person::on_keys(couch, Seat::one);
    ada.press(Does::attack, 2);
    couch.wait_for("question");
    tap_key(SDL_SCANCODE_Y);
    couch.wait_for("select");
    ada.press(Does::bomb);
    couch.wait_for("setup");
    couch.restart();
    CHECK(couch.storage().war() == saved);
}

TEST_CASE("a damaged save is reported on the screen") {
    const auto first_second = [](const char* profiles) {
        Couch couch;
        couch.data().write("profiles.xml", profiles);
        couch.restart();
        couch.run(1_seconds);
        couch.game().draw(0);
        return couch.game().context().gfx.picture();
    };
    const Image quiet = first_second("<profiles version='1'/>");
    CHECK((first_second("<profiles version='1'></profiles>") == quiet));
    CHECK((first_second("<profiles version='1'") != quiet));
}
