// The screen on which the player whose turn it is chooses where the next round is fought.
#pragma once

#include <two_swords/screens/war_flow.hpp>
#include <two_swords/ui/screen.hpp>

namespace two_swords {

std::unique_ptr<Screen> make_arena_screen(Context& context, SharedCampaign campaign);

// The same choice, for practice. Back pops it.
std::unique_ptr<Screen> make_practice_arena_screen(Context& context);

} // namespace two_swords
