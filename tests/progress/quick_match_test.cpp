#include "wars.hpp"

#include <two_swords/progress/quick_match.hpp>
#include <two_swords/progress/records.hpp>

using namespace two_swords;

namespace {

struct QuickEvening {
    Contenders contenders{{"Ada", {}, HeroId::blue}, {"Bo", {}, HeroId::yellow}};
    Campaign campaign{make_quick_match(contenders, rules(), 7), shipped_rules()};
    Records records;

    const War& match() const { return campaign.war(); }

    // Both end it rich. Returns what it began from.
    Setup play(std::optional<Participant> winner) {
        const Setup setup = begin_quick_round(campaign, open_field()).value();
        const HeroResult rich{.tally = {9, 9, 9}, .chain = 12, .gems = 50, .arrows = 20};
        REQUIRE(campaign.apply(EndRound{winner, 20_seconds, {rich, rich}}));
        record_quick_round(records, match());
        return setup;
    }
};

} // namespace

TEST_CASE_METHOD(QuickEvening, "a quick match goes to the first to three, and a draw brings nobody nearer") {
    for (const auto winner : {std::optional{sun}, std::optional{moon}, std::optional<Participant>{}})
        play(winner);
    CHECK(at_match_point(match()).empty());
    play(moon);
    CHECK(at_match_point(match()) == Participants::of(moon));
    play(sun);
    CHECK(at_match_point(match()) == Participants::of(sun, moon));
    CHECK_FALSE(victor(match()));
    play(sun);
    CHECK(victor(match()) == sun);
    CHECK_FALSE(begin_quick_round(campaign, open_field()));

    REQUIRE(campaign.apply(Rematch{}));
    CHECK(play(moon).roster[moon].loadout.hero == HeroId::yellow);
    CHECK(score(match(), sun) == 0);
}

TEST_CASE_METHOD(QuickEvening, "every quick round starts afresh, by the quick rules, with new luck") {
    const Setup first = play(sun);
    const Setup second = play(sun);
    CHECK((*first.tuning == with_variants(rules(), {"quick"})));
    CHECK((second.roster == first.roster));
    CHECK(second.seed != first.seed);
}

TEST_CASE_METHOD(QuickEvening, "quick rounds count in the records, but the match is no war and sets no bests") {
    for (Participant winner : {sun, moon, sun, sun})
        play(winner);
    CHECK(*find_profile(records, "Ada") ==
          Profile{.name = "Ada", .hero = HeroId::blue, .rounds_won = 3, .rounds_lost = 1, .matches_won = 1});
    CHECK(find_profile(records, "Bo")->matches_lost == 1);
    CHECK(victories_over(records, "Ada", "Bo") == Victories{"Ada", "Bo", 0, 3, 1});
}

TEST_CASE_METHOD(QuickEvening, "a newcomer is taught what they have not learnt, and only in their first rounds") {
    CHECK(std::popcount(tips_to_teach(records, "Ada").bits) == count_of<Tip>);
    play(sun);
    record_learning(records, "Ada", Tips::of(Tip::gather, Tip::blade));
    record_learning(records, "Ada", Tips::of(Tip::cut));
    CHECK(tips_to_teach(records, "Ada") == (Tips::of(Tip::prize, Tip::fling) | crowd_tips));
    CHECK(tips_to_teach(records, "Bo").has(Tip::cut));
    for (int round = 1; round < rounds_as_newcomer; ++round)
        play(std::nullopt);
    CHECK(tips_to_teach(records, "Ada") == crowd_tips);
    record_learning(records, "Ada", crowd_tips);
    CHECK(tips_to_teach(records, "Ada").empty());
}
