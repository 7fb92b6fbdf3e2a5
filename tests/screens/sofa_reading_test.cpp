// What a war tells its players as they go: the count back into a paused round, a newcomer's tips, and the figures.
#include "round/count_in.hpp"
#include "round/tip_cards.hpp"
#include "support/catch.hpp"
#include "support/game/sofa.hpp"
#include "support/maps.hpp"
#include "support/progress.hpp"
#include "war/results/war_figures.hpp"
#include "war/select/select_advice.hpp"

#include <two_swords/screens/war_flow.hpp>

namespace two_swords {
namespace {

struct InAWar : Sofa {
    War war = make_war({}, *context.tuning, 7);

    bool is_fighting() { return context.screens.top().is_playing(); }

    void fight() {
        const auto level = std::make_shared<const Level>(read_map_text(TestMap{{"1~F~2"}}.text()).level);
        REQUIRE(go_to_round(context, std::make_shared<Campaign>(ready_campaign(war, context.tuning)), level));
        wait(context.tuning->countdown_ticks + 2);
        REQUIRE(is_fighting());
    }
};

TEST_CASE_METHOD(InAWar, "pause has How to play, and the round is counted in again afterwards") {
    fight();
    press({"Escape", "Down", "Down", "Down", "Return"});
    REQUIRE(screen() == "how_to_play");
    picture();
    press({"Escape", "Escape"});
    REQUIRE(screen() == "round");
    wait(CountIn::resuming_ticks - 5);
    picture();
    CHECK_FALSE(is_fighting());
    wait(5);
    CHECK(is_fighting());
}

TEST_CASE_METHOD(InAWar, "a newcomer's view has a tip at its foot, and the view of someone who has played has none") {
    const auto foot_of_first_view = [&](const Profile& profile) {
        storage.save_records([profile](Records& records) { records.profiles = {profile}; });
        fight();
        wait(2_seconds);
        const Image whole = picture();
        const auto row = whole.pixels.begin() + std::ptrdiff_t{canvas.h - 12} * whole.width;
        return std::vector(row, row + canvas.w / 2);
    };
    const auto untaught = foot_of_first_view({.name = "Player 1", .rounds_lost = rounds_as_newcomer});
    CHECK((foot_of_first_view({.name = "Player 1"}) != untaught));
    CHECK((foot_of_first_view({.name = "Player 1", .learnt = tips_to_teach({}, "")}) == untaught));
}

TEST_CASE_METHOD(InAWar, "what a newcomer has learnt is saved with the round") {
    Tuning brief = *context.tuning;
    brief.time_limit = 12_seconds;
    brief.start_fairies = brief.fairies_per_rank;
    context.tuning = std::make_shared<const Tuning>(brief);
    fight();
    wait(brief.time_limit);
    CHECK(find_profile(Storage{data.path()}.records(), "Player 2")->learnt.has(Tip::blade));
}

TEST_CASE_METHOD(Sofa, "every hero's gift fits two lines of the quick lobby, which has least room for it") {
    constexpr int room = 175;
    for (const Gift& gift : context.tuning->heroes) {
        INFO(gift.words);
        CHECK(context.text.wrap(gift.words, room).size() <= 2);
    }
}

TEST_CASE_METHOD(Sofa, "a tip names the player's own buttons, and fits half the screen") {
    storage.settings().bindings[Seat::one].keys[PlayerAction::bomb] = keys_called("x");
    CHECK(tip_hint(context.input, Seat::one, Tip::fling, *context.tuning).caps == std::vector<KeyCap>{{"T"}, {"X"}});
    for (Tip tip : every<Tip>()) {
        const Hint words = tip_hint(context.input, Seat::two, tip, *context.tuning);
        CHECK(hints_width(context.text, {&words, 1}) <= canvas.w / 2 - 30);
    }
}

TEST_CASE_METHOD(InAWar, "the select screen says what the fairies brought give, and when there are gems to spend") {
    const auto advice = [&](Advice (*about)(const Booth&)) {
        Campaign campaign{war, context.tuning};
        return about({context, campaign, Participant::one});
    };
    Player& player = war.players[Participant::one];
    CHECK(advice(shop_advice).title == fmt::format("{} gems to spend", context.tuning->start_gems));
    player.gems = 1;
    CHECK(advice(shop_advice).title == "1 gem");

    player.reserve = player.bring = 2 * context.tuning->fairies_per_rank;
    CHECK_THAT(advice(bringing_advice).title, Catch::StartsWith("Blade rank 2"));
    const int friends = friends_won(*context.tuning, player.bring, player.bring);
    CHECK_THAT(advice(bringing_advice).words, Catch::Contains(fmt::format("bring {} friend", friends)));
    player.bring = 0;
    CHECK(advice(bringing_advice).title == "A plain blade");
    war.terms.variants = {"classic"};
    CHECK(advice(bringing_advice).title == "Your chain");
}

TEST_CASE_METHOD(InAWar, "the results say how each reserve changed and how many flew home, which a saved war keeps") {
    Tuning rules = *context.tuning;
    rules.friend_percent = 25;
    for (Player& player : war.players)
        player.reserve = player.bring = 5;
    Campaign campaign = ready_campaign(war, std::make_shared<const Tuning>(rules));
    REQUIRE(campaign.apply(ChooseArena{Participant::one, "Field", true}));
    REQUIRE(campaign.apply(EndRound{Participant::one, 600, {{.chain = 9}, {.fallen = true, .fled = 3}}}));
    const War& after = campaign.war();
    CHECK(banking_in_words(after, Participant::one) == std::vector<std::string>{"9 banked + 1 friend − 5 brought = 5"});
    CHECK(banking_in_words(after, Participant::two) ==
          std::vector<std::string>{"3 banked − 5 brought = −2", "3 fairies flew home from the fall"});
    storage.save_war(after);
    CHECK(Storage{data.path()}.war() == after);
}

TEST_CASE_METHOD(Sofa, "a Wins game may be to two or three, which a saved war keeps") {
    press({"F", "S", "D", "S", "A"});
    const int goal = GENERATE(3, 2);
    if (goal == 2) press({"A"});
    picture();
    press({"W", "W", "F", "F", "F", ",", ","});
    couch.wait_for("arena");
    wait(2);
    press({"F"});
    CHECK(Storage{data.path()}.war().value().terms == Terms{Contest::wins, goal});
}

} // namespace
} // namespace two_swords
