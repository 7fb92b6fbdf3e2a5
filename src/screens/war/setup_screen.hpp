// The screen on which the terms of a war are agreed: what it is won by, the goal, variants, handicaps and seats.
#pragma once

#include <two_swords/match/match.hpp>
#include <two_swords/progress/war.hpp>
#include <two_swords/ui/screen.hpp>

namespace two_swords {

// Push it over the title. Back pops it, and Begin goes on to the select screen.
std::unique_ptr<Screen> make_setup_screen(Context& context, const Terms& terms = {}, const BotSkills& bots = {});

} // namespace two_swords
