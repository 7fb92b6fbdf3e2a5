#include <two_swords/progress/tournament.hpp>

#include <two_swords/core/random.hpp>
#include <two_swords/progress/quick_match.hpp>
#include <two_swords/progress/records.hpp>
#include <two_swords/progress/tournament_draw.hpp>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

bool has_bout_under_way(const Tournament& tournament) {
    return !tournament.bouts.empty() && !tournament.bouts.back().winner;
}

Bout& open_bout(Tournament& tournament) {
    return has_bout_under_way(tournament) ? tournament.bouts.back() : tournament.bouts.emplace_back();
}

bool has_lot(const Tournament& tournament, Lot who) {
    return who >= 0 && who < std::ssize(tournament.competitors);
}

std::optional<TournamentRefusal> refusal_of(const Tournament& tournament, const ChooseHero& choice) {
    if (!has_lot(tournament, choice.who) || index_of(choice.hero.base()) >= count_of<StockHero>)
        return TournamentRefusal::unknown;
    if (std::ranges::count(next_pairing(tournament).value(), choice.who) == 0) return TournamentRefusal::not_their_turn;
    if (has_bout_under_way(tournament)) return TournamentRefusal::bout_under_way;
    return std::nullopt;
}

std::optional<TournamentRefusal> refusal_of(const Tournament& tournament, const CountRound& count) {
    if (count.winner && !Pairing{}.has(*count.winner)) return TournamentRefusal::unknown;
    if (count.round != coming_round(tournament)) return TournamentRefusal::another_round;
    return std::nullopt;
}

std::optional<TournamentRefusal> refusal_of(const Tournament& tournament, const Withdraw& withdrawal) {
    if (!has_lot(tournament, withdrawal.who)) return TournamentRefusal::unknown;
    if (!is_still_in(tournament, withdrawal.who)) return TournamentRefusal::already_out;
    return std::nullopt;
}

void carry_out(Tournament& tournament, const ChooseHero& choice) {
    tournament.competitors[choice.who].hero = choice.hero;
}

void carry_out(Tournament& tournament, const CountRound& count) {
    Bout& bout = open_bout(tournament);
    if (!count.winner)
        ++bout.draws;
    else if (++bout.wins[*count.winner] >= tournament.terms.rounds_to_win)
        bout.winner = count.winner;
}

void carry_out(Tournament& tournament, const Withdraw& withdrawal) {
    tournament.competitors[withdrawal.who].has_left = true;
}

} // namespace

std::optional<TournamentRefusal> Tournament::why_not(const TournamentAction& action) const {
    if (!next_pairing(*this)) return TournamentRefusal::not_under_way;
    return std::visit([this](const auto& each) { return refusal_of(*this, each); }, action);
}

bool Tournament::apply(const TournamentAction& action) {
    if (why_not(action)) return false;
    std::visit([this](const auto& each) { carry_out(*this, each); }, action);
    award_forfeits(*this);
    return true;
}

std::optional<EntryRefusal> why_not_enter(std::span<const Competitor> entered, const std::string& name) {
    if (name.empty() || name != tidy_name(name)) return EntryRefusal::unfit_name;
    if (std::ranges::count(entered, name, &Competitor::name) > 0) return EntryRefusal::name_taken;
    if (std::ssize(entered) >= most_competitors) return EntryRefusal::full;
    return std::nullopt;
}

Tournament draw_tournament(std::vector<Competitor> competitors, const TournamentTerms& terms, std::uint64_t seed) {
    Random luck{seed};
    for (int left = static_cast<int>(competitors.size()); left > 1; --left)
        std::swap(competitors[left - 1], competitors[luck.below(left)]);
    for (Competitor& competitor : competitors)
        competitor.has_left = false;
    return {.terms = terms, .competitors = std::move(competitors), .seed = seed};
}

void award_forfeits(Tournament& tournament) {
    while (const std::optional<Pairing> next = next_pairing(tournament)) {
        const auto has_left = [&](Participant side) { return tournament.competitors[(*next)[side]].has_left; };
        if (!has_left(Participant::one) && !has_left(Participant::two)) return;
        Bout& bout = open_bout(tournament);
        // If both have gone, one goes through, to forfeit again.
        bout.winner = has_left(Participant::two) ? Participant::one : Participant::two;
        bout.is_forfeit = true;
    }
}

Bout bout_in_hand(const Tournament& tournament) {
    return has_bout_under_way(tournament) ? tournament.bouts.back() : Bout{};
}

TournamentRound coming_round(const Tournament& tournament) {
    return {.seed = tournament.seed,
            .bout = static_cast<int>(tournament.bouts.size()) - (has_bout_under_way(tournament) ? 1 : 0),
            .round = bout_in_hand(tournament).rounds()};
}

War make_bout_match(const Tournament& tournament, const Tuning& tuning) {
    const Pairing pairing = next_pairing(tournament).value();
    const Bout bout = bout_in_hand(tournament);
    Contenders contenders = default_contenders();
    for (Participant side : pairing.participants()) {
        const Competitor& competitor = tournament.competitors[pairing[side]];
        contenders[side].name = competitor.name;
        contenders[side].bot = competitor.bot;
        contenders[side].hero = competitor.hero;
    }
    War match = make_quick_match(contenders, tuning, mix(tournament.seed) + coming_round(tournament).bout);
    match.terms.goal = tournament.terms.rounds_to_win;
    // Of the rounds before, only the score is kept. Their number gives the next its luck.
    match.history.resize(bout.rounds());
    for (Participant side : pairing.participants())
        match.players[side].wins = bout.wins[side];
    return match;
}

CountRound last_round_of(const War& match, TournamentRound begun) {
    begun.round = static_cast<int>(match.history.size()) - 1;
    return {begun, match.history.back().winner};
}

} // namespace two_swords
