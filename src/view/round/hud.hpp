// What a player is told beside the picture: the framed bar of hearts and numbers, and the marks in the view.
#pragma once

#include "round/scene/scene.hpp"

#include <two_swords/gfx/widgets.hpp>
#include <two_swords/view/round_view.hpp>

namespace two_swords {

// A wide view's bar has one row, and a narrow one's two.
int hud_height(int view_width);

// A player's name as it fits the bar, kept from frame to frame.
class FittedName {
public:
    std::string_view fit(Text& text, const std::string& name, int width);

private:
    std::string name_;
    int width_ = 0;
    std::string fitted_;
};

void draw_hud(const Ui& ui, const Scene& scene, const Hero& hero, Rect bar, const HudCaption& caption,
              FittedName& name);

// What anyone may know of a hero, which is all that a rival with no view has: not their purse, quiver or statuses.
void draw_public_hud(const Ui& ui, const Scene& scene, const Hero& hero, Rect bar, const HudCaption& caption,
                     FittedName& name);

// The part of a bar that counts toward the war's goal.
void draw_score(const Ui& ui, const Scene& scene, const Hero& hero, const HudCaption& caption, Rect area);

// Whether they would reach the goal with their chain as it is and its friends, or by winning this round after an
// earlier one.
bool is_about_to_win(const World& world, const Hero& hero, const HudCaption& caption);

// Toward the prize, the watchers' own bombs and a rival who is not vanished, when they are out of the view.
void draw_edge_marks(const Ui& ui, const Scene& scene);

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
