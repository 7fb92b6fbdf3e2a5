#include "camera.hpp"

namespace two_swords {
namespace {

constexpr int camera_ease = 7; // Each tick closes one part in this many of the gap.
constexpr std::array<Point, 7> shake_pattern{{{2, -1}, {-2, 2}, {1, -2}, {-1, 1}, {2, 2}, {-2, -1}, {0, 2}}};

Fixed kept_on_map(Fixed focus, int view, int first, int map) {
    if (map <= view) return pixels(first + map / 2);
    return std::clamp(focus, pixels(first + view / 2), pixels(first + map - (view - view / 2)));
}

} // namespace

void Camera::snap_to(Vec target) {
    before_ = now_ = target;
    shaking_ = {};
}

void Camera::follow(Vec target) {
    before_ = now_;
    now_ = now_ + scale(target - now_, 1, camera_ease);
    shaking_ = scale(shaking_, 7, 8);
    ++beat_;
}

Lens Camera::lens(Rect within, Rect area, Blend blend, bool shake) const {
    const Vec wanted = centre(blend);
    Vec focus{kept_on_map(wanted.x, area.w, within.x, within.w), kept_on_map(wanted.y, area.h, within.y, within.h)};
    if (shake) {
        const Point way = shake_pattern[beat_ / 2 % shake_pattern.size()];
        focus = focus + Vec{pixels((shaking_ * way.x / 2).round()), pixels((shaking_ * way.y / 2).round())};
    }
    return {area, focus};
}

} // namespace two_swords
