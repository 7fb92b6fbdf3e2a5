// Bot rounds of every kind, with the rules' invariants checked after each tick.
#pragma once

#include "trial.hpp"

namespace two_swords {

void judge_invariants(Trial& trial);
// The same with three and four heroes, in any teams.
void judge_crowd_invariants(Trial& trial);

} // namespace two_swords
