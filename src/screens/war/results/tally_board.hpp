// One player's score as a picture: fairies on the Triad in a Fairies game, cups on a banner in a Wins game. What the
// last round added waits by the hero, and then flies up and settles. All of it follows from the time alone, so a screen
// can skip to the end.
#pragma once

#include "war_figures.hpp"

#include <two_swords/gfx/widgets.hpp>
#include <two_swords/progress/war.hpp>

#include <vector>

namespace two_swords {

class TallyBoard {
public:
    // `hero` is where the new arrivals set out from.
    TallyBoard(const War& war, Participant who, Point middle, Point hero);

    // In all of these, `time` counts from when the first may set out, and is negative before that.
    int settled(Ticks time) const;
    int pieces_lit(Ticks time) const;
    Ticks duration() const { return arriving_ == 0 ? 0 : landing(arriving_ - 1) + 1; }

    void draw(const Ui& ui, Ticks time) const;
    void draw_waiting(const Ui& ui, Ticks time, Depth depth) const;
    void draw_flights(const Ui& ui, Ticks time) const;

private:
    Ticks landing(int arrival) const;
    Point place(int index) const;
    Point waiting_place(int arrival, Ticks age) const;
    void draw_triad(const Ui& ui, Ticks time) const;
    void draw_banner(const Ui& ui, Ticks time) const;
    void draw_arrival(const Ui& ui, int arrival, Point at) const;
    void draw_cup(const Ui& ui, Point at, Paint paint = {}) const;

    Terms terms_;
    Participant who_;
    Point middle_;
    Point hero_;
    std::vector<Point> places_;   // From the middle.
    std::vector<int> piece_ends_; // How many fairies it takes to fill each piece of the Triad.
    int arriving_ = 0;
    int fled_ = 0;    // The first of those. They left the hero at the fall, and so come in from off the screen.
    int friends_ = 0; // The last of them, who look like strays until they settle.
    int kept_ = 0;
};

} // namespace two_swords
