#include "placing.hpp"

#include <two_swords/gfx/display.hpp>

#include <algorithm>

namespace two_swords {
namespace {

// Any smaller, and it could be lost on the desktop.
constexpr Point smallest_opening_size{canvas.w / 2, canvas.h / 2};

int shared_area(Rect a, Rect b) {
    const Rect shared = intersection(a, b);
    return shared.empty() ? 0 : shared.w * shared.h;
}

} // namespace

Rect centred_on(Point centre, Point size) {
    return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
}

Rect kept_in_room(Rect window, Rect room) {
    Rect kept = centred_on(window.centre(), window_size_within({window.w, window.h}, {room.w, room.h}));
    kept.x = std::clamp(kept.x, room.x, room.right() - kept.w);
    kept.y = std::clamp(kept.y, room.y, room.bottom() - kept.h);
    return kept;
}

Point wanted_window_size(const Placement& placement, int scale) {
    if (!placement.size || placement.scale != scale) return scaled_canvas(scale);
    return {std::max(placement.size->x, smallest_opening_size.x), std::max(placement.size->y, smallest_opening_size.y)};
}

Rect opening_place(const Placement& placement, int scale, std::span<const Rect> rooms) {
    const Point size = wanted_window_size(placement, scale);
    if (placement.corner) {
        const Rect left{placement.corner->x, placement.corner->y, size.x, size.y};
        const Rect room = std::ranges::max(rooms, {}, [&](Rect one) { return shared_area(one, left); });
        if (shared_area(room, left) > 0) return kept_in_room(left, room);
    }
    return kept_in_room(centred_on(rooms.front().centre(), size), rooms.front());
}

} // namespace two_swords
