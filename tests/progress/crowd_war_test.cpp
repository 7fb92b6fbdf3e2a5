#include "wars.hpp"

#include <two_swords/progress/awards.hpp>
#include <two_swords/progress/records.hpp>

#include <set>

using namespace two_swords;

namespace {

constexpr Participant third = Participant::three;
constexpr Participant fourth = Participant::four;
constexpr Teams odds_and_evens{{Team::one, Team::two, Team::one, Team::two}};

// Nobody starts with any fairies, so a reserve is what its chains have come to.
War crowd_war(Contest contest, int goal, int heroes, Teams teams = each_alone) {
    War war = make_war({.contest = contest, .goal = goal, .teams = teams}, rules(), 7, heroes);
    for (Player& player : war.players)
        player.reserve = 0;
    return war;
}

War after_chains(const War& war, std::optional<Participant> winner, const std::vector<int>& chains) {
    return after_a_round(war, ending_with(winner, chains)).war();
}

} // namespace

TEST_CASE("three can team up in four ways and four in fourteen, with the even sides first") {
    CHECK(ways_to_team_up(2) == std::vector{each_alone});
    CHECK(ways_to_team_up(3).size() == 4);
    const std::vector<Teams> ways = ways_to_team_up(4);
    std::set<std::array<Team, 4>> different;
    for (const Teams& teams : ways)
        different.insert(teams.values);
    CHECK(ways.size() == 14);
    CHECK(different.size() == 14);
    CHECK(ways[0] == each_alone);
    CHECK(ways[1] == Teams{{Team::one, Team::one, Team::three, Team::three}});
    CHECK(ways[2] == odds_and_evens);
}

TEST_CASE("a round's win goes to the whole team") {
    const War war = after_chains(crowd_war(Contest::wins, 1, 4, odds_and_evens), moon, {0, 0, 0, 0});
    CHECK(war.players[fourth].wins == 1);
    CHECK(war.players[third].wins == 0);
    CHECK(team_of(war, victor(war)) == Participants::of(moon, fourth));
}

TEST_CASE("partners pool their fairies, toward a goal that grows with their number") {
    War war = after_chains(crowd_war(Contest::fairies, 15, 3, odds_and_evens), sun, {20, 14, 9});
    CHECK(score(war, third) == 29);
    CHECK(war.history.back().showings[sun].score == 29);
    CHECK_FALSE(victor(war));

    war.players[third].reserve = 10;
    CHECK(victor(war) == sun);
    war.players[moon].reserve = 15;
    CHECK_FALSE(victor(war));
    war.players[moon].reserve = 16;
    CHECK(victor(war) == moon);
}

TEST_CASE("everyone takes a turn at choosing, among the arenas that have a spawn for each") {
    War war = crowd_war(Contest::wins, 10, 3);
    for (Participant chooser : {sun, moon, third, sun}) {
        CHECK(arena_chooser(war) == chooser);
        CHECK(ready_campaign(war).why_not(arena_choice(chooser, *open_field())) == WhyNot{WarRefusal::too_few_spawns});
        war = after_chains(war, std::nullopt, {0, 0, 0});
    }
}

TEST_CASE("a round and a rematch keep the teams") {
    const War won = after_chains(crowd_war(Contest::wins, 1, 4, odds_and_evens), sun, {0, 0, 0, 0});
    Campaign campaign{won, shipped_rules()};
    REQUIRE(campaign.apply(Rematch{}));
    const Roster roster = next_round(campaign.war(), open_field(), rules()).roster;
    REQUIRE(roster.size() == 4);
    CHECK(roster[third].team == roster[sun].team);
    CHECK(roster[fourth].team != roster[sun].team);
}

TEST_CASE("each winner is recorded as beating each person on another team, and no partner or bot") {
    War war = crowd_war(Contest::wins, 1, 4, odds_and_evens);
    war.players[fourth].bot = Skill::easy;
    Records records;
    record_last_round(records, after_chains(war, sun, {0, 0, 0, 0}));
    CHECK(records.profiles.size() == 3);
    CHECK(find_profile(records, "Player 3")->wars_won == 1);
    CHECK(find_profile(records, "Player 2")->wars_lost == 1);
    CHECK(records.head_to_head ==
          std::vector<Victories>{{"Player 1", "Player 2", 1, 1}, {"Player 3", "Player 2", 1, 1}});
}

TEST_CASE("awards go by the whole war, are shared when level, and pass over what nobody stood out in") {
    War war = crowd_war(Contest::wins, 10, 3);
    for (const int chain : {12, 7}) {
        EndRound ending = ending_with(sun, {0, 0, 0});
        ending.heroes[sun].tally = {.damage_dealt = 9, .fairies_stolen = 2, .longest_chain = 11};
        ending.heroes[moon].tally = {.fairies_stolen = 2, .longest_chain = chain};
        war = after_a_round(war, ending).war();
    }
    CHECK(honours_of(war) == std::vector<Honour>{{Award::long_chain, Participants::of(moon), 12},
                                                 {Award::best_thief, Participants::of(sun, moon), 4},
                                                 {Award::hardest_hitter, Participants::of(sun), 18}});
    war.history[0].showings[third].tally.own_blast_damage = 6;
    CHECK(honours_of(war).back() == Honour{Award::own_bombs, Participants::of(third), 6});
}

TEST_CASE("a round tallies the longest that a chain has been, and harm from a hero's own bombs alone") {
    Arena arena{"...1.2..."};
    arena.p1().with_fairies(1);
    arena.run(1);
    arena.p1().tap(Button::bomb);
    arena.run(arena.rules().fuse_ticks + 10);
    const EndRound ending = round_ending(arena.world);
    CHECK(ending.heroes[sun].chain == 0);
    CHECK(ending.heroes[sun].tally.longest_chain == 1);
    REQUIRE(arena.p1().health_lost() > 0);
    CHECK(ending.heroes[sun].tally.own_blast_damage == arena.p1().health_lost());
    CHECK(ending.heroes[moon].tally.own_blast_damage == 0);
}
