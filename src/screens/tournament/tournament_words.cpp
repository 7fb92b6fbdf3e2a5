#include "tournament_words.hpp"

#include <two_swords/gfx/text.hpp>
#include <two_swords/progress/tournament_draw.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

// Of the next bout.
bool may_end_it(const Tournament& winner_stays_on) {
    const Queue queue = queue_of(winner_stays_on);
    return std::ranges::any_of(queue.pairings.back(),
                               [&](Lot who) { return queue.bouts_won[who] + 1 >= winner_stays_on.terms.bouts_to_win; });
}

} // namespace

std::string_view style_name(TournamentStyle style) {
    return style == TournamentStyle::knockout ? "Knockout" : "Winner stays on";
}

std::string bout_name(const Tournament& tournament, int bout) {
    if (tournament.terms.style == TournamentStyle::winner_stays_on) {
        const auto forfeits = std::count_if(tournament.bouts.begin(), tournament.bouts.begin() + bout,
                                            [](const Bout& earlier) { return earlier.is_forfeit; });
        return fmt::format("Match {}", bout + 1 - forfeits);
    }
    // By how many bouts are left, with this one.
    const auto left = std::ssize(tournament.competitors) - 1 - bout;
    return left == 1 ? "Final" : left < 4 ? "Semi-final" : left < 8 ? "Quarter-final" : "Opening match";
}

std::string bout_length_in_words(const TournamentTerms& terms) {
    return terms.rounds_to_win == 1 ? "One round" : fmt::format("First to {} rounds", terms.rounds_to_win);
}

std::string what_follows(const Tournament& tournament, Text& text, int name_width) {
    const std::vector<Lot> others = on_deck(tournament);
    const auto name = [&](Lot who) { return text.shortened(tournament.competitors[who].name, name_width); };
    if (others.size() == 2) return fmt::format("After that: {} v {}", name(others[0]), name(others[1]));
    const bool is_queue = tournament.terms.style == TournamentStyle::winner_stays_on;
    if (others.empty()) return is_queue ? "It may all be decided here" : "The winner is champion";
    if (is_queue && may_end_it(tournament)) return fmt::format("If it goes on: the winner v {}", name(others[0]));
    return fmt::format("After that: the winner v {}", name(others[0]));
}

std::string tournament_summary(const Tournament& tournament, Text& text, int width) {
    const auto line = [&](std::string_view before, Lot who) {
        return text.shortened(fmt::format("{} {}", before, tournament.competitors[who].name), width);
    };
    if (const std::optional<Pairing> next = next_pairing(tournament))
        return line("Next:", (*next)[Participant::one]) + '\n' + line("v", (*next)[Participant::two]);
    if (const std::optional<Lot> champion = champion_of(tournament))
        return fmt::format("For {} to {}. Last won\n{}", fewest_competitors, most_competitors, line("by", *champion));
    return fmt::format("A knockout or winner stays on, for {} to {}.", fewest_competitors, most_competitors);
}

} // namespace two_swords
