// What is drawn over a round's views toward its end.
#pragma once

#include <two_swords/gfx/widgets.hpp>
#include <two_swords/view/round_view.hpp>

namespace two_swords {

// How far something that drops in has yet to fall.
int drop_in(Ticks age, Ticks length, int height);

// The heroes who are still standing, while a scour lasts.
Participants scourers(const World& world);

// Tells the survivor what the scour is for, in its first seconds.
void draw_scour_call(const Ui& ui, const World& world);

// Who won and how. `ui.age` counts from the round's end.
void draw_winner_banner(const Ui& ui, const World& world, const PerParticipant<HudCaption>& captions);

} // namespace two_swords
