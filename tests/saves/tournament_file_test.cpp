#include "support/catch.hpp"
#include "support/failing_disk.hpp"
#include "support/files.hpp"
#include "support/progress.hpp"
#include "support/resaved.hpp"

#include <two_swords/progress/tournament_draw.hpp>
#include <two_swords/saves/storage.hpp>

namespace two_swords {
namespace {

// Ada has beaten Bo, and is a round down to Zoë. Di has gone home.
struct SavedCup {
    TempFolder home;
    std::string sample = read_file("tests/formats/samples/tournament-1.xml");
    std::filesystem::path file = home.write("tournament.xml", sample);

    static void play_round(Storage& storage, Participant winner) {
        const Tournament cup = storage.tournament();
        const War match = make_bout_match(cup, *shipped_rules());
        storage.save_tournament_round(after_a_round(match, EndRound{.winner = winner}).war(), coming_round(cup));
    }

    static Victories zoe_over_ada(const Storage& storage) { return victories_over(storage.records(), "Zoë", "Ada"); }
};

} // namespace

TEST_CASE_METHOD(SavedCup, "a version 1 tournament goes on from the round that it had reached, as a quick match") {
    Storage storage{home.path()};
    CHECK(storage.take_messages().empty());
    CHECK(storage.tournament().competitors.at(3) == Competitor{"Hard bot", Skill::hard, HeroId::yellow});
    CHECK(bout_in_hand(storage.tournament()).wins == Lineup<int>{0, 1});

    play_round(storage, Participant::two);
    const Storage again{home.path()};
    CHECK(again.tournament() == storage.tournament());
    CHECK(next_pairing(again.tournament()) == Pairing{2, 3});
    CHECK(zoe_over_ada(again) == Victories{"Zoë", "Ada", 0, 1, 1});
    CHECK(read_file(home.path() / "profiles.xml").find("unsaved") == std::string::npos);
}

TEST_CASE_METHOD(SavedCup, "a kill between writing the records and the tournament counts the round once in both") {
    // Only the tournament is too large for the disk.
    home.write("tournament.xml", sample + "<!--" + std::string(20'000, '.') + "-->");
    const Tournament before = Storage{home.path()}.tournament();
    const ChildOutcome outcome = with_full_disk(10'000, true, [&] {
        Storage storage{home.path()};
        play_round(storage, Participant::two);
        return "survived";
    });
    REQUIRE(outcome.killed_by == SIGKILL);
    const std::string journal = read_file(home.path() / "profiles.xml");
    REQUIRE(journal.find("unsaved_tournament") != std::string::npos);

    // The second time, as if killed again before the journal could be struck out.
    for (int launch = 0; launch < 2; ++launch) {
        home.write("profiles.xml", journal);
        Storage storage{home.path()};
        CHECK(storage.take_messages().empty());
        CHECK(storage.tournament().bouts.at(1).wins == Lineup<int>{0, 2});
        CHECK(coming_round(storage.tournament()) == TournamentRound{before.seed, 3, 0});
        CHECK(zoe_over_ada(storage) == Victories{"Zoë", "Ada", 0, 1, 1});
    }
}

TEST_CASE_METHOD(SavedCup, "two windows share one tournament, and a round that both play counts in it once") {
    Storage first{home.path()};
    Storage second{home.path()};
    play_round(first, Participant::one);
    play_round(second, Participant::two);
    CHECK(bout_in_hand(second.tournament()).wins == Lineup<int>{1, 1});

    first.change_tournament(Withdraw{0});
    second.save_tournament(draw_tournament(second.tournament().competitors, {}, 1));
    first.save();
    CHECK(first.tournament() == second.tournament());
}

TEST_CASE_METHOD(SavedCup, "one bad value in a tournament is named, and loses no result") {
    const Tournament sound = Storage{home.path()}.tournament();
    home.write("tournament.xml", with_each_replaced(sample, R"(winner="p1")", R"(winner="p3")"));
    Storage storage{home.path()};
    CHECK(storage.take_messages() ==
          std::vector<std::string>{"tournament.xml, line 9: the winner must be none, p1 or p2. It was left out."});
    CHECK(storage.tournament() == sound);
}

TEST_CASE_METHOD(SavedCup, "a tournament that does not fit together is kept aside, and the last good copy is used") {
    const auto [sound_text, damaged_text, complaint] = GENERATE(table<std::string, std::string, std::string>({
        {R"(<entrant name="Bo")", R"(<entrant name="Ada")", "line 5: 'Ada' is entered twice"},
        {R"(<entrant name="Bo")", "<entrant", "line 5: this entrant has no name"},
        {R"(<entrant name="Bo")", "<gone", "line 9: by the draw, this match is 'Ada' against 'Zoë'"},
        {"<entrant", "<gone", "line 9: nobody is left to play this match"},
        {"</tournament>", "<match/></tournament>", "line 17: the match before this one has no winner"},
    }));
    const Tournament sound = Storage{home.path()}.tournament();
    const std::string damaged = with_each_replaced(sample, sound_text, damaged_text);
    home.write("tournament.xml", damaged);

    Storage storage{home.path()};
    CHECK(storage.take_messages() ==
          std::vector{"tournament.xml, " + complaint +
                      ". It is kept as tournament.xml.damaged. The last good copy is used."});
    CHECK(storage.tournament() == sound);
    CHECK(read_file(home.path() / "tournament.xml.damaged") == damaged);
}

TEST_CASE_METHOD(SavedCup, "a newer version's tournament is left alone, whatever sense it makes to this one") {
    const std::string newer = R"(<tournament version="2"><match/></tournament>)";
    home.write("tournament.xml", newer);
    Storage storage{home.path()};
    CHECK(storage.tournament().competitors.empty());
    CHECK(read_file(file) == newer);
}

} // namespace two_swords
