#include "support/catch.hpp"
#include "wars.hpp"

#include <two_swords/core/random.hpp>
#include <two_swords/progress/campaign.hpp>
#include <two_swords/progress/records.hpp>

#include <array>
#include <limits>
#include <set>
#include <string>
#include <variant>
#include <vector>

using namespace two_swords;

namespace {

Campaign before_a_round(Contest contest = Contest::fairies) {
    War war = war_to(contest, 15);
    war.players[sun].gems = 500;
    war.players[moon].gems = 0;
    return {war, shipped_rules()};
}

Campaign in_a_round(const War& war) {
    Campaign campaign = ready_campaign(war);
    REQUIRE(campaign.apply(ChooseArena{arena_chooser(war), "Field", true}));
    return campaign;
}

bool is_refused(Campaign campaign, const WarAction& action, WhyNot reason) {
    const Campaign before = campaign;
    return campaign.why_not(action) == reason && !campaign.apply(action) && campaign == before;
}

std::vector<WarAction> preparations_of(Participant who) {
    return {PickHero{who, HeroId::blue}, TakeName{who, "Ada"}, BuyWare{who, Ware::bow}, BringFairies{who, 1}};
}

// Now and then one that does not exist.
template <typename E>
E any_or_none(Random& random) {
    return static_cast<E>(random.chance(2) ? count_of<E> : random.below(count_of<E>));
}

Participant any_player_or_none(Random& random) {
    return random.chance(2) ? Participant::three : duellists.at(random.below(duellists.size()));
}

EndRound any_round_ending(Random& random) {
    EndRound ending;
    if (random.chance(80)) ending.winner = any_player_or_none(random);
    ending.length = random.between(-100, 9000);
    for (HeroResult& hero : ending.heroes) {
        hero.chain = random.between(-1, 12);
        hero.gems = random.chance(5) ? std::numeric_limits<int>::max() : random.between(-5, 150);
        hero.arrows = random.between(-1, 30);
        hero.fallen = random.chance(50);
        hero.beaten_by_rival = random.chance(50);
    }
    return ending;
}

WarAction any_war_action(Random& random) {
    constexpr std::array names{"Ada", "Bo", "Player 2", "", " Ada", "Far too long a name"};
    const Participant who = any_player_or_none(random);
    switch (random.below(12)) {
    case 0: return PickHero{who, any_or_none<StockHero>(random)};
    case 1: return TakeName{who, names.at(random.below(names.size()))};
    case 2: return BringFairies{who, random.between(-1, 12)};
    case 3: return ChooseArena{who, "Field", random.chance(80)};
    case 4: return CallDraw{};
    case 5: return Rematch{};
    case 6:
    case 7: return any_round_ending(random);
    case 8:
    case 9: return BuyWare{who, any_or_none<Ware>(random)};
    default: return SetReady{who, random.chance(85)};
    }
}

bool is_sound(const War& war) {
    std::set<std::string> names;
    int wins = 0;
    for (Participant who : duellists) {
        const Player& player = war.players[who];
        wins += player.wins;
        if (player.gems < 0 || player.gems > largest_hoard || player.reserve < 0 || player.arrows < 0) return false;
        if (player.bring < 0 || player.bring > rules().bring_limit) return false;
        if (starting_hearts(war, who, rules()) > rules().heart_limit) return false;
        if (player.name.empty() || player.name != tidy_name(player.name) || !names.insert(player.name).second)
            return false;
        for (Item item : every<Item>())
            if (player.items[item] > rules().most_held(item)) return false;
    }
    return wins < round_number(war);
}

} // namespace

TEST_CASE("a player's preparations change that player and nobody else") {
    Campaign campaign = before_a_round();
    const Player rival = campaign.war().players[moon];
    for (const WarAction& action : preparations_of(sun))
        REQUIRE(campaign.apply(action));
    const Player& player = campaign.war().players[sun];
    CHECK(player.hero == HeroId::blue);
    CHECK(player.name == "Ada");
    CHECK(player.items[Item::bow] == 1);
    CHECK(player.bring == 1);
    CHECK(campaign.war().players[moon] == rival);
}

TEST_CASE("a player who is ready changes nothing until they take it back") {
    for (const WarAction& action : preparations_of(sun)) {
        Campaign campaign = before_a_round();
        campaign.apply(SetReady{sun});
        CHECK(is_refused(campaign, action, WarRefusal::already_ready));
        CHECK(campaign.apply(PickHero{moon, HeroId::blue}));
        campaign.apply(SetReady{sun, false});
        CHECK(campaign.apply(action));
    }
}

TEST_CASE("nobody prepares or chooses an arena during a round, or once the war is won") {
    std::vector<WarAction> actions = preparations_of(sun);
    actions.insert(actions.end(), {SetReady{sun}, ChooseArena{sun, "Field", true}});
    War won = war_to(Contest::wins, 1);
    play_round(won, sun);
    for (const WarAction& action : actions) {
        CHECK(is_refused(in_a_round(war_to(Contest::wins, 1)), action, WarRefusal::round_under_way));
        CHECK(is_refused({won, shipped_rules()}, action, WarRefusal::war_over));
    }
}

TEST_CASE("a name must be tidy, and nobody else's") {
    for (const char* name : {"", " Ada", "A\tda", "Forty-one letters are one more than a lot"})
        CHECK(is_refused(before_a_round(), TakeName{sun, name}, WarRefusal::unfit_name));
    CHECK(is_refused(before_a_round(), TakeName{sun, "Player 2"}, WarRefusal::name_taken));
    CHECK(before_a_round().apply(TakeName{sun, "Player 1"}));
}

TEST_CASE("a purchase is refused for the shop's own reason") {
    CHECK(is_refused(before_a_round(), BuyWare{moon, Ware::bow}, ShopRefusal::too_dear));
    CHECK(is_refused(before_a_round(), BuyWare{sun, Ware::arrows}, ShopRefusal::needs_bow));
}

TEST_CASE("nobody brings fewer fairies than none, or more than the reserve or the rules allow") {
    CHECK(is_refused(before_a_round(), BringFairies{sun, -1}, WarRefusal::cannot_bring));
    CHECK(is_refused(before_a_round(), BringFairies{sun, 4}, WarRefusal::cannot_bring));
    War rich = war_to(Contest::wins, 5);
    rich.players[sun].reserve = 30;
    Campaign campaign{rich, shipped_rules()};
    CHECK(is_refused(campaign, BringFairies{sun, 11}, WarRefusal::cannot_bring));
    CHECK(campaign.apply(BringFairies{sun, 10}));
}

TEST_CASE("an arena is chosen when all are ready, by the one whose turn it is, and for a Fairies game has a spring") {
    const Contest contest = GENERATE(Contest::fairies, Contest::wins);
    Campaign campaign = before_a_round(contest);
    campaign.apply(SetReady{sun});
    CHECK(is_refused(campaign, ChooseArena{sun, "Field", true}, WarRefusal::not_all_ready));
    campaign.apply(SetReady{moon});
    CHECK(is_refused(campaign, ChooseArena{moon, "Field", true}, WarRefusal::out_of_turn));
    const ChooseArena dry = arena_choice(sun, *open_field());
    CHECK((contest == Contest::wins ? campaign.apply(dry) : is_refused(campaign, dry, WarRefusal::needs_spring)));
}

TEST_CASE("a round ends once, by its result or a draw, and then nobody is ready") {
    const WarAction ending = GENERATE(WarAction{CallDraw{}}, WarAction{EndRound{}});
    Campaign campaign = in_a_round(war_to(Contest::wins, 5));
    REQUIRE(campaign.apply(ending));
    CHECK(is_refused(campaign, CallDraw{}, WarRefusal::no_round_under_way));
    CHECK(is_refused(campaign, EndRound{}, WarRefusal::no_round_under_way));
    for (Participant who : duellists)
        CHECK_FALSE(campaign.is_ready(who));
}

TEST_CASE("a result that no round could have is refused") {
    const Campaign campaign = in_a_round(war_to(Contest::wins, 5));
    CHECK(is_refused(campaign, EndRound{.length = -1}, WarRefusal::impossible_result));
    for (const HeroResult& hero : {HeroResult{.chain = -1}, HeroResult{.chain = longest_chain + 1},
                                   HeroResult{.gems = -1}, HeroResult{.arrows = -1}, HeroResult{.tally = {-1}}}) {
        EndRound ending;
        ending.heroes[moon] = hero;
        CHECK(is_refused(campaign, ending, WarRefusal::impossible_result));
    }
}

TEST_CASE("there is no rematch until the war is won") {
    CHECK(is_refused(before_a_round(), Rematch{}, WarRefusal::war_not_over));
}

TEST_CASE("an action about a player, hero or ware that does not exist is refused") {
    for (const WarAction& action : preparations_of(static_cast<Participant>(200)))
        CHECK(is_refused(before_a_round(), action, WarRefusal::unknown));
    CHECK(is_refused(before_a_round(), PickHero{sun, HeroId{"nobody", StockHero::red, 0}}, WarRefusal::unknown));
    CHECK(is_refused(before_a_round(), BuyWare{sun, static_cast<Ware>(200)}, WarRefusal::unknown));
    CHECK(
        is_refused(in_a_round(war_to(Contest::wins, 5)), EndRound{static_cast<Participant>(200)}, WarRefusal::unknown));
}

TEST_CASE("whatever is asked of a war, it stays sound, and what was applied gives the same war again") {
    std::set<std::size_t> kinds_applied;
    std::set<std::size_t> kinds_refused;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        INFO("seed " << seed);
        Random random{mix(seed)};
        const Campaign start{seed % 2 == 0 ? war_to(Contest::fairies, 15) : war_to(Contest::wins, 5), shipped_rules()};
        Campaign campaign = start;
        std::vector<WarAction> applied;
        for (int turn = 0; turn < 1000; ++turn) {
            const WarAction action = any_war_action(random);
            const Campaign before = campaign;
            const bool allowed = !campaign.why_not(action);
            REQUIRE(campaign.apply(action) == allowed);
            REQUIRE((allowed ? is_sound(campaign.war()) : campaign == before));
            (allowed ? kinds_applied : kinds_refused).insert(action.index());
            if (allowed) applied.push_back(action);
        }
        Campaign again = start;
        for (const WarAction& action : applied)
            REQUIRE(again.apply(action));
        CHECK((again == campaign));
    }
    CHECK(kinds_applied.size() == std::variant_size_v<WarAction>);
    CHECK(kinds_refused.size() == std::variant_size_v<WarAction>);
}
