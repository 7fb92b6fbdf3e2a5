#include "support/catch.hpp"
#include "wars.hpp"

#include <two_swords/progress/records.hpp>

using namespace two_swords;

namespace {

War war_between(const std::string& first, const std::string& second, int goal) {
    War war = war_to(Contest::wins, goal);
    war.players[sun].name = first;
    war.players[moon].name = second;
    return war;
}

void play_recorded(Records& records, War& war, const World& end) {
    bank_round(war, end);
    record_last_round(records, war);
}

void play_recorded(Records& records, War war, std::initializer_list<std::optional<Participant>> winners) {
    for (const auto winner : winners)
        play_recorded(records, war, ended_round(war, winner));
}

} // namespace

TEST_CASE("profiles count rounds won, lost and drawn, and a war only when it ends") {
    Records records;
    play_recorded(records, war_between("Ada", "Bo", 5), {sun, std::nullopt, sun, moon});
    const Profile ada = *find_profile(records, "Ada");
    CHECK(std::array{ada.rounds_won, ada.rounds_lost, ada.rounds_drawn, ada.wars_won} == std::array{2, 1, 1, 0});

    play_recorded(records, war_between("Ada", "Bo", 1), {moon});
    CHECK(find_profile(records, "Ada")->wars_lost == 1);
    CHECK(find_profile(records, "Bo")->wars_won == 1);
    CHECK(find_profile(records, "Cy") == nullptr);
}

TEST_CASE("head to head follows the names, whichever seats they take") {
    Records records;
    play_recorded(records, war_between("Ada", "Bo", 1), {sun});
    play_recorded(records, war_between("Bo", "Ada", 5), {moon, sun});
    play_recorded(records, war_between("Ada", "Cy", 1), {sun});
    CHECK(victories_over(records, "Ada", "Bo") == Victories{"Ada", "Bo", 1, 2});
    CHECK(victories_over(records, "Bo", "Ada") == Victories{"Bo", "Ada", 0, 1});
    CHECK(victories_over(records, "Bo", "Cy") == Victories{"Bo", "Cy", 0, 0});
}

TEST_CASE("each best is kept from whichever round had it, and only a win can be the quickest") {
    Records records;
    War war = war_between("Ada", "Bo", 5);
    const auto play = [&](Participant winner, Ticks length, Tally tally, int chain) {
        World end = ended_round(war, winner, chain);
        end.tick = length;
        end.hero(sun).tally = tally;
        play_recorded(records, war, end);
    };
    play(sun, 50_seconds, {30, 1, 9}, 4);
    play(sun, 20_seconds, {24, 6, 2}, 12);
    play(moon, 5_seconds, {0, 0, 40}, 0);
    play(sun, 30_seconds, {}, 0);
    CHECK(find_profile(records, "Ada")->bests == Bests{30, 6, 12, 40, 20_seconds});
}

TEST_CASE("a bot gets no profile, though the person who fought it does") {
    Records records;
    War war = war_between("Ada", "Bot", 1);
    war.players[moon].bot = Skill::easy;
    play_recorded(records, war, {sun});
    REQUIRE(records.profiles.size() == 1);
    CHECK(records.profiles[0].wars_won == 1);
    CHECK(records.head_to_head.empty());
}

TEST_CASE("a war against oneself is not recorded") {
    Records records;
    play_recorded(records, war_between("Ada", "Ada", 1), {sun});
    CHECK(records == Records{});
}

TEST_CASE("profiles rank by wars won, then rounds won, then name") {
    const Records records{{{.name = "Di", .rounds_won = 9},
                           {.name = "Cy"},
                           {.name = "Bo"},
                           {.name = "Ed", .wars_won = 1, .rounds_won = 1}}};
    std::string order;
    for (const Profile& profile : ranked(records))
        order += profile.name;
    CHECK(order == "EdDiBoCy");
}

TEST_CASE("a name is trimmed, and cut between characters") {
    CHECK(tidy_name("  Ada \t  Mae\n ") == "Ada Mae");
    CHECK(tidy_name("ЖЖЖЖЖЖЖЖЖЖЖЖЖЖ", 12) == "ЖЖЖЖЖЖЖЖЖЖЖЖ");
    CHECK(tidy_name("Elevenchars and", 12) == "Elevenchars");
    CHECK(tidy_name(" \t ").empty());
}
