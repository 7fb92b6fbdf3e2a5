// Pictures of what each button does, for the screens that are about buttons.
#pragma once

#include <two_swords/saves/bindings.hpp>
#include <two_swords/view/hero_look.hpp>

namespace two_swords {

std::string action_icon(PlayerAction action);

// A hero acting it out over and over, or with no action standing idle.
void draw_acting_hero(const Ui& ui, Point feet, HeroLook hero, std::optional<PlayerAction> action, int scale);

// A round stick in its base, with the arrow of the way it points lit.
void draw_stick(Gfx& gfx, Point origin, Point knob, PlayerActions held, int opacity = 255);

} // namespace two_swords
