#include "support/catch.hpp"
#include "support/progress.hpp"
#include "support/properties.hpp"

#include <two_swords/progress/tournament_draw.hpp>

#include <algorithm>
#include <map>
#include <numeric>

namespace two_swords {
namespace {

constexpr Participant left_side = Participant::one;
constexpr Participant right_side = Participant::two;

// A, B, C and so on, in that order.
Tournament lettered(int count, TournamentTerms terms = {.rounds_to_win = 1}) {
    Tournament tournament{.terms = terms};
    for (int index = 0; index < count; ++index)
        tournament.competitors.push_back({.name = std::string(1, static_cast<char>('A' + index))});
    return tournament;
}

Tournament lettered_queue(int count, int bouts_to_win) {
    return lettered(count, {TournamentStyle::winner_stays_on, 1, bouts_to_win});
}

template <typename Lots>
std::string letters_of(const Lots& lots) {
    std::string letters;
    for (Lot lot : lots)
        letters += static_cast<char>('A' + lot);
    return letters;
}

// Such as "AB, then CD".
std::string order_of_play(const Tournament& tournament) {
    return letters_of(next_pairing(tournament).value()) + ", then " + letters_of(on_deck(tournament));
}

void take_round(Tournament& tournament, std::optional<Participant> winner) {
    REQUIRE(tournament.apply(CountRound{coming_round(tournament), winner}));
}

TournamentAction any_tournament_action(const Tournament& tournament) {
    const int kind = pick(0, 19);
    const Lot who = pick(-1, static_cast<int>(tournament.competitors.size()));
    if (kind == 0) return Withdraw{who};
    if (kind == 1) return ChooseHero{who, static_cast<StockHero>(pick(0, count_of<StockHero>))};
    if (kind == 2) return CountRound{{tournament.seed, pick(0, 3), pick(0, 1)}, left_side};
    if (kind == 3) return CountRound{coming_round(tournament), std::nullopt};
    return CountRound{coming_round(tournament), static_cast<Participant>(pick(0, 2))};
}

} // namespace

TEST_CASE("a knockout is played stage by stage, and says who is next and who is after that") {
    Tournament cup = lettered(5);
    CHECK(order_of_play(cup) == "AB, then C");
    take_round(cup, right_side);
    CHECK(order_of_play(cup) == "BC, then DE");
    CHECK_FALSE(is_still_in(cup, 0));
    take_round(cup, left_side);
    CHECK(order_of_play(cup) == "DE, then B");
    take_round(cup, right_side);
    CHECK(order_of_play(cup) == "BE, then ");
    CHECK_FALSE(champion_of(cup));
    take_round(cup, right_side);
    CHECK(champion_of(cup) == 4);
    CHECK(cup.why_not(Withdraw{4}) == TournamentRefusal::not_under_way);
}

TEST_CASE("byes come only in the first stage, and no half or quarter has two more than its neighbour") {
    const int count = GENERATE(range(fewest_competitors, most_competitors + 1));
    const Bracket bracket = bracket_of(lettered(count));
    std::vector<int> byes;
    for (const Tie& tie : bracket.front())
        byes.push_back(tie.bout ? 0 : 1);
    CHECK(std::accumulate(byes.begin(), byes.end(), count) == 2 * std::ssize(byes));
    CHECK(bracket.back().front().bout == count - 2);
    for (int part = 1; part < std::ssize(byes); part *= 2)
        for (auto start = byes.begin(); start != byes.end(); start += 2 * part)
            CHECK(std::abs(std::reduce(start, start + part) - std::reduce(start + part, start + 2 * part)) <= 1);
}

TEST_CASE("everyone is as likely to draw the bye, whatever order they were entered in") {
    std::map<std::string, int> byes;
    for (std::uint64_t seed = 0; seed < 900; ++seed) {
        const Tournament cup = draw_tournament(lettered(3).competitors, {}, seed);
        ++byes[cup.competitors[bracket_of(cup).front().back().winner.value()].name];
    }
    for (const char* name : {"A", "B", "C"})
        CHECK(std::abs(byes[name] - 300) < 45);
}

TEST_CASE("a winner stays on in the same seat, a loser goes to the back, and wins need not be in a row") {
    Tournament night = lettered_queue(4, 2);
    CHECK(order_of_play(night) == "AB, then C");
    take_round(night, right_side);
    CHECK(order_of_play(night) == "CB, then D");
    take_round(night, left_side);
    CHECK(order_of_play(night) == "CD, then A");
    take_round(night, right_side);
    take_round(night, left_side);
    CHECK(order_of_play(night) == "AB, then ");
    take_round(night, right_side);
    CHECK(champion_of(night) == 1);
}

TEST_CASE("a bout keeps its score, a draw counts for nobody, and no round counts twice") {
    Tournament cup = lettered(3, {.rounds_to_win = 2});
    REQUIRE(cup.apply(ChooseHero{1, HeroId::blue}));
    CHECK(cup.why_not(ChooseHero{2, HeroId::blue}) == TournamentRefusal::not_their_turn);
    const CountRound first{coming_round(cup), right_side};
    REQUIRE(cup.apply(first));
    CHECK(cup.why_not(first) == TournamentRefusal::another_round);
    CHECK(cup.why_not(ChooseHero{1, HeroId::red}) == TournamentRefusal::bout_under_way);
    take_round(cup, std::nullopt);

    const War match = make_bout_match(cup, *shipped_rules());
    CHECK(round_number(match) == 3);
    CHECK(match.players[right_side].hero == HeroId::blue);
    const War won = after_a_round(match, EndRound{.winner = right_side}).war();
    CHECK(victor(won) == right_side);
    REQUIRE(cup.apply(last_round_of(won, coming_round(cup))));
    CHECK(cup.bouts == std::vector{Bout{.wins = {0, 2}, .draws = 1, .winner = right_side}});
}

TEST_CASE("someone who has left a knockout forfeits as their turn comes, and is not announced") {
    Tournament cup = lettered(8);
    REQUIRE(cup.apply(Withdraw{2}));
    CHECK(cup.why_not(Withdraw{2}) == TournamentRefusal::already_out);
    CHECK(order_of_play(cup) == "AB, then EF");
    REQUIRE(cup.apply(Withdraw{0}));
    CHECK(order_of_play(cup) == "EF, then GH");
    CHECK(bracket_of(cup)[1][0].sides == Lineup<std::optional<Lot>>{1, 3});
}

TEST_CASE("a forfeit in the queue is no win, but the last one left is champion") {
    Tournament night = lettered_queue(4, 2);
    take_round(night, left_side);
    REQUIRE(night.apply(Withdraw{2}));
    CHECK(order_of_play(night) == "AD, then B");
    REQUIRE(night.apply(Withdraw{1}));
    REQUIRE(night.apply(Withdraw{0}));
    CHECK(champion_of(night) == 3);
}

TEST_CASE("a name enters once, and only sixteen do") {
    CHECK_FALSE(why_not_enter(lettered(15).competitors, "Ada"));
    CHECK(why_not_enter(lettered(16).competitors, "Ada") == EntryRefusal::full);
    CHECK(why_not_enter(lettered(3).competitors, "B") == EntryRefusal::name_taken);
    CHECK(why_not_enter({}, " ") == EntryRefusal::unfit_name);
}

TEST_CASE("whatever is tried, a tournament calls only those who are in it, as announced, and ends with a champion") {
    check_property([] {
        const int count = pick(fewest_competitors, most_competitors);
        TournamentTerms terms{.style = static_cast<TournamentStyle>(pick(0, 1))};
        terms.rounds_to_win = pick(1, longest_bout);
        terms.bouts_to_win = pick(fewest_bouts_to_win, most_bouts_to_win);
        Tournament tournament = draw_tournament(lettered(count).competitors, terms, pick(0, 999));

        while (const std::optional<Pairing> pairing = next_pairing(tournament)) {
            RC_ASSERT((*pairing)[left_side] != (*pairing)[right_side]);
            RC_ASSERT(std::ranges::all_of(*pairing, [&](Lot who) { return is_still_in(tournament, who); }));
            const Tournament before = tournament;
            const TournamentAction action = any_tournament_action(tournament);
            if (!tournament.apply(action)) RC_ASSERT(tournament == before);
            const std::optional<Pairing> next = next_pairing(tournament);
            if (next && next != pairing && std::holds_alternative<CountRound>(action))
                for (Lot announced : on_deck(before))
                    RC_ASSERT(std::ranges::count(*next, announced) == 1);
        }
        RC_ASSERT(is_still_in(tournament, champion_of(tournament).value()));
        if (terms.style == TournamentStyle::knockout)
            RC_ASSERT(std::ssize(tournament.bouts) == count - 1);
        else
            RC_ASSERT(std::ssize(tournament.bouts) <= count * terms.bouts_to_win);
    });
}

} // namespace two_swords
