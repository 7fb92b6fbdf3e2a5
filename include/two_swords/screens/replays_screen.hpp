// The list of recorded rounds, to watch, keep or delete.
#pragma once

#include <two_swords/ui/screen.hpp>

namespace two_swords {

std::unique_ptr<Screen> make_replays_screen(Context& context);

} // namespace two_swords
