// The hall of fame: each tower's best climbs, by score, experience or time.
#pragma once

#include <two_swords/progress/climbs.hpp>
#include <two_swords/ui/screen.hpp>

namespace two_swords {

// One tower's hall, with a climb picked out if it has a place there. It pops itself.
std::unique_ptr<Screen> make_fame_screen_for(Context& context, const Tower& tower, std::optional<Fame> newcomer = {});

} // namespace two_swords
