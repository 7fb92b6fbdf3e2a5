// The steps from the rounds that were played to what they say about an arena.
#pragma once

#include "checker/walks.hpp"

#include <two_swords/authoring/analysis.hpp>

namespace two_swords {

// symmetry_fit.cpp
SymmetryFit fit_symmetry(const Level& level, int heroes);

// verdict.cpp. `walks` are from each spawn that played.
void put_into_words(Analysis& analysis, const Level& level, const std::vector<Walks>& walks, Cell origin);

} // namespace two_swords
