// Who meets whom in a tournament, and who has won it: all worked out afresh from its lots and its bouts.
#pragma once

#include <two_swords/progress/tournament.hpp>

#include <optional>
#include <vector>

namespace two_swords {

using Pairing = Lineup<Lot>;

constexpr Participant other_side(Participant side) {
    return side == Participant::one ? Participant::two : Participant::one;
}

// A place in a knockout's bracket where two meet.
struct Tie {
    Lineup<std::optional<Lot>> sides; // Empty until the tie before is won.
    std::optional<int> bout;          // Its number in the order of play, from 0. A bye has none, and only one side.
    std::optional<Lot> winner;
};

// From the first stage to the final. The winners of ties 0 and 1 meet in the next stage's tie 0, and so on.
using Bracket = std::vector<std::vector<Tie>>;

// Byes are all in the first stage, and are spread as evenly as can be over its halves and quarters.
Bracket bracket_of(const Tournament& knockout);

// Where the winner stays on, and keeps their side, while the loser goes to the back.
struct Queue {
    std::vector<Pairing> pairings; // Of every bout so far, and then the next, if there is one.
    std::vector<Lot> waiting;      // Behind those two, the front first.
    std::vector<int> bouts_won;    // By lot. A forfeit is no win.
    std::optional<Lot> champion;   // The first to win enough, or the last who is left.
};

Queue queue_of(const Tournament& winner_stays_on);

// The rest are for either style.

// Of every bout that is over, and then the next, if there is one.
std::vector<Pairing> pairings_of(const Tournament& tournament);

// Nothing unless it is under way.
std::optional<Pairing> next_pairing(const Tournament& tournament);

// Who are to play after the next two, besides either of those: two, one who meets the winner, or none.
std::vector<Lot> on_deck(const Tournament& tournament);

std::optional<Lot> champion_of(const Tournament& tournament);

// They have neither left nor been knocked out.
bool is_still_in(const Tournament& tournament, Lot who);

} // namespace two_swords
