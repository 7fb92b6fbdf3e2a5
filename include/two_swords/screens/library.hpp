// The menus read levels and replays in the background, and keep what they have read for the next time.
#pragma once

#include <two_swords/platform/background.hpp>

namespace two_swords {

struct Context;

Background& background_of(Context& context);

// For when a level has been added. A menu that is open then shows it.
void look_at_levels_again(Context& context);

} // namespace two_swords
