#include <two_swords/ui/touch_overlay.hpp>

#include <two_swords/input/input.hpp>
#include <two_swords/ui/action_art.hpp>

#include <fmt/format.h>

namespace two_swords {

static_assert(touch_area == Point{canvas.w, canvas.h});

void draw_touch_overlay(Gfx& gfx, const Input& input) {
    if (!input.touch_seat()) return;
    constexpr int resting_opacity = 170;
    constexpr int idle_stick_opacity = 70; // It lies over the words of some menus.
    const Touch& touch = input.touch();
    const PlayerActions held = touch.held();
    draw_stick(gfx, touch.stick_origin(), touch.stick_knob(), held,
               touch.stick_knob() == touch_stick_home ? idle_stick_opacity : resting_opacity);
    for (const TouchButton& button : touch_buttons) {
        const bool down = held.has(button.action);
        gfx.draw(gfx.sprite(fmt::format("touch/{}", name_of(button.action))), button.centre, down ? 1 : 0,
                 {.tint = with_alpha(white, down ? 255 : resting_opacity)});
        gfx.draw(gfx.sprite(action_icon(button.action)), button.centre + Point{0, down ? 1 : 0});
    }
}

} // namespace two_swords
