// An analysis in plain words.
#include "findings.hpp"

#include <two_swords/world/tower/queries.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace two_swords {
namespace {

constexpr int least_head_start = 3; // In steps.
constexpr int fewest_telling_rounds = 30;
constexpr double shortest_good_round = 10;
constexpr double longest_good_round = 150;
constexpr std::size_t most_cells_named = 4;

std::string count_of_things(int count, std::string_view one) {
    return fmt::format("{} {}{}", count, one, count == 1 ? "" : "s");
}

std::string cells_in_words(const std::vector<Cell>& cells, Cell origin) {
    std::vector<std::string> names;
    for (const Cell cell : std::span{cells}.first(std::min(cells.size(), most_cells_named)))
        names.push_back(fmt::format("({}, {})", cell.x + origin.x, cell.y + origin.y));
    return fmt::format("{}{}", fmt::join(names, ", "),
                       cells.size() > names.size() ? fmt::format(" and {} more", cells.size() - names.size()) : "");
}

std::string verdict_on(const Analysis& analysis) {
    const RoundsPlayed& played = analysis.played;
    const auto [least, most] = std::ranges::minmax_element(played.wins);
    const auto number = [&](const int* wins) { return wins - played.wins.begin() + 1; };
    if (!analysis.is_fair)
        return fmt::format("Unfair: spawn {} wins {} of {} rounds, and spawn {} wins {}.", number(most), *most,
                           played.rounds(), number(least), *least);
    if (played.timeouts * 10 > played.rounds())
        return fmt::format("The bots cannot finish: {} of {} rounds run out of time.", played.timeouts,
                           played.rounds());
    if (played.rounds() - played.draws < fewest_telling_rounds)
        return "There are too few wins to tell whether it is fair; play more rounds.";
    if (analysis.median_seconds < shortest_good_round) return "Fair, but its rounds are over almost at once.";
    if (analysis.median_seconds > longest_good_round) return "Fair, but its rounds drag on.";
    return analysis.stuck.empty() ? "Fair: no spawn wins more often than chance explains."
                                  : "Fair, but bots get stuck in it.";
}

void note_figures(Analysis& analysis) {
    const RoundsPlayed& played = analysis.played;
    std::vector<std::string> wins;
    for (Participant who : played.wins.participants())
        wins.push_back(fmt::format("spawn {}: {}", number_of(who), played.wins[who]));
    analysis.notes.push_back(fmt::format("Wins in {}, {}; draws: {}.", count_of_things(played.rounds(), "round"),
                                         fmt::join(wins, ", "), played.draws));
    analysis.notes.push_back(fmt::format("Half of the rounds are over in {:.0f} seconds, and {} run out of time.",
                                         analysis.median_seconds,
                                         played.timeouts == 0 ? "none" : std::to_string(played.timeouts)));
}

// The one who gets there well before any other.
std::optional<Participant> first_to(Spot spot, const std::vector<Walks>& walks) {
    for (Participant who : std::span{all_participants}.first(walks.size())) {
        const Walks& own = walks[index_of(who)];
        const auto is_later = [&](const Walks& other) {
            return &other == &own || !other[spot] || *other[spot] >= *own[spot] + least_head_start;
        };
        if (own[spot] && std::ranges::all_of(walks, is_later)) return who;
    }
    return std::nullopt;
}

void note_head_starts(Analysis& analysis, const Level& level, const std::vector<Walks>& walks) {
    PerParticipant<std::map<std::string_view, int>> nearer;
    for (const Spot spring : level.springs)
        if (const auto who = first_to(spring, walks)) ++nearer[*who]["fairy_spring"];
    for (const PlacedLoot& placed : level.loot)
        if (const auto who = first_to(placed.spot, walks)) ++nearer[*who][name_of(placed.loot)];
    const auto players = analysis.played.wins.participants();
    if (std::ranges::all_of(players, [&](Participant who) { return nearer[who] == nearer[Participant::one]; })) return;
    std::vector<std::string> clauses;
    for (Participant who : players) {
        std::vector<std::string> things;
        for (const auto& [name, count] : nearer[who])
            things.push_back(count == 1 ? std::string{name} : fmt::format("{} ×{}", name, count));
        clauses.push_back(fmt::format("spawn {} to {}", number_of(who),
                                      things.empty() ? "nothing" : fmt::format("{}", fmt::join(things, ", "))));
    }
    std::string words = fmt::format("Who gets there first: {}.", fmt::join(clauses, "; "));
    std::ranges::replace(words, '_', ' ');
    analysis.notes.push_back(std::move(words));
}

std::string symmetry_in_words(const SymmetryFit& fit, Cell origin) {
    if (fit.symmetry == Symmetry::off) return "It has no symmetry that swaps the spawns.";
    const std::string how = fmt::format("It is symmetric ({})", words_for(fit.symmetry));
    if (fit.breaks.empty()) return how + '.';
    return fmt::format("{} but for {}: {}.", how, count_of_things(static_cast<int>(fit.breaks.size()), "cell"),
                       cells_in_words(fit.breaks, origin));
}

bool has_switch_to_hold(const Level& level) {
    const auto is_one = [](const FloorObject& object) { return object.kind == ObjectKind::lever && !stays_on(object); };
    return level.machinery && std::ranges::any_of(level.machinery->objects, is_one);
}

void note_unused(Analysis& analysis, Cell origin) {
    std::vector<Cell> corners;
    int cells = 0;
    for (const std::vector<Cell>& piece : analysis.unused) {
        corners.push_back(piece.front());
        cells += static_cast<int>(piece.size());
    }
    if (cells > 0)
        analysis.notes.push_back(fmt::format("Nobody set foot on {}, in areas that start at {}.",
                                             count_of_things(cells, "cell"), cells_in_words(corners, origin)));
}

} // namespace

void put_into_words(Analysis& analysis, const Level& level, const std::vector<Walks>& walks, Cell origin) {
    analysis.verdict = verdict_on(analysis);
    note_figures(analysis);
    if (!analysis.is_fair) note_head_starts(analysis, level, walks);
    analysis.notes.push_back(symmetry_in_words(analysis.fit, origin));
    if (!analysis.stuck.empty())
        analysis.notes.push_back(fmt::format("Bots get stuck at {}.", cells_in_words(analysis.stuck, origin)));
    if (analysis.played.timeouts > 0 && has_switch_to_hold(level))
        analysis.notes.emplace_back("Bots do not hold down a switch with a chain or a rock, so people may do better.");
    note_unused(analysis, origin);
}

} // namespace two_swords
