// How the Replays menu shows a replay: as a row of its table, and as a card with those who played.
#pragma once

#include <two_swords/gfx/widgets.hpp>
#include <two_swords/replay/replay_shelf.hpp>

namespace two_swords {

void draw_shelf_headings(const Ui& ui, Rect row);
void draw_shelved(const Ui& ui, Rect row, const ShelvedReplay& replay, bool chosen);
void draw_shelf_card(const Ui& ui, Rect card, const ShelvedReplay& replay);

} // namespace two_swords
