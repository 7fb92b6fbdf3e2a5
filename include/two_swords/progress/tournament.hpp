// A tournament at one PC: a run of quick matches of two, called bouts, until there is a champion. It is a plain value
// that only its actions change. It holds the names as they were drawn and how each bout went, and nothing else: who
// meets whom follows from those, in tournament_draw.hpp.
#pragma once

#include <two_swords/progress/skill.hpp>
#include <two_swords/progress/war.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace two_swords {

constexpr int fewest_competitors = 3;
constexpr int most_competitors = 16;
constexpr int longest_bout = 3; // In rounds to win.
constexpr int fewest_bouts_to_win = 2;
constexpr int most_bouts_to_win = 5;

enum class TournamentStyle : std::uint8_t { knockout, winner_stays_on };
constexpr auto enum_names(TournamentStyle) {
    return name_list("knockout", "winner_stays_on");
}

struct TournamentTerms {
    TournamentStyle style = TournamentStyle::knockout;
    int rounds_to_win = 2; // A bout.
    int bouts_to_win = 3;  // Where the winner stays on. They need not be in a row.

    bool operator==(const TournamentTerms&) const = default;
};

struct Competitor {
    std::string name;
    std::optional<Skill> bot; // Nothing for a person.
    HeroId hero = HeroId::green;
    bool has_left = false;

    bool operator==(const Competitor&) const = default;
};

// A competitor's place in the draw, from 0.
using Lot = int;

struct Bout {
    Lineup<int> wins;
    int draws = 0;
    std::optional<Participant> winner; // Nobody while it goes on.
    bool is_forfeit = false;

    int rounds() const { return wins[Participant::one] + wins[Participant::two] + draws; }
    bool operator==(const Bout&) const = default;
};

// Which round of which bout of which tournament.
struct TournamentRound {
    std::uint64_t seed = 0;
    int bout = 0;
    int round = 0;

    bool operator==(const TournamentRound&) const = default;
};

// For one of the next two, before their first round.
struct ChooseHero {
    Lot who = 0;
    HeroId hero = HeroId::green;
};

// It names its round, so it cannot count twice, nor for others if another window has played on meanwhile.
struct CountRound {
    TournamentRound round;
    std::optional<Participant> winner; // Nobody for a draw.
};

// They have gone home, and forfeit as their turn comes.
struct Withdraw {
    Lot who = 0;
};

using TournamentAction = std::variant<ChooseHero, CountRound, Withdraw>;

enum class TournamentRefusal : std::uint8_t {
    unknown, // There is no such competitor, hero or side.
    not_under_way,
    not_their_turn,
    bout_under_way,
    another_round,
    already_out
};

struct Tournament {
    TournamentTerms terms;
    std::vector<Competitor> competitors; // By lot. With none, there is no tournament.
    std::vector<Bout> bouts;             // In the order of play. Only the last may lack a winner.
    std::uint64_t seed = 0;

    // Nothing if it may be done.
    std::optional<TournamentRefusal> why_not(const TournamentAction& action) const;

    // Returns false, and changes nothing, if it may not.
    bool apply(const TournamentAction& action);

    bool operator==(const Tournament&) const = default;
};

enum class EntryRefusal : std::uint8_t { unfit_name, name_taken, full };

// Nothing if that name may join those.
std::optional<EntryRefusal> why_not_enter(std::span<const Competitor> entered, const std::string& name);

// Draws lots. There must be enough competitors, each of whom could enter.
Tournament draw_tournament(std::vector<Competitor> competitors, const TournamentTerms& terms, std::uint64_t seed);

// Gives away the next bout for as long as one of its two has left. The actions do this themselves.
void award_forfeits(Tournament& tournament);

// The next bout as far as it has got, which is mostly nowhere.
Bout bout_in_hand(const Tournament& tournament);
TournamentRound coming_round(const Tournament& tournament);

// That bout as a quick match, with its score so far. The tournament must be under way.
War make_bout_match(const Tournament& tournament, const Tuning& tuning);

// The last round of such a match, which was made when `begun` was the coming round.
CountRound last_round_of(const War& match, TournamentRound begun);

} // namespace two_swords
