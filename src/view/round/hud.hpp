// What a player is told beside the picture: the framed bars and cards of hearts and numbers, and the marks in the view.
#pragma once

#include "arrangement.hpp"
#include "round/scene/scene.hpp"

#include <two_swords/gfx/widgets.hpp>

namespace two_swords {

using HudCaptions = PerParticipant<HudCaption>;

// A player's name as it fits the HUD, kept from frame to frame.
class FittedName {
public:
    std::string_view fit(Text& text, const std::string& name, int width, Face face);

private:
    std::string name_;
    int width_ = 0;
    Face face_ = Face::bold;
    std::string fitted_;
};

// What one hero's part of the HUD is drawn from.
struct Hud {
    const Ui& ui;
    const Scene& scene;
    const Hero& hero;
    const HudCaptions& captions;
    FittedName& name;

    const HudCaption& caption() const { return captions[hero.who]; }

    // Purse, quiver, magic and statuses are shown only of those who are watching, and of their partners.
    bool shows_all() const { return scene.sides_with(hero); }
};

// A wide view's bar has one row, and a narrow one's two.
int duel_bar_height(int width);
void draw_duel_bar(const Hud& hud, Rect bar);

int card_height(HudShape shape, bool large);
void draw_card(const Hud& hud, Rect card, HudShape shape);

int clock_card_width(bool large);
void draw_clock_card(const Ui& ui, const Scene& scene, Rect card);

// Whether their team would reach the goal with its chains as they are and their friends, or by winning this round
// after an earlier one.
bool is_about_to_win(const World& world, const Hero& hero, const HudCaptions& captions);

// Toward the prize, the watchers' own bombs and every hero who is not vanished, when they are out of the view.
void draw_edge_marks(const Ui& ui, const Scene& scene, int covered_foot);

// The hearts of a hero who has just been hurt, and the seconds until the prize lands.
void draw_arena_marks(const Ui& ui, const Scene& scene);
void draw_prize_countdown(Text& text, const Prize& prize, Point centre);

// A few words on a plate at the top of the view.
void draw_cry(const Ui& ui, const Scene& scene, std::string_view words, Colour colour);
// For its first moments. It says nothing of where they are.
void draw_news_of_vanishing(const Ui& ui, const Scene& scene);

constexpr int hearts_of(const Body& body) {
    return std::max((body.max_health + health_per_heart - 1) / health_per_heart, 1);
}

} // namespace two_swords
