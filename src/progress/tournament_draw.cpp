#include <two_swords/progress/tournament_draw.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace two_swords {
namespace {

std::optional<Participant> winner_of_bout(const Tournament& tournament, int bout) {
    return bout < std::ssize(tournament.bouts) ? tournament.bouts[bout].winner : std::nullopt;
}

// Halves the byes with the ties, down to single ties.
bool is_bye(int tie, int ties, int byes) {
    for (; ties > 1; ties /= 2) {
        const bool in_upper_half = tie < ties / 2;
        byes = in_upper_half ? byes / 2 : byes - byes / 2;
        tie %= ties / 2;
    }
    return byes > 0;
}

std::vector<Tie> first_stage(int competitors) {
    const int places = static_cast<int>(std::bit_ceil(static_cast<unsigned>(competitors)));
    std::vector<Tie> ties(places / 2);
    Lot lot = 0;
    for (int index = 0; index < places / 2; ++index) {
        Tie& tie = ties[index];
        tie.sides[Participant::one] = lot++;
        if (is_bye(index, places / 2, places - competitors))
            tie.winner = tie.sides[Participant::one];
        else
            tie.sides[Participant::two] = lot++;
    }
    return ties;
}

std::vector<Tie> stage_after(const std::vector<Tie>& stage) {
    std::vector<Tie> ties;
    for (std::size_t index = 0; index + 1 < stage.size(); index += 2)
        ties.push_back({.sides = {stage[index].winner, stage[index + 1].winner}});
    return ties;
}

std::vector<Pairing> knockout_pairings(const Tournament& knockout) {
    std::vector<Pairing> pairings;
    for (const std::vector<Tie>& stage : bracket_of(knockout))
        for (const Tie& tie : stage) {
            if (!tie.bout) continue;
            pairings.emplace_back(tie.sides[Participant::one].value(), tie.sides[Participant::two].value());
            if (!tie.winner) return pairings;
        }
    return pairings;
}

bool is_knockout(const Tournament& tournament) {
    return tournament.terms.style == TournamentStyle::knockout;
}

bool is_drawn(const Tournament& tournament) {
    return std::ssize(tournament.competitors) >= fewest_competitors;
}

bool is_in(const Pairing& pairing, Lot who) {
    return std::ranges::find(pairing, who) != pairing.end();
}

Tournament if_won_by(Tournament tournament, Participant side) {
    tournament.bouts.resize(coming_round(tournament).bout);
    tournament.bouts.push_back({.winner = side});
    award_forfeits(tournament);
    return tournament;
}

} // namespace

Bracket bracket_of(const Tournament& knockout) {
    Bracket bracket;
    int bout = 0;
    for (std::vector<Tie> stage = first_stage(static_cast<int>(knockout.competitors.size())); !stage.empty();
         stage = stage_after(stage)) {
        for (Tie& tie : stage) {
            if (tie.winner) continue; // A bye.
            if (const auto side = winner_of_bout(knockout, bout)) tie.winner = tie.sides[*side];
            tie.bout = bout++;
        }
        bracket.push_back(stage);
    }
    return bracket;
}

Queue queue_of(const Tournament& winner_stays_on) {
    Queue queue{.pairings = {{0, 1}}, .bouts_won = std::vector<int>(winner_stays_on.competitors.size())};
    for (Lot lot = 2; lot < std::ssize(winner_stays_on.competitors); ++lot)
        queue.waiting.push_back(lot);

    for (const Bout& bout : winner_stays_on.bouts) {
        if (!bout.winner) break;
        Pairing pairing = queue.pairings.back();
        const Lot winner = pairing[*bout.winner];
        Lot& loser = pairing[other_side(*bout.winner)];
        if (!bout.is_forfeit) {
            ++queue.bouts_won[winner];
            queue.waiting.push_back(loser);
        }
        if (queue.waiting.empty() || queue.bouts_won[winner] >= winner_stays_on.terms.bouts_to_win) {
            queue.champion = winner;
            break;
        }
        loser = queue.waiting.front();
        queue.waiting.erase(queue.waiting.begin());
        queue.pairings.push_back(pairing);
    }
    return queue;
}

std::vector<Pairing> pairings_of(const Tournament& tournament) {
    if (!is_drawn(tournament)) return {};
    return is_knockout(tournament) ? knockout_pairings(tournament) : queue_of(tournament).pairings;
}

std::optional<Pairing> next_pairing(const Tournament& tournament) {
    if (!is_drawn(tournament) || champion_of(tournament)) return std::nullopt;
    return pairings_of(tournament).back();
}

std::vector<Lot> on_deck(const Tournament& tournament) {
    const std::optional<Pairing> next = next_pairing(tournament);
    if (!next) return {};
    // Whoever wins, the same others follow, unless that win ends the tournament.
    for (Participant side : next->participants())
        if (const std::optional<Pairing> following = next_pairing(if_won_by(tournament, side))) {
            std::vector<Lot> others{following->begin(), following->end()};
            std::erase_if(others, [&](Lot who) { return is_in(*next, who); });
            return others;
        }
    return {};
}

std::optional<Lot> champion_of(const Tournament& tournament) {
    if (!is_drawn(tournament)) return std::nullopt;
    return is_knockout(tournament) ? bracket_of(tournament).back().front().winner : queue_of(tournament).champion;
}

bool is_still_in(const Tournament& tournament, Lot who) {
    if (tournament.competitors[who].has_left) return false;
    if (!is_knockout(tournament)) return true;
    const std::vector<Pairing> pairings = pairings_of(tournament);
    for (int bout = 0; bout < std::ssize(pairings); ++bout)
        if (const auto side = winner_of_bout(tournament, bout); side && pairings[bout][other_side(*side)] == who)
            return false;
    return true;
}

} // namespace two_swords
