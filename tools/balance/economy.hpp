// The sections that ask what is worth bringing, buying and gathering in a war.
#pragma once

#include "trial.hpp"

namespace two_swords {

void judge_wars(Trial& trial);
void judge_chain(Trial& trial);
void judge_weapons(Trial& trial);
void judge_wares(Trial& trial);
void judge_prices(Trial& trial);

} // namespace two_swords
