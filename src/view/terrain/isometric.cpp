#include <two_swords/view/isometric.hpp>

#include <two_swords/gfx/colours.hpp>
#include <two_swords/view/stamps.hpp>
#include <two_swords/world/queries.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

// For each terrain or feature but `nothing`, its block in the sheet `blocks`. Frames alternate like a chessboard, to
// make cells countable.
template <typename Kind>
EnumArray<Kind, const Sprite*> find_blocks(Gfx& gfx, Kind nothing) {
    EnumArray<Kind, const Sprite*> blocks;
    for (Kind kind : every<Kind>())
        if (kind != nothing) blocks[kind] = &gfx.sprite(fmt::format("blocks/{}", name_of(kind)));
    return blocks;
}

// From back to front.
template <typename Visit>
void for_each_block(const Level& level, const Isometric& view, Plane plane, Visit visit) {
    const Rect reach = view.area.grown(Isometric::diamond.x);
    for_each_cell(view.surroundings(), [&](Cell cell) {
        if (!level.contains(cell)) return;
        const Point at = view.to_canvas(centre_of(cell), plane);
        if (reach.contains(at)) visit(cell, at);
    });
}

// A bright edge, to part the upper plane from the dimmed ground behind it.
void draw_upper_rim(Gfx& gfx, const Level& level, const Isometric& view) {
    const Sprite& rim = gfx.sprite("blocks/rim");
    for_each_block(level, view, Plane::upper, [&](Cell cell, Point at) {
        if (level.tile(cell).terrain[Plane::upper] != Terrain::air) gfx.draw(rim, at);
    });
}

void draw_isometric_objects(Gfx& gfx, const Level& level, const Isometric& view, Plane plane) {
    const auto draw = [&](Spot spot, std::string_view sheet, std::string_view name) {
        if (spot.plane == plane)
            gfx.draw(gfx.sprite(fmt::format("{}/{}", sheet, name)),
                     view.to_canvas(centre_of(spot.cell), plane) - Point{0, 4});
    };
    const std::string props = skinned_sheet(name_of(level.theme), level.skin.mark());
    for (Spot spring : level.springs)
        draw(spring, props, "spring");
    for_each_block(level, view, plane, [&](Cell cell, Point) {
        const Scenery scenery = level.tile(cell).scenery[plane];
        if (scenery != Scenery::none) draw({cell, plane}, props, name_of(scenery));
    });
    for (const PlacedLoot& placed : level.loot)
        if (placed.loot != Loot::nothing) draw(placed.spot, "items", name_of(placed.loot));
    for (Participant who : level.spawns.participants())
        if (!level.floor || who == Participant::one) draw(level.spawns[who].spot, "fairies", name_of(who));
    if (!level.objects()) return;
    for (const FloorObject& object : level.objects()->objects)
        if (const auto stamp = stamp_of(level, object); stamp && object.spot.plane == plane)
            gfx.draw(gfx.sprite(stamp->sprite), view.to_canvas(centre_of(object.spot.cell), plane) - Point{0, 4});
}

} // namespace

Point Isometric::to_canvas(Vec ground, Plane plane) const {
    // The focus is rounded apart from the ground, so that blocks never shift against each other.
    const auto project = [](Vec v) {
        return Vec{scale(v.x - v.y, diamond.x, 2 * tile_size), scale(v.x + v.y, diamond.y, 2 * tile_size)}.rounded();
    };
    return area.centre() + project(ground) - project(focus) - Point{0, plane == Plane::upper ? plane_gap : 0};
}

Box Isometric::surroundings() const {
    const int cells = area.w / (2 * diamond.x) + area.h / (2 * diamond.y) + 3;
    const Fixed under_upper = pixels(plane_gap * tile_size / diamond.y);
    return Box{focus, focus + Vec{under_upper, under_upper}}.grown(pixels(cells * tile_size));
}

void draw_isometric_plane(Gfx& gfx, const Level& level, const Isometric& view, Plane plane, const World* world) {
    const Clip clip{gfx, view.area};
    const auto blocks = find_blocks(gfx, Terrain::air);
    const auto features = find_blocks(gfx, Feature::none);
    const Sprite& footing = gfx.sprite("blocks/footing");
    const Sprite& shade = gfx.sprite("blocks/shade");
    const Sprite& pole = gfx.sprite("blocks/pole");
    if (plane == Plane::upper) draw_upper_rim(gfx, level, view);
    for_each_block(level, view, plane, [&](Cell cell, Point at) {
        const Tile& tile = level.tile(cell);
        const bool lower = plane == Plane::lower;
        const bool buried = lower && tile.is_plateau() && !tile.is_tube();
        if (const Sprite* block = buried ? &footing : blocks[tile.terrain[plane]])
            gfx.draw(*block, at, (cell.x + cell.y) % 2);
        if (const Sprite* block = features[world ? feature_at(*world, {cell, plane}) : tile.feature[plane]])
            gfx.draw(*block, at, (cell.x + cell.y) % 2);
        if (lower && tile.terrain[Plane::upper] == Terrain::bridge) gfx.draw(shade, at);
        if (!lower && (tile.is_stairs() || tile.is_lift())) gfx.draw(pole, at);
    });
    if (plane == Plane::lower) gfx.fill(view.area, with_alpha(colours::night, 130));
}

void draw_isometric_level(Gfx& gfx, const Level& level, const Isometric& view) {
    const Clip clip{gfx, view.area};
    gfx.fill(view.area, colours::ink);
    for (Plane plane : every<Plane>()) {
        draw_isometric_plane(gfx, level, view, plane);
        draw_isometric_objects(gfx, level, view, plane);
    }
}

} // namespace two_swords
