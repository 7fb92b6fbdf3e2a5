#include "checks.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

using SpawnWalks = std::vector<Walks>; // From each spawn that there is, in the roster's order.

// One player's nearest spring is much nearer than the other's if it is both this many times and this many cells nearer.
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

// A spring beside each spawn is fair, so it is each player's nearest that are compared.
void check_spring_fairness(LevelReading& reading, const SpawnWalks& walks) {
    PerParticipant<const LevelReading::Marker*> nearest;
    PerParticipant<int> steps;
    for (Participant who : duellists)
        for (const LevelReading::Marker& spring : reading.springs)
            if (const auto walk = walks[index_of(who)][spring.spot]; walk && (!nearest[who] || *walk < steps[who])) {
                nearest[who] = &spring;
                steps[who] = *walk;
            }
    for (Participant who : duellists) {
        const int near = steps[who];
        const int far = steps[opponent_of(who)];
        if (nearest[who] && far > near * unfair_ratio && far >= near + unfair_steps)
            reading.report(
                Severity::warning, *nearest[who],
                fmt::format("a fairy spring is much nearer to player {} ({} steps) than any is to player {} ({})",
                            number_of(who), near, number_of(opponent_of(who)), far),
                "move it, or add one as near to the other spawn");
    }
}

} // namespace

void check_routes(LevelReading& reading) {
    SpawnWalks walks;
    for (const auto& spawn : reading.spawns)
        if (spawn) walks.push_back(walks_from(reading.level, spawn->spot));
    if (walks.empty()) return;

    if (walks.size() == duellists.size()) {
        const LevelReading::Marker& first = *reading.spawns[Participant::one];
        const LevelReading::Marker& second = *reading.spawns[Participant::two];
        // A spawn inside something solid has its own error.
        const auto stands = [&](Spot spot) { return reading.level.tile(spot.cell).has_footing(spot.plane); };
        if (walks.front()[second.spot] || walks.back()[first.spot])
            check_spring_fairness(reading, walks);
        else if (stands(first.spot) && stands(second.spot))
            reading.report(Severity::error, second, "there is no route between the spawns, even through scenery",
                           "open a way with floor, stairs, a bridge or a tube");
    }
    check_upper_areas(reading, walks);
    check_markers(reading, walks, reading.pickups, "an item");
    check_markers(reading, walks, reading.springs, "a fairy spring");
}

} // namespace two_swords
