// The figures by which the game's balance is judged, in sections that can be run apart.
#pragma once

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

// Each prints its figures beside their targets, and counts the misses.
struct Section {
    std::string name;
    void (*run)(Trial&) = nullptr;
};

const std::vector<Section>& balance_sections();

} // namespace two_swords
