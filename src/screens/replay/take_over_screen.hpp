// The dialog by which a person steps into a replay: which hero to play, and who plays the others.
#pragma once

#include <two_swords/match/playback.hpp>
#include <two_swords/ui/screen.hpp>

namespace two_swords {

// It gives way to a round that goes on from where the playback stands, which must outlive the dialog.
std::unique_ptr<Screen> make_take_over_screen(Context& context, const Playback& playback);

} // namespace two_swords
