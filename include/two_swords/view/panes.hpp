// How the screen is shared out among those who watch a round.
#pragma once

#include <two_swords/core/pool.hpp>
#include <two_swords/gfx/gfx.hpp>
#include <two_swords/saves/options.hpp>
#include <two_swords/world/roster.hpp>

namespace two_swords {

// A part of the screen, and whom it follows.
struct Pane {
    Participant watcher = Participant::one;
    Rect area;
};

using Panes = Pool<Pane, most_participants>;

// In the roster's order. One watcher has the whole area, two have halves, and more have quarters.
Panes panes_for(Participants watchers, Split split, Rect area = canvas);

// Of that watcher's pane. For anyone else, the whole area.
Rect pane_area(Participant who, Participants watchers, Split split, Rect area = canvas);

} // namespace two_swords
