// What a player is told beside the picture: the framed bar of hearts and numbers, and the marks at the view's edge.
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

// Where the rival has no view, the watcher's bar is shared: this is the rival's part, which keeps their purse, quiver
// and statuses to themselves.
void draw_rival_hud(const Ui& ui, const Scene& scene, const Hero& rival, Rect bar, const HudCaption& caption,
                    FittedName& name);

// Toward the watchers' own bombs and a rival who is not vanished, when they are out of the view.
void draw_edge_marks(Gfx& gfx, const Scene& scene);

} // namespace two_swords
