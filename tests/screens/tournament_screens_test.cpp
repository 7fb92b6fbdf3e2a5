#include "support/catch.hpp"
#include "support/game/sofa.hpp"

#include <two_swords/progress/tournament_draw.hpp>
#include <two_swords/replay/replay_shelf.hpp>

#include <map>

namespace two_swords {
namespace {

// In a corridor, where whoever walks forward swinging fells the other.
struct CupNight {
    Couch couch{{"########", "#.1..2.#", "########"}};

    Context& context() { return couch.game().context(); }
    const Tournament& cup() { return couch.storage().tournament(); }
    bool is_fighting() { return context().screens.top().is_playing(); }
    std::string name_on(Participant side) { return cup().competitors[next_pairing(cup()).value()[side]].name; }

    void open_from_title(Person& host) { host.choose(couch.storage().war() ? 3 : 2); }

    // Straight to its board, with the names drawn in that order.
    void resume(Person& host, const Tournament& tournament) {
        couch.storage().save_tournament(tournament);
        open_from_title(host);
        couch.wait_for("tournament_board");
    }

    void wait_for_fight() {
        for (Ticks waited = 0; !is_fighting(); ++waited) {
            if (waited > 10_seconds) FAIL("there is no fight, but " << couch.screen());
            couch.run(1);
        }
    }

    // It returns on the very tick that the round is over.
    void wins_round(Person& winner, Participant side) {
        const PlayerAction forward = side == Participant::one ? PlayerAction::right : PlayerAction::left;
        wait_for_fight();
        winner.set(forward, true);
        for (Ticks tick = 0; is_fighting(); ++tick) {
            if (tick > 8_seconds) FAIL("their buttons do not work that hero");
            if (tick % 30 < 2) winner.set(PlayerAction::attack, tick % 30 == 0);
            couch.run(1);
        }
        winner.set(PlayerAction::attack, false);
        winner.set(forward, false);
    }
};

// Ada, Bo, Cy and Di each hold a pad of their own, and never pass it.
struct FourPadNight : CupNight {
    std::map<std::string, std::optional<VirtualPad>> pads;
    std::map<std::string, Person> people;

    FourPadNight() {
        for (const char* name : {"Ada", "Bo", "Cy", "Di"})
            plug_in(name);
    }

    void plug_in(const std::string& name) {
        people.erase(name);
        people.emplace(name, Person::on_pad(couch, pads[name].emplace()));
    }

    Person& on(Participant side) { return people.at(name_on(side)); }

    // A pad's first press takes a moment to be told from another's echo.
    void answers(Person& person) {
        person.press(PlayerAction::attack);
        couch.run(8);
    }

    void call_next_two(Person& host) {
        couch.wait_for("tournament_board", 6_seconds);
        host.press(PlayerAction::attack);
        couch.wait_for("tournament_next_up");
        answers(on(Participant::one));
        answers(on(Participant::two));
    }

    void both_get_ready() {
        on(Participant::two).press(PlayerAction::attack);
        on(Participant::one).press(PlayerAction::attack);
        couch.wait_for("round");
    }

    void takes_round(Participant side) { wins_round(on(side), side); }
};

Tournament cup_of(std::vector<Competitor> competitors, TournamentTerms terms = {.rounds_to_win = 1}) {
    return {.terms = terms, .competitors = std::move(competitors), .seed = 7};
}

TEST_CASE_METHOD(FourPadNight, "four pads and no keyboard play a tournament, through an unplugging and a restart") {
    const std::string war = read_file("tests/formats/samples/war-1.xml");
    couch.data().write("war.xml", war);
    couch.data().write("profiles.xml",
                       R"(<profiles><profile name="Ada"/><profile name="Bo"/><profile name="Cy"/></profiles>)");
    couch.restart();

    // Three are known, and Di spells her name.
    Person& host = people.at("Cy");
    open_from_title(host);
    couch.wait_for("tournament_entry");
    host.press(PlayerAction::attack, 3);
    host.press(PlayerAction::left, 2);
    host.choose(-1);
    couch.wait_for("tournament_name");
    Person& di = people.at("Di");
    di.press(PlayerAction::right, 3);
    di.press(PlayerAction::attack);
    di.press(PlayerAction::right, 5);
    di.press(PlayerAction::attack);
    di.press(PlayerAction::pause, 3);
    couch.run(1_seconds);
    REQUIRE(cup().competitors.size() == 4);

    const std::string first_finalist = name_on(Participant::two);
    call_next_two(host);
    const HeroId hero = cup().competitors[1].hero;
    on(Participant::two).press(PlayerAction::right);
    both_get_ready();
    takes_round(Participant::two);
    CHECK(cup().competitors[1].hero != hero);
    wait_for_fight();
    plug_in(first_finalist);
    couch.wait_for("pause");
    answers(on(Participant::two));
    on(Participant::two).press(PlayerAction::attack);
    takes_round(Participant::two);

    const std::string champion = name_on(Participant::one);
    call_next_two(on(Participant::two));
    both_get_ready();
    takes_round(Participant::one);
    wait_for_fight();
    couch.restart();
    open_from_title(people.at("Ada"));
    CHECK(bout_in_hand(cup()).wins == Lineup<int>{1, 0});
    call_next_two(people.at("Ada"));
    both_get_ready();
    takes_round(Participant::one);

    call_next_two(people.at("Bo"));
    both_get_ready();
    takes_round(Participant::two);
    takes_round(Participant::two);
    couch.wait_for("tournament_champion", 6_seconds);
    CHECK(cup().competitors[champion_of(cup()).value()].name == champion);
    const Profile profile = *find_profile(couch.storage().records(), champion);
    CHECK(std::array{profile.matches_won, profile.rounds_won, profile.wars_won} == std::array{2, 4, 0});
    CHECK(victories_over(couch.storage().records(), champion, first_finalist).matches == 1);
    CHECK(read_file(couch.data().path() / "war.xml") == war);

    couch.run(1_seconds);
    people.at("Di").press(PlayerAction::attack);
    couch.wait_for("tournament_board");
    CHECK(cup().competitors.size() == 4);
    CHECK(cup().bouts.empty());
}

TEST_CASE_METHOD(FourPadNight, "an onlooker's pad can be put out of a seat, and a winner who stays on keeps theirs") {
    resume(people.at("Ada"), cup_of({{"Ada"}, {"Bo"}, {"Cy"}, {"Di"}}, {TournamentStyle::winner_stays_on, 1, 2}));
    people.at("Di").press(PlayerAction::attack);
    answers(people.at("Di"));
    people.at("Di").press(PlayerAction::shield);
    answers(people.at("Ada"));
    answers(people.at("Bo"));
    both_get_ready();
    takes_round(Participant::two);

    couch.wait_for("tournament_board", 6_seconds);
    people.at("Bo").press(PlayerAction::attack, 2);
    answers(people.at("Cy"));
    people.at("Cy").press(PlayerAction::attack);
    takes_round(Participant::one);
    CHECK(queue_of(cup()).bouts_won == std::vector{0, 1, 1, 0});
}

TEST_CASE_METHOD(CupNight, "two pads need only a press each, and can swap sides") {
    VirtualPad first_pad;
    VirtualPad second_pad;
    Person first = Person::on_pad(couch, first_pad);
    Person second = Person::on_pad(couch, second_pad);
    resume(first, cup_of({{"Ada"}, {"Bo"}, {"Cy"}}));
    second.press(PlayerAction::attack);
    couch.wait_for("tournament_next_up");
    CHECK(context().input.move_label(Seat::two).device == Device::pad);
    second.press(PlayerAction::shield);
    first.press(PlayerAction::attack);
    second.press(PlayerAction::attack);
    wins_round(second, Participant::one);
    CHECK(name_on(Participant::one) == "Ada");
    CHECK(name_on(Participant::two) == "Cy");
}

TEST_CASE_METHOD(Sofa, "names are typed one after another, none twice, and Enter alone gets to the first fight") {
    storage.save_records([](Records& records) { records.profiles = {{"Zoë", HeroId::purple}}; });
    press({"Down", "Down", "Return", "Up", "Return"});
    for (const char* name : {"Ada", "Bob", "zoë", "Cy", "ADA"}) {
        type(name);
        press({"Return"});
    }
    press({"Escape", "Escape"});
    CHECK(screen() == "question");
    press({"N", "Up", "Right", "Return", "Up", "Right", "Return"});
    REQUIRE(screen() == "tournament_board");
    std::map<std::string, HeroId> heroes;
    for (const Competitor& competitor : storage.tournament().competitors)
        heroes[competitor.name] = competitor.hero;
    CHECK(heroes.size() == 3);
    CHECK_FALSE(heroes.contains("Bob"));
    CHECK(heroes.at("Zoë") == HeroId::purple);

    press({"Return", "Return", "Return", "Return"});
    couch.wait_for("round");
}

TEST_CASE_METHOD(CupNight, "a match of bots is really played out, whether it is skipped or watched and then skipped") {
    Person host = Person::on_keys(couch, Seat::one);
    resume(host, cup_of({{"Easy", Skill::easy}, {"Hard", Skill::hard}, {"Ada"}}, {.rounds_to_win = 2}));
    const bool is_watched = GENERATE(false, true);
    host.choose(is_watched ? 1 : 0);
    if (is_watched) {
        wait_for_fight();
        host.press(PlayerAction::attack);
    }
    couch.run(30);
    CHECK(couch.screen() == "tournament_board");
    const Bout bout = cup().bouts.at(0);
    CHECK(bout.wins[bout.winner.value()] == 2);
    CHECK(list_replays(context().folders).size() == (is_watched ? 1 : 0));
    CHECK(couch.storage().records().profiles.empty());

    // Ada has the second side, and any keys.
    host.press(PlayerAction::attack, 2);
    couch.wait_for("round");
    CHECK(context().input.solo() == Seat::two);
}

TEST_CASE_METHOD(CupNight, "a forfeit and a new tournament each ask first") {
    Person host = Person::on_keys(couch, Seat::one);
    const Tournament begun = cup_of({{"Ada"}, {"Bo"}, {"Cy"}, {"Di"}});
    resume(host, begun);
    host.choose(1);
    host.choose(1);
    couch.wait_for("question");
    host.choose(1);
    couch.wait_for("tournament_board");
    const Tournament after = Storage{couch.data().path()}.tournament();
    CHECK(after.bouts == std::vector{Bout{.winner = Participant::one, .is_forfeit = true}});

    host.choose(2);
    host.press(PlayerAction::attack);
    couch.wait_for("question");
    host.press(PlayerAction::attack);
    CHECK(cup() == after);
    host.press(PlayerAction::attack);
    host.choose(1);
    couch.wait_for("tournament_board");
    CHECK(cup().competitors.size() == 3);
}

TEST_CASE_METHOD(CupNight, "a tournament whose file is deleted between matches gives way to the title") {
    Person host = Person::on_keys(couch, Seat::one);
    resume(host, cup_of({{"Ada"}, {"Bo"}, {"Cy"}}));
    host.press(PlayerAction::attack);
    std::filesystem::remove(couch.data().path() / "tournament.xml");
    CHECK_NOTHROW(couch.wait_for("title"));
}

} // namespace
} // namespace two_swords
