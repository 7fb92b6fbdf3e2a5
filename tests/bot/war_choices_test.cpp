#include "support/arena.hpp"
#include "support/catch.hpp"

#include <two_swords/bot/war_choices.hpp>
#include <two_swords/progress/shop.hpp>

#include <set>
#include <variant>
#include <vector>

namespace two_swords {
namespace {

// Returns what the bot bought.
std::vector<Ware> let_bot_prepare(War& war, Participant who) {
    Campaign campaign{war, shipped_rules()};
    std::vector<Ware> bought;
    for (const WarAction& action : plan_preparations(campaign, who)) {
        REQUIRE(campaign.apply(action));
        if (const auto* purchase = std::get_if<BuyWare>(&action)) bought.push_back(purchase->ware);
    }
    REQUIRE(campaign.is_ready(who));
    war = campaign.war();
    return bought;
}

} // namespace

TEST_CASE("a bot pays for what it buys, and in time owns a bow, a badge and a gauntlet") {
    const Tuning& rules = *shipped_rules();
    War war = make_war({Contest::wins, 50}, rules, GENERATE(range(1, 9)));
    const Player& player = war.players[Participant::two];
    for (int visit = 0; visit < 12; ++visit) {
        int gems = war.players[Participant::two].gems += 40;
        for (Ware ware : let_bot_prepare(war, Participant::two))
            gems -= price_of(war, Participant::one, ware, rules);
        REQUIRE(player.gems == gems);
    }
    for (Item item : {Item::bow, Item::badge, Item::gauntlet})
        CHECK(player.items[item] == 1);
}

TEST_CASE("a bot fills an empty quiver before anything else") {
    const Tuning& rules = *shipped_rules();
    War war = make_war({}, rules, 1);
    war.players[Participant::one].items[Item::bow] = 1;
    war.players[Participant::one].gems = price_of(war, Participant::one, Ware::arrows, rules);
    CHECK(let_bot_prepare(war, Participant::one) == std::vector{Ware::arrows});
}

TEST_CASE("a bot risks fewer fairies when they are the score, and fewer still in sight of the goal") {
    const auto brought = [](Contest contest, int reserve) {
        War war = make_war({contest, 45}, *shipped_rules(), 1);
        war.players[Participant::one].reserve = reserve;
        let_bot_prepare(war, Participant::one);
        return war.players[Participant::one].bring;
    };
    CHECK(brought(Contest::fairies, 20) > 0);
    CHECK(brought(Contest::fairies, 20) < brought(Contest::wins, 20));
    CHECK(brought(Contest::fairies, 40) < brought(Contest::fairies, 20));
    CHECK(brought(Contest::wins, 1) == 1);
}

TEST_CASE("bots start wars with every hero, and keep one who has just won") {
    std::set<StockHero> chosen;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        War war = make_war({}, *shipped_rules(), seed);
        let_bot_prepare(war, Participant::one);
        const HeroId first = war.players[Participant::one].hero;
        chosen.insert(first.base());
        war.history.push_back({.winner = Participant::one});
        let_bot_prepare(war, Participant::one);
        CHECK(war.players[Participant::one].hero == first);
    }
    CHECK(chosen.size() == count_of<StockHero>);
}

TEST_CASE("in a team war a bot keeps the hero with which its team won, and counts its partner's fairies") {
    Terms terms{Contest::fairies, 45};
    terms.teams = {{Team::one, Team::two, Team::two, Team::one}};
    const int seed = GENERATE(range(1, 12));
    const auto fourth_after_a_win = [&](int partners_reserve) {
        War war = make_war(terms, *shipped_rules(), seed, 4);
        war.history.push_back({.winner = Participant::one});
        war.players[Participant::one].reserve = partners_reserve;
        war.players[Participant::four].reserve = 20;
        CHECK_FALSE(let_bot_prepare(war, Participant::four).empty());
        CHECK(war.players[Participant::four].hero == first_heroes[Participant::four]);
        return war.players[Participant::four].bring;
    };
    CHECK(fourth_after_a_win(60) < fourth_after_a_win(20));
}

} // namespace two_swords
