// Bot rounds of every kind, with the rules' invariants checked after each tick.
#pragma once

#include "trial.hpp"

namespace two_swords {

void judge_invariants(Trial& trial);

} // namespace two_swords
