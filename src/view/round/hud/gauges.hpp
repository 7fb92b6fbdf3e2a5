// The pieces that the HUD's bars and cards are made of. A piece's point is its left end, midway down its row, and
// `scale` is how many times it is enlarged.
#pragma once

#include "round/hud.hpp"
#include "round/phrase.hpp"

namespace two_swords {

constexpr int heart_pitch = 10;
constexpr int gear_pitch = 14;
constexpr int counter_icon_width = 11;

// An icon and a figure. One that is too wide for `room` is set in the thinner face, and then in thousands.
void draw_count(const Ui& ui, const Sprite& icon, Point at, int count, Colour colour, int scale, int room = canvas.w);

void draw_chain_count(const Hud& hud, Point at, int scale = 1);
void draw_gem_count(const Hud& hud, Point at, int scale = 1, int room = canvas.w);
void draw_arrow_count(const Hud& hud, Point at, int scale = 1);
void draw_magic_count(const Hud& hud, Point at, int scale = 1);

// One heart, filled as far as the hero's heart of that index is.
void draw_heart(const Hud& hud, int index, Point at, int scale);
void draw_hearts(const Hud& hud, Point at, int pitch, int scale = 1);

// The icons overlap if they must. Returns the width.
int draw_gear(const Hud& hud, Rect room);

// A sword with a notch for each rank. It has the blade's colour as far as that has grown, and is steel as far as the
// chain has come toward the next.
void draw_blade_gauge(const Hud& hud, Point at);

// For a thin gauge under a piece.
constexpr Rect line_under(Point at, int width, int scale) {
    return {at.x, at.y + 2 + 3 * scale, width, 2};
}

void draw_time_left(Gfx& gfx, Rect track, TimeLeft time, Colour colour);
Colour colour_of_status(Status status);

Phrase figures_of(const ClockReading& clock);
void draw_round_clock(const Hud& hud, Point at, int scale = 1);

// Whoever is about to win wears a crown, which keeps below `ceiling`.
void draw_face(const Hud& hud, Point centre, int ceiling, int scale = 1);

// What counts toward the war's goal.
void draw_score(const Hud& hud, Rect area, int scale = 1);

} // namespace two_swords
