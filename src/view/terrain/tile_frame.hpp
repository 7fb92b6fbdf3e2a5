// Where a TilePainter's drawing goes, for the files that it is in.
#pragma once

#include "tile_stamp.hpp"

#include <two_swords/view/tile_painter.hpp>

#include <algorithm>
#include <cmath>

namespace two_swords {

// Bounded so that a box of any two such corners still fits in an int once it is turned or sampled finely.
inline int nearest_pixel(double position) {
    return static_cast<int>(std::clamp(std::floor(position + 0.5), -2e8, 2e8));
}

// Where a tile goes, in the map's pixels, from the top left of its cell.
struct TileBox {
    Offset corner;
    Offset size;
};

// How the map's pixels fall on the target's.
struct TilePainter::Frame {
    Cell first;   // The cell that is at `corner`.
    Point corner; // In the target.
    Point cell;   // A cell's size there.
    bool smooths = false;
    std::int64_t effort_left = 1; // In pixels. Each tile and each frame of its animation counts as one more.

    // A box in the map's pixels, from the top left of `origin`.
    Rect on_target(Cell origin, TileBox box, Point grid) const {
        const auto pixel = [&](double x, double y) {
            return corner + Point{nearest_pixel((origin.x - first.x) * cell.x + x * cell.x / grid.x),
                                  nearest_pixel((origin.y - first.y) * cell.y + y * cell.y / grid.y)};
        };
        const Point from = pixel(box.corner.x, box.corner.y);
        const Point to = pixel(box.corner.x + box.size.x, box.corner.y + box.size.y);
        return {from.x, from.y, to.x - from.x, to.y - from.y};
    }

    // False if it is out of sight.
    bool stamp(Image& target, Rect place, const TileStamp& tile) {
        const Rect covered = stamp_tile(target, place, tile);
        effort_left -= std::int64_t{covered.w} * covered.h;
        return !covered.empty();
    }
};

// The pictures of a map's text objects, in the game's fonts and at the game's scale.
std::map<const LoosePicture*, Image> letter_texts(const TileMap& map, const Folders& folders);

} // namespace two_swords
