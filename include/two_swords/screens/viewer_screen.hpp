// The replay viewer: it pauses, steps, changes speed, seeks, saves a GIF, and lets a person take over a hero.
#pragma once

#include <two_swords/match/recording.hpp>
#include <two_swords/ui/screen.hpp>

namespace two_swords {

// Back pops it.
std::unique_ptr<Screen> make_viewer_screen(Context& context, Recording recording);

} // namespace two_swords
