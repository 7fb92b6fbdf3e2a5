#include "findings.hpp"

#include "checker/checks.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace two_swords {
namespace {

// An arena that is truly fair is called unfair no more often than this.
constexpr double chance_of_false_alarm = 0.01;
constexpr std::size_t least_unused_cells = 6;
constexpr int rounds_to_each_sticking = 50; // Any rarer is not worth an author's time.

// That one spawn of so many equals wins at least as many of the rounds.
double chance_of_winning(int wins, int rounds, int spawns) {
    const double share = 1.0 / spawns;
    double log_chance = rounds * std::log(share); // Of winning them all.
    double sum = 0;
    for (int count = rounds; count >= wins && count > 0; --count) {
        sum += std::exp(log_chance);
        log_chance += std::log(count * (1 - share) / ((rounds - count + 1) * share));
    }
    return wins == 0 ? 1 : sum;
}

// Among three or four, a spawn that hardly ever wins leaves all the others with a lead over it.
bool could_be_chance(const Lineup<int>& wins) {
    const int decided = std::accumulate(wins.begin(), wins.end(), 0);
    const auto [least, most] = std::pair{std::ranges::min(wins), std::ranges::max(wins)};
    const double of_lead = chance_of_winning(most, decided, wins.size());
    const double of_lag = 1 - chance_of_winning(least + 1, decided, wins.size());
    const int chances = wins.size() == 2 ? 2 : 2 * wins.size();
    return std::min(of_lead, of_lag) * chances >= chance_of_false_alarm;
}

double median_seconds_of(std::vector<Ticks> lengths) {
    if (lengths.empty()) return 0;
    std::ranges::sort(lengths);
    const double ticks = (lengths[lengths.size() / 2] + lengths[(lengths.size() - 1) / 2]) / 2.0;
    return std::round(10 * ticks / ticks_per_second) / 10;
}

std::vector<Cell> where_bots_stick(const Analysis& analysis) {
    const auto count = [&](Cell cell) { return analysis.count(Trace::stuck, cell); };
    std::vector<Cell> cells;
    for_each_cell(analysis.area, [&](Cell cell) {
        if (count(cell) * rounds_to_each_sticking > analysis.played.rounds()) cells.push_back(cell);
    });
    std::ranges::stable_sort(cells, std::greater{}, count);
    return cells;
}

std::vector<std::vector<Cell>> unused_ground(const Analysis& analysis, const Level& level,
                                             const std::vector<Walks>& walks) {
    const auto is_unused = [&](Cell cell) {
        return analysis.count(Trace::walking, cell) == 0 && std::ranges::any_of(every<Plane>(), [&](Plane plane) {
                   return !is_solid(level.tile(cell).scenery[plane]) &&
                          std::ranges::any_of(walks, [&](const Walks& from) {
                              return from[{cell, plane}].has_value();
                          });
               });
    };
    std::vector<std::vector<Cell>> pieces;
    for_each_region(level, is_unused, [&](const std::vector<Cell>& cells) {
        if (cells.size() >= least_unused_cells) pieces.push_back(cells);
    });
    std::ranges::stable_sort(pieces, std::greater{}, &std::vector<Cell>::size);
    return pieces;
}

} // namespace

Analysis conclude(const Level& level, RoundsPlayed played, Cell origin) {
    Analysis analysis{level.area(), std::move(played)};
    std::vector<Walks> walks;
    for (Participant who : analysis.played.wins.participants())
        walks.push_back(walks_from(level, level.spawns[who].spot));
    analysis.median_seconds = median_seconds_of(analysis.played.lengths);
    analysis.is_fair = could_be_chance(analysis.played.wins);
    analysis.stuck = where_bots_stick(analysis);
    analysis.unused = unused_ground(analysis, level, walks);
    analysis.fit = fit_symmetry(level, analysis.played.wins.size());
    put_into_words(analysis, level, walks, origin);
    return analysis;
}

std::string analysis_json(const Analysis& analysis, Cell origin) {
    using Json = nlohmann::ordered_json;
    const auto as_json = [&](const std::vector<Cell>& cells) {
        Json list = Json::array();
        for (const Cell cell : cells)
            list.push_back({cell.x + origin.x, cell.y + origin.y});
        return list;
    };
    Json unused = Json::array();
    for (const std::vector<Cell>& piece : analysis.unused)
        unused.push_back({{"at", as_json({piece.front()}).front()}, {"cells", piece.size()}});
    const RoundsPlayed& played = analysis.played;
    return Json{{"rounds", played.rounds()},
                {"wins", std::vector<int>{played.wins.begin(), played.wins.end()}},
                {"draws", played.draws},
                {"timeouts", played.timeouts},
                {"median_seconds", analysis.median_seconds},
                {"fair", analysis.is_fair},
                {"verdict", analysis.verdict},
                {"notes", analysis.notes},
                {"stuck", as_json(analysis.stuck)},
                {"unused", unused},
                {"symmetry", name_of(analysis.fit.symmetry)},
                {"asymmetric", as_json(analysis.fit.breaks)}}
        .dump();
}

} // namespace two_swords
