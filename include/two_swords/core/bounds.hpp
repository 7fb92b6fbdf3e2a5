// Growing a rectangle until it holds everything that has been seen.
#pragma once

#include <two_swords/core/geometry.hpp>

#include <algorithm>

namespace two_swords {

// An empty rectangle adds nothing, wherever it is.
constexpr Rect rect_around(Rect a, Rect b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

} // namespace two_swords
