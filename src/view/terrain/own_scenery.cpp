#include <two_swords/view/own_scenery.hpp>

#include <two_swords/view/terrain_painter.hpp>

#include <tuple>

namespace two_swords {
namespace {

// Bounds the memory that a level can ask for.
constexpr std::size_t most_scenery_pictures = 256;

} // namespace

std::map<Spot, SceneryPicture> own_scenery_of(const Level& level) {
    std::map<Spot, SceneryPicture> pictures;
    if (!level.art || level.art->scenery.empty()) return pictures;
    const TilePainter painter{level.art->map};
    std::map<std::tuple<std::uint32_t, Colour, double, double, double, Plane>, SceneryPicture> made;
    for (const auto& [spot, scenery] : level.art->scenery) {
        const LayerStyle& style = scenery.style;
        const std::tuple look{scenery.tile.bits, style.tint, style.opacity, style.offset.x, style.offset.y, spot.plane};
        if (!made.contains(look)) {
            if (made.size() == most_scenery_pictures) continue;
            TilePainter::Cutout cutout = painter.cut_out(scenery);
            // An author's tiles stay where Tiled shows them, though sprites on the upper plane are drawn higher.
            const Point centre{tile_size / 2, tile_size / 2 - (spot.plane == Plane::upper ? plateau_rise : 0)};
            made[look] = {std::make_shared<const Image>(std::move(cutout.image)), centre - cutout.offset};
        }
        pictures[spot] = made[look];
    }
    return pictures;
}

} // namespace two_swords
