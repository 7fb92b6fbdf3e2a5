#include "tile_stamp.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace two_swords {
namespace {

// Samples along each side of a pixel. More would cost by the size of the author's tiles.
constexpr int most_stamp_taps = 4;

// Tiled multiplies the tint in over a white ground, which lightens pixels that are partly clear.
Colour tinted_as_tiled(Colour colour, Colour tint) {
    const unsigned alpha = alpha_of(colour);
    const auto channel = [&](auto of) {
        return (of(tint) * (of(colour) * alpha + 255U * (255U - alpha)) + 255U * 127U) / (255U * 255U);
    };
    return (alpha * alpha_of(tint) + 127U) / 255U << 24U | channel(red_of) << 16U | channel(green_of) << 8U |
           channel(blue_of);
}

// The tile's pixel under the middle of cell (x, y), when the flipped tile is cut into `size` cells.
Colour sample_stamp(const TileStamp& stamp, Point at, Point size) {
    if (stamp.flips.flips_x()) at.x = size.x - 1 - at.x;
    if (stamp.flips.flips_y()) at.y = size.y - 1 - at.y;
    if (stamp.flips.flips_diagonally()) {
        std::swap(at.x, at.y);
        std::swap(size.x, size.y);
    }
    const auto along_side = [](std::int64_t index, std::int64_t count, int length) {
        return static_cast<int>(count == length ? index : ((2 * index + 1) * length - 1) / (2 * count));
    };
    const Colour colour = stamp.image->at(stamp.part.x + along_side(at.x, size.x, stamp.part.w),
                                          stamp.part.y + along_side(at.y, size.y, stamp.part.h));
    return colour == stamp.colour_key ? 0 : colour;
}

Colour mix_stamp_samples(const TileStamp& stamp, Point at, Point size, int taps) {
    unsigned alpha = 0;
    unsigned red = 0;
    unsigned green = 0;
    unsigned blue = 0;
    for_each_cell(Rect{at.x * taps, at.y * taps, taps, taps}, [&](Cell tap) {
        const Colour colour = sample_stamp(stamp, {tap.x, tap.y}, {size.x * taps, size.y * taps});
        alpha += alpha_of(colour);
        red += red_of(colour) * alpha_of(colour);
        green += green_of(colour) * alpha_of(colour);
        blue += blue_of(colour) * alpha_of(colour);
    });
    return alpha == 0 ? 0 : alpha / (taps * taps) << 24U | red / alpha << 16U | green / alpha << 8U | blue / alpha;
}

// A box that is turned about its centre.
class TurnedBox {
public:
    TurnedBox(Rect box, double degrees)
        : box_{box}, centre_{box.x + box.w / 2.0, box.y + box.h / 2.0},
          cos_{std::cos(degrees * std::numbers::pi / 180)}, sin_{std::sin(degrees * std::numbers::pi / 180)} {}

    Rect bounds() const {
        const Offset reach{(std::abs(box_.w * cos_) + std::abs(box_.h * sin_)) / 2,
                           (std::abs(box_.w * sin_) + std::abs(box_.h * cos_)) / 2};
        const Point first{round_down(centre_.x - reach.x), round_down(centre_.y - reach.y)};
        return {first.x, first.y, round_down(centre_.x + reach.x) + 1 - first.x,
                round_down(centre_.y + reach.y) + 1 - first.y};
    }

    // The pixel that turning brought here.
    Point before_turning(Point pixel) const {
        const Offset from_centre{pixel.x + 0.5 - centre_.x, pixel.y + 0.5 - centre_.y};
        return {round_down(centre_.x + from_centre.x * cos_ + from_centre.y * sin_),
                round_down(centre_.y - from_centre.x * sin_ + from_centre.y * cos_)};
    }

private:
    // The nudge keeps a quarter turn from leaving a whole number just short.
    static int round_down(double value) { return static_cast<int>(std::floor(value + 1e-6)); }

    Rect box_;
    Offset centre_;
    double cos_;
    double sin_;
};

} // namespace

Rect stamp_tile(Image& target, Rect place, const TileStamp& stamp) {
    const auto turned = stamp.rotation == 0 ? std::nullopt : std::optional{TurnedBox{place, stamp.rotation}};
    const Rect area = intersection(turned ? turned->bounds() : place, target.bounds());
    if (area.empty() || place.empty()) return {};
    const Point size{place.w, place.h};
    const int longest = std::max(place.w, place.h);
    const int shrinking = (std::max(stamp.part.w, stamp.part.h) + longest - 1) / longest;
    const int taps = stamp.smooths ? std::min(shrinking, most_stamp_taps) : 1;
    const auto fade = static_cast<int>(std::lround(stamp.opacity * 255));
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); ++x) {
            const Point upright = turned ? turned->before_turning({x, y}) : Point{x, y};
            if (!place.contains(upright)) continue;
            const Point at = upright - place.corner();
            Colour colour = taps == 1 ? sample_stamp(stamp, at, size) : mix_stamp_samples(stamp, at, size, taps);
            if (stamp.tint != white) colour = tinted_as_tiled(colour, stamp.tint);
            if (fade != 255) colour = with_alpha(colour, (alpha_of(colour) * fade + 127) / 255);
            target.at(x, y) = blend(target.at(x, y), colour);
        }
    return area;
}

} // namespace two_swords
