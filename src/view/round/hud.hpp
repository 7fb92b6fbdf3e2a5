// What a player is told beside the picture: the framed bars and cards of hearts and numbers, and the marks in the view.
#pragma once

#include "arrangement.hpp"
#include "round/hud/readings.hpp"

#include <two_swords/gfx/widgets.hpp>

namespace two_swords {

// What one hero's part of the HUD is drawn from.
struct Hud {
    const Ui& ui;
    const RoundArt& art;
    const Readings& hero;
};

// A wide view's bar has one row, and a narrow one's two.
int duel_bar_height(int width);
void draw_duel_bar(const Hud& hud, Rect bar);

int card_height(HudShape shape, bool large);
void draw_card(const Hud& hud, Rect card, HudShape shape);

int clock_card_width(bool large);
void draw_clock_card(const Ui& ui, const Scene& scene, Rect card);

// Toward the prize, the watchers' own bombs and every hero who is not vanished, when they are out of the view.
void draw_edge_marks(const Ui& ui, const Scene& scene, int covered_foot);

// The hearts of a hero who has just been hurt, and the seconds until the prize lands.
void draw_arena_marks(const Ui& ui, const Scene& scene);
void draw_prize_countdown(Text& text, const Prize& prize, Point centre);

// A few words on a plate at the top of the view.
void draw_cry(const Ui& ui, const Scene& scene, std::string_view words, Colour colour);
// For its first moments. It says nothing of where they are.
void draw_news_of_vanishing(const Ui& ui, const Scene& scene);

} // namespace two_swords
