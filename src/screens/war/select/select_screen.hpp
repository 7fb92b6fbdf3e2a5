// The screen before each round, on which all the players at once choose a hero, a name, wares and fairies to bring.
#pragma once

#include <two_swords/screens/war_flow.hpp>
#include <two_swords/ui/screen.hpp>

namespace two_swords {

std::unique_ptr<Screen> make_select_screen(Context& context, SharedCampaign campaign);

} // namespace two_swords
