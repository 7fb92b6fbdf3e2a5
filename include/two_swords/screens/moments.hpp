// Saving six seconds of a round as a GIF in the data folder, while the game goes on. Notices say when it begins, and
// where the file is.
#pragma once

#include <two_swords/match/recording.hpp>

#include <optional>

namespace two_swords {

struct Context;

// The six seconds before `until`; if that is left out, those of the last fall. It carries on after the calling screen
// has gone. One is saved at a time.
void save_moment(Context& context, const Recording& recording, std::optional<Ticks> until = std::nullopt);

bool is_saving_moment(const Context& context);

// The game calls this before it draws each frame, since it borrows the canvas. It never waits.
void work_on_moment(Context& context);

} // namespace two_swords
