#include "kept_hud.hpp"

#include <utility>

namespace two_swords {

void KeptHud::draw(const Hud& hud, const HudPlace& place) {
    Gfx& gfx = hud.ui.gfx;
    const Rect shown = intersection(place.area, gfx.clip());
    if (shown.empty()) return;
    if (hud.hero == readings_ && place == place_ && shown == shown_)
        return gfx.draw({picture_, picture_.bounds(), Coverage::opaque}, shown);

    if (place.shape == HudShape::duel)
        draw_duel_bar(hud, place.area);
    else
        draw_card(hud, place.area, place.shape);
    readings_ = hud.hero;
    place_ = place;
    if (std::exchange(shown_, shown) != shown) picture_ = Image{shown.w, shown.h};
    compose(picture_, picture_.bounds(), {gfx.picture(), shown, Coverage::opaque}, picture_.bounds(), {});
}

} // namespace two_swords
