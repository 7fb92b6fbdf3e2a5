#include "checks.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

using SpawnWalks = std::vector<Walks>; // From each spawn that there is, in the roster's order.

// One player's nearest spring is much nearer than another's if it is both this many times and this many cells nearer.
constexpr double unfair_ratio = 1.5;
constexpr int unfair_steps = 6;

bool anyone_reaches(const SpawnWalks& walks, Spot spot) {
    return std::ranges::any_of(walks, [&](const Walks& from_spawn) { return from_spawn[spot].has_value(); });
}

void check_upper_areas(LevelReading& reading, const SpawnWalks& walks) {
    const Level& level = reading.level;
    const auto is_cut_off = [&](Cell cell) {
        const Tile& tile = level.tile(cell);
        return !tile.is_stairs() && tile.has_footing(Plane::upper) && tile.feature[Plane::upper] != Feature::pit &&
               !anyone_reaches(walks, {cell, Plane::upper});
    };
    for_each_region(level, is_cut_off, [&](const std::vector<Cell>& cells) {
        warn_of_tile(reading, {cells.front(), Plane::upper}, "nobody can reach an upper area",
                     "lead stairs or a bridge to it");
    });
}

void check_markers(LevelReading& reading, const SpawnWalks& walks, const std::vector<LevelReading::Marker>& markers,
                   std::string_view kind) {
    for (const LevelReading::Marker& marker : markers)
        if (!anyone_reaches(walks, marker.spot))
            reading.report(Severity::warning, marker, fmt::format("nobody can reach {}", kind),
                           "move it, open a way to it, or correct its plane");
}

struct NearestSpring {
    Participant who;
    const LevelReading::Marker* spring;
    int steps;
};

// A spring beside each spawn is fair, so it is each player's nearest that are compared.
void check_spring_fairness(LevelReading& reading, const SpawnWalks& walks) {
    std::vector<NearestSpring> nearest;
    for (Participant who : reading.level.spawns.participants()) {
        std::optional<NearestSpring> best;
        for (const LevelReading::Marker& spring : reading.springs)
            if (const auto walk = walks[index_of(who)][spring.spot]; walk && (!best || *walk < best->steps))
                best = {who, &spring, *walk};
        if (best) nearest.push_back(*best);
    }
    if (nearest.empty()) return;
    const auto [near, far] = std::ranges::minmax(nearest, {}, &NearestSpring::steps);
    if (far.steps > near.steps * unfair_ratio && far.steps >= near.steps + unfair_steps)
        reading.report(
            Severity::warning, *near.spring,
            fmt::format("a fairy spring is much nearer to player {} ({} steps) than any is to player {} ({})",
                        number_of(near.who), near.steps, number_of(far.who), far.steps),
            "move it, or add one as near to the other spawn");
}

// Whether that player and the first can meet.
bool check_route_to_first(LevelReading& reading, const SpawnWalks& walks, Participant who) {
    const LevelReading::Marker& first = reading.spawns[Participant::one].value();
    const LevelReading::Marker& other = reading.spawns[who].value();
    if (walks.front()[other.spot] || walks[index_of(who)][first.spot]) return true;
    // A spawn inside something solid has its own error.
    const auto stands = [&](Spot spot) { return reading.level.tile(spot.cell).has_footing(spot.plane); };
    if (stands(first.spot) && stands(other.spot))
        reading.report(Severity::error, other,
                       fmt::format("there is no route between the spawns{}, even through scenery",
                                   walks.size() == 2 ? "" : fmt::format(" of players 1 and {}", number_of(who))),
                       "open a way with floor, stairs, a bridge or a tube");
    return false;
}

void check_between_spawns(LevelReading& reading, const SpawnWalks& walks) {
    bool all_meet = true;
    for (Participant who : reading.level.spawns.participants().subspan(1))
        all_meet = check_route_to_first(reading, walks, who) && all_meet;
    if (all_meet) check_spring_fairness(reading, walks);
}

} // namespace

void check_routes(LevelReading& reading) {
    SpawnWalks walks;
    for (const auto& spawn : reading.spawns)
        if (spawn) walks.push_back(walks_from(reading.level, spawn->spot));
    if (walks.empty()) return;

    if (std::ssize(walks) == reading.level.spawns.size()) check_between_spawns(reading, walks);
    check_upper_areas(reading, walks);
    check_markers(reading, walks, reading.pickups, "an item");
    check_markers(reading, walks, reading.springs, "a fairy spring");
}

} // namespace two_swords
