#include "support/catch.hpp"
#include "wars.hpp"

#include <algorithm>
#include <set>

using namespace two_swords;

TEST_CASE("a Fairies game is to 15, 45, 75, 150 or 300, and a Wins game a single round or to 5, 10, 25 or 50") {
    CHECK(std::ranges::equal(goals_of(Contest::fairies), std::array{15, 45, 75, 150, 300}));
    CHECK(std::ranges::equal(goals_of(Contest::wins), std::array{1, 2, 3, 5, 10, 25, 50}));
}

TEST_CASE("a war begins with a reserve of three each, all of them brought, and two people") {
    const War war = war_to(Contest::fairies, 15);
    const World world = start_round(war);
    for (Participant who : duellists) {
        CHECK(war.players[who].reserve == 3);
        CHECK_FALSE(war.players[who].bot);
        CHECK(world.hero(who).chain.size() == 3);
    }
    CHECK(round_number(war) == 1);
    CHECK_FALSE(victor(war));
}

TEST_CASE("a player brings from none to ten fairies, and never more than the reserve") {
    CHECK(fairies_brought({.reserve = 30, .bring = 0}, rules()) == 0);
    CHECK(fairies_brought({.reserve = 30, .bring = 7}, rules()) == 7);
    CHECK(fairies_brought({.reserve = 30, .bring = 11}, rules()) == 10);
    CHECK(fairies_brought({.reserve = 4, .bring = 10}, rules()) == 4);
}

TEST_CASE("a survivor banks their chain, and a fallen hero what fled or was left, in place of those they brought") {
    War war = war_to(Contest::fairies, 45);
    war.players[sun].bring = 1;
    war.players[moon].bring = 0;
    World end = ended_round(war, sun, 8, 2);
    end.hero(moon).fled = 3;
    bank_round(war, end);
    CHECK(war.players[sun].reserve == 2 + 8);
    CHECK(war.players[moon].reserve == 3 + 3 + 2);
    CHECK(war.history.back().showings[moon].banked == fairies_kept(end, end.hero(moon)));
}

TEST_CASE("fairies that were brought win friends, but only as many of them as come home") {
    War war = war_to(Contest::fairies, 45);
    for (Player& player : war.players)
        player.reserve = player.bring = 9;
    play_round(war, sun, 20, 3);
    CHECK(war.players[sun].reserve == 20 + 9 * rules().friend_percent / 100);
    CHECK(war.players[moon].reserve == 3 + 3 * rules().friend_percent / 100);
}

TEST_CASE("in a classic war a fallen hero banks half of what was left") {
    War war = make_war({.variants = {"classic"}}, rules(), 7);
    play_round(war, sun, 8, 5);
    CHECK(war.players[moon].reserve == 2);
}

TEST_CASE("each keeps their gems and gets ten more, and a player beaten by the rival another ten") {
    War war = war_to(Contest::wins, 5);
    World end = ended_round(war, sun);
    end.hero(sun).gems = 7;
    end.hero(moon).gems = 1;
    int expected = 21;
    SECTION("felled by the rival") {}
    SECTION("behind when time ran out") {
        end.hero(moon).action = Action::free;
        end.hero(moon).felled_by = {};
    }
    SECTION("but not by their own bomb") {
        end.hero(moon).felled_by = moon;
        expected = 11;
    }
    SECTION("nor in a draw") {
        end.winners = {};
        expected = 11;
    }
    bank_round(war, end);
    CHECK(war.players[sun].gems == 17);
    CHECK(war.players[moon].gems == expected);
}

TEST_CASE("a Fairies game goes to the first reserve to reach the goal, whoever won the rounds") {
    War war = war_to(Contest::fairies, 15);
    war.players[moon].bring = 0;
    play_round(war, sun, 3, 11);
    CHECK_FALSE(victor(war));
    play_round(war, sun, 3, 1);
    CHECK(war.players[moon].reserve == 15);
    CHECK(victor(war) == moon);
}

TEST_CASE("if both reserves reach the goal at once the larger wins, and if they are equal play goes on") {
    War war = war_to(Contest::fairies, 15);
    play_round(war, std::nullopt, 16, 16);
    CHECK_FALSE(victor(war));
    play_round(war, std::nullopt, 4, 5);
    CHECK(victor(war) == moon);
}

TEST_CASE("a Wins game goes to the first to win enough rounds, whatever the reserves, and draws count for nobody") {
    for (const int goal : goals_of(Contest::wins)) {
        War war = war_to(Contest::wins, goal);
        play_round(war, std::nullopt, 99, 0);
        for (int round = 0; round < goal; ++round) {
            REQUIRE_FALSE(victor(war));
            play_round(war, moon);
        }
        CHECK(victor(war) == moon);
        CHECK(score(war, sun) == 0);
    }
}

TEST_CASE("the players take turns to choose the arena") {
    War war = war_to(Contest::wins, 5);
    for (Participant turn : {sun, moon, sun, moon}) {
        CHECK(arena_chooser(war) == turn);
        play_round(war, sun);
    }
}

TEST_CASE("a Fairies game offers only arenas with a spring") {
    const auto level = open_field();
    CHECK(is_offered(*level, {.contest = Contest::wins}));
    CHECK_FALSE(is_offered(*level, {.contest = Contest::fairies}));
    level->springs.push_back({{5, 5}});
    CHECK(is_offered(*level, {.contest = Contest::fairies}));
}

TEST_CASE("only a Fairies game limits what the springs give") {
    CHECK(next_round(war_to(Contest::fairies, 45), open_field(), rules()).fairy_goal == 45);
    CHECK(next_round(war_to(Contest::wins, 5), open_field(), rules()).fairy_goal == 0);
}

TEST_CASE("a called draw leaves both players as they were, with the same player to choose and new luck") {
    War war = war_to(Contest::fairies, 45);
    play_round(war, sun, 5, 5);
    const War before = war;
    war = after_a_round(war, CallDraw{}).war();
    CHECK(war.players == before.players);
    CHECK(war.history == before.history);
    CHECK(arena_chooser(war) == arena_chooser(before));
    CHECK(start_round(war).seed != start_round(before).seed);
}

TEST_CASE("every round of a war has its own seed") {
    War war = war_to(Contest::wins, 50);
    std::set<std::uint64_t> seeds;
    for (int round = 0; round < 20; ++round) {
        seeds.insert(start_round(war).seed);
        play_round(war, sun);
    }
    CHECK(seeds.size() == 20);
}

TEST_CASE("items, Great Hearts and arrows last for the whole war, across a change of hero") {
    War war = war_to(Contest::wins, 5);
    war.players[sun].items[Item::bow] = 1;
    war.players[sun].great_hearts = 2;
    World end = ended_round(war, moon);
    end.hero(sun).arrows = 4;
    end.hero(sun).body.max_health += health_per_heart; // One found in the round is for that round only.
    bank_round(war, end);
    war.players[sun].hero = HeroId::purple;

    const Hero hero = start_round(war).hero(sun);
    CHECK(hero.id == HeroId::purple);
    CHECK(hero.has(Item::bow));
    CHECK(hero.arrows == 4);
    CHECK(hero.body.max_health == (rules().start_hearts + 2) * health_per_heart);
}

TEST_CASE("a handicap adds or takes hearts from one player, but never the last") {
    War war = war_to(Contest::wins, 5);
    war.terms.handicap = {{2, -3}};
    CHECK(start_round(war).hero(sun).body.health == (rules().start_hearts + 2) * health_per_heart);
    CHECK(start_round(war).hero(moon).body.health == (rules().start_hearts - 3) * health_per_heart);
    war.terms.variants = {"sudden_death"};
    CHECK(start_round(war).hero(sun).body.health == 3 * health_per_heart);
    CHECK(start_round(war).hero(moon).body.health == health_per_heart);
}

TEST_CASE("a variant's starting kit is the least that each hero begins a round with") {
    Tuning own = rules();
    own.variants.push_back({.id = "kit", .changes = {{"start_bow", 1}, {"start_flask", 9}, {"start_arrows", 30}}});
    War war = make_war({.variants = {"kit"}}, own, 7);
    war.players[moon].arrows = 45;
    const World world = make_world(next_round(war, open_field(), own));
    CHECK(world.hero(sun).has(Item::bow));
    CHECK_FALSE(world.hero(sun).has(Item::badge));
    CHECK(world.hero(sun).items[Item::flask] == own.flask_limit);
    CHECK(world.hero(sun).arrows == 30);
    CHECK(world.hero(moon).arrows == 45);
}

TEST_CASE("a round is fought under the war's variants") {
    for (const Variant& variant : rules().variants) {
        War war = war_to(Contest::wins, 5);
        war.terms.variants = {variant.id};
        CHECK(*start_round(war).tuning == with_variants(rules(), war.terms.variants));
        CHECK(*start_round(war).tuning != rules());
    }
}

TEST_CASE("the history tells each round's arena, winner, length and figures") {
    War war = war_to(Contest::fairies, 45);
    World end = ended_round(war, moon, 4, 9);
    end.hero(moon).tally = {.damage_dealt = 24, .fairies_stolen = 2, .gems_found = 6};
    bank_round(war, end);

    REQUIRE(war.history.size() == 1);
    const RoundRecord& round = war.history[0];
    CHECK(round.arena == "Field");
    CHECK(round.winner == moon);
    CHECK(round.length == 60_seconds);
    const int friends = friends_won(rules(), 3, 9);
    CHECK(round.showings[moon] == Showing{.hero = HeroId::red,
                                          .tally = {24, 2, 6},
                                          .brought = 3,
                                          .banked = 9,
                                          .bonus_gems = 10,
                                          .score = 9 + friends,
                                          .friends = friends});
}

TEST_CASE("a rematch keeps the terms, names, bots and heroes, and nothing that was won") {
    War war = war_to(Contest::wins, 1);
    war.players[moon] = {.name = "Zoë", .bot = Skill::hard, .hero = HeroId::blue};
    play_round(war, moon, 0, 9);

    const War next = rematch(war, rules());
    CHECK(next.terms == war.terms);
    CHECK(next.history.empty());
    CHECK(next.seed != war.seed);
    CHECK(next.players[moon] == Player{"Zoë", Skill::hard, HeroId::blue, 3, 3, 0, rules().start_gems});
}
