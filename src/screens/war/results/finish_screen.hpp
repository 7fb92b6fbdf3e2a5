// The deciding blow of a round, again and slowly. It pops itself when it is done or skipped.
#pragma once

#include <two_swords/match/recording.hpp>
#include <two_swords/ui/screen.hpp>

namespace two_swords {

// Null if nobody fell.
std::unique_ptr<Screen> make_finish_screen(Context& context, Recording recording);

} // namespace two_swords
