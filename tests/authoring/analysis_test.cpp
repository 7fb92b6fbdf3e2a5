#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/maps.hpp"

#include <two_swords/authoring/analysis.hpp>

namespace two_swords {
namespace {

const std::vector<std::string> even_yard{"............", ".1...F......", "......F...2.", "............"};

Analysis analysis_of(const TestMap& map, int rounds, int slice = 100'000) {
    const auto level = std::make_shared<const Level>(read_map_text(map.text()).level);
    Analyser analyser{level, *shipped_rules(), level->spawns.size(), rounds};
    while (!analyser.is_done())
        analyser.play_on(slice);
    return conclude(*level, analyser.played());
}

// As if the rounds had gone so.
Analysis conclusion_from(int first_wins, int second_wins) {
    const Level level = read_map_text(TestMap{even_yard}.text()).level;
    RoundsPlayed played{.lengths = std::vector<Ticks>(first_wins + second_wins, 30_seconds)};
    played.wins.resize(2);
    played.wins[Participant::one] = first_wins;
    played.wins[Participant::two] = second_wins;
    played.cells.resize(level.tiles.size());
    return conclude(level, played);
}

bool has_note(const Analysis& analysis, std::string_view words) {
    return std::ranges::any_of(analysis.notes, [&](const std::string& note) { return note.find(words) != note.npos; });
}

} // namespace

TEST_CASE("a lead that chance explains is fair, and a larger one is not") {
    CHECK(conclusion_from(112, 88).is_fair);
    CHECK(conclusion_from(6, 4).is_fair);
    CHECK_FALSE(conclusion_from(125, 75).is_fair);
    CHECK(conclusion_from(75, 125).verdict == "Unfair: spawn 2 wins 125 of 200 rounds, and spawn 1 wins 75.");
}

TEST_CASE("an arena that heaps its gifts beside one spawn is called unfair, with the reason") {
    TestMap map{even_yard};
    for (const Cell cell : {Cell{0, 0}, Cell{0, 1}, Cell{1, 0}, Cell{2, 1}})
        map.extra += object_text("pickup", cell, {{"item", cell.x == 2 ? "triad" : "great_heart"}});
    const Analysis analysis = analysis_of(map, 24);
    CHECK(analysis.verdict.starts_with("Unfair: spawn 1"));
    CHECK(has_note(analysis, "spawn 1 to"));
    CHECK(has_note(analysis, "great heart"));
    CHECK(std::ranges::count(analysis.fit.breaks, Cell{2, 1}) == 1);
}

TEST_CASE("an analysis is the same however it is sliced, and accounts for every round") {
    const Analysis whole = analysis_of({even_yard}, 3);
    CHECK(analysis_json(whole) == analysis_json(analysis_of({even_yard}, 3, 7)));
    CHECK(whole.played.wins[Participant::one] + whole.played.wins[Participant::two] + whole.played.draws == 3);
    CHECK(whole.fit.symmetry != Symmetry::off);
    CHECK(whole.fit.breaks.empty());
    CHECK(whole.count(Trace::walking, {1, 1}) > 0);

    int falls = 0;
    for_each_cell(whole.area, [&](Cell cell) { falls += whole.count(Trace::falls, cell); });
    CHECK(falls >= 3);
}

TEST_CASE("rounds that run out of time are counted, with where the bots were stuck") {
    const Analysis analysis =
        analysis_of({{"1#2"}, {}, properties_text({{"time_limit", "20"}, {"rule.mist_ticks", "0"}})}, 2);
    CHECK(analysis.played.timeouts == 2);
    CHECK(analysis.verdict.starts_with("The bots cannot finish"));
    CHECK(std::ranges::count(analysis.stuck, Cell{0, 0}) == 1);
}

TEST_CASE("ground that can be reached but is never trodden is reported") {
    const Analysis analysis = analysis_of({{"1.F.2", ".....", ".....", "##^##", "##^##", ".....", "....."}}, 2);
    REQUIRE_FALSE(analysis.unused.empty());
    CHECK(std::ranges::count(analysis.unused.front(), Cell{0, 6}) == 1);
}

} // namespace two_swords
