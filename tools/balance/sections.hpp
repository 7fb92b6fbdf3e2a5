// The figures by which the game's balance is judged, in sections that can be run apart.
#pragma once

#include "trial.hpp"

#include <string>
#include <vector>

namespace two_swords {

// Each prints its figures beside their targets, and counts the misses.
struct Section {
    std::string name;
    void (*run)(Trial&) = nullptr;
};

const std::vector<Section>& balance_sections();

} // namespace two_swords
