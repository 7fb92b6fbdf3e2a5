// One run of the tool: what is played, and printing each figure beside its target.
#pragma once

#include "targets.hpp"

#include <two_swords/world/level.hpp>
#include <two_swords/world/tuning.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace two_swords {

struct Trial {
    std::shared_ptr<const Tuning> tuning;
    std::vector<std::shared_ptr<const Level>> arenas; // Played in turn.
    std::optional<int> rounds;                        // To each figure, instead of the usual number.
    std::uint64_t seed = 1;                           // The first round's.
    int misses = 0;
};

// Prints the figure, and counts it if it misses.
void report(Trial& trial, const std::string& figure, double value, const Target& target, int rounds);

} // namespace two_swords
