// How the screen is shared out among those who watch a round.
#pragma once

#include <two_swords/core/pool.hpp>
#include <two_swords/gfx/gfx.hpp>
#include <two_swords/saves/options.hpp>
#include <two_swords/world/level.hpp>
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

// The most cells that one view shows beside a HUD, with room for the heads of those in the top row.
constexpr Point one_view_cells{40, 19};

// The cells around everywhere that heroes can walk, if one view can show them all. Nothing for a floor of the Tower.
std::optional<Rect> small_field_of(const Level& level);

inline bool fits_one_view(const Level& level) {
    return small_field_of(level).has_value();
}

// Goes round the ways to show such an arena: one shared view, stacked views, and views side by side. Over two
// watchers have only the shared view and quarters.
void show_small_arenas_next_way(Options& options, int watchers);

} // namespace two_swords
