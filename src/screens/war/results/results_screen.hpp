// The screen after each round of a war: who won, how each did, and the score as it grows.
#pragma once

#include "round/gif_button.hpp"

#include <two_swords/screens/war_flow.hpp>
#include <two_swords/ui/screen.hpp>

namespace two_swords {

// Of the last round in the war's history, which must have one.
std::unique_ptr<Screen> make_results_screen(Context& context, SharedCampaign campaign, GifButton gif = {});

} // namespace two_swords
