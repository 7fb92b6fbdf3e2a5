// The screen on which the terms of a war are agreed: what it is won by, the goal, variants, handicaps and seats.
#pragma once

#include <two_swords/match/match.hpp>
#include <two_swords/progress/quick_match.hpp>
#include <two_swords/progress/war.hpp>
#include <two_swords/ui/screen.hpp>

namespace two_swords {

// Push it over the title. Back pops it, and Begin goes on to the select screen.
std::unique_ptr<Screen> make_setup_screen(Context& context, const Terms& terms = {},
                                          const Contenders& contenders = default_contenders());

} // namespace two_swords
