// The menus read levels and replays in the background, and keep what they have read for the next time.
#pragma once

#include <two_swords/platform/background.hpp>

namespace two_swords {

struct Context;

Background& background_of(Context& context);

} // namespace two_swords
