// Every round of a war or a quick match is kept among the automatic replays.
#pragma once

#include <two_swords/screens/round_screen.hpp>

namespace two_swords {

// Sets the plan's on_recorded. What it returns holds the recording from when the round is over.
std::shared_ptr<const Recording> shelve_when_recorded(Context& context, RoundPlan& plan);

} // namespace two_swords
