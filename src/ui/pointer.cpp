#include <two_swords/ui/pointer.hpp>

#include <two_swords/input/touch.hpp>

#include <cmath>
#include <utility>

namespace two_swords {
namespace {

constexpr int click_slack = 6;

bool within_reach(Point a, Point b, int reach) {
    return std::hypot(a.x - b.x, a.y - b.y) <= reach;
}

bool on_touch_button(Point at) {
    return std::any_of(touch_buttons.begin(), touch_buttons.end(),
                       [&](const TouchButton& button) { return within_reach(at, button.centre, button.reach); });
}

} // namespace

std::optional<Pointing> Pointer::read(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION && event.motion.which != SDL_TOUCH_MOUSEID)
        return Pointing{Gesture::hover, {event.motion.x, event.motion.y}};
    if (event.type != SDL_MOUSEBUTTONDOWN && event.type != SDL_MOUSEBUTTONUP) return std::nullopt;

    const Point at{event.button.x, event.button.y};
    const std::optional<Point> pressed_at = std::exchange(pressed_at_, std::nullopt);
    if (event.button.which == SDL_TOUCH_MOUSEID && on_touch_button(at)) return std::nullopt;
    if (event.type == SDL_MOUSEBUTTONDOWN) {
        pressed_at_ = at;
    } else if (pressed_at && within_reach(at, *pressed_at, click_slack)) {
        if (event.button.button == SDL_BUTTON_LEFT) return Pointing{Gesture::click, at};
        if (event.button.button == SDL_BUTTON_RIGHT) return Pointing{Gesture::back, at};
    }
    return std::nullopt;
}

} // namespace two_swords
