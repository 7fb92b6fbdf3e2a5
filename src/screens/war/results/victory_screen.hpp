// The screen at the end of a war: the victors, the war round by round, its awards, and a rematch.
#pragma once

#include <two_swords/screens/war_flow.hpp>
#include <two_swords/ui/screen.hpp>

namespace two_swords {

// The war must have a victor.
std::unique_ptr<Screen> make_victory_screen(Context& context, SharedCampaign campaign);

} // namespace two_swords
