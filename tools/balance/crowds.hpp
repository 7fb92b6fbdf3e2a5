// The figures for three and four heroes.
#pragma once

#include "trial.hpp"

namespace two_swords {

// Throws if an arena is for two only.
void require_four_spawns(const Trial& trial);

// Each seat's share of the wins, and the fallen's wait, with four, with three and in pairs.
void judge_crowds(Trial& trial);
// Whether it pays to let the others fight.
void judge_hiding(Trial& trial);
// Each spawn's share of the wins, arena by arena.
void judge_spawns(Trial& trial);

} // namespace two_swords
