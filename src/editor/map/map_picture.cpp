#include "map_picture.hpp"

#include <two_swords/authoring/draft_objects.hpp>
#include <two_swords/view/isometric.hpp>

#include <fmt/format.h>

namespace two_swords::editor {
namespace {

constexpr Colour beyond_the_edge = with_alpha(colours::ink, 170);

class MapPainter {
public:
    MapPainter(const Ui& ui, Editor& editor)
        : ui_{ui}, editor_{editor}, view_{editor.view}, level_{editor.preview.level()} {}

    void draw_art() {
        TerrainView& terrain = editor_.preview.terrain();
        const std::array seen{intersection(view_.seen(), pixel_bounds(level_).grown(2 * tile_size))};
        const Rect cells{seen[0].x / tile_size, seen[0].y / tile_size, seen[0].w / tile_size, seen[0].h / tile_size};
        const Rect shown = view_.on_canvas(cells);
        terrain.prepare(seen, ui_.age);
        terrain.draw(TerrainLayer::below, seen[0], shown);
        draw_things(Plane::lower);
        terrain.draw(TerrainLayer::above, seen[0], shown);
        draw_things(Plane::upper);
        terrain.draw(TerrainLayer::top, seen[0], shown);
        shade_around(view_.on_canvas(editor_.draft().area()), shown);
    }

    void draw_plan(TileSquares& squares) {
        const Plane plane = editor_.tools.plane;
        for_each_cell(cells_near(), [&](Cell cell) {
            const Rect to = view_.on_canvas(Spot{cell});
            draw_content(squares, editor_.draft(), {cell}, to,
                         {.tint = plane == Plane::upper ? colours::faint : white});
            if (plane == Plane::upper)
                draw_content(squares, editor_.draft(), {cell, plane}, to);
            else if (level_.tile(cell).terrain[Plane::upper] != Terrain::air)
                ui_.gfx.fill(to, with_alpha(colours::ink, 90));
        });
        draw_objects(plane, true);
        draw_objects(plane, false);
    }

private:
    Rect cells_near() const { return intersection(view_.cells_seen().grown(3), editor_.draft().area()); }

    void put(std::string_view sprite, Spot spot, int frame = 0) const {
        draw_zoomed(ui_.gfx, ui_.gfx.sprite(sprite), view_.on_canvas(spot).centre(), view_.cell_size(), frame);
    }

    void draw_things(Plane plane) const {
        if (level_.has_features) for_each_cell(cells_near(), [&](Cell cell) { draw_feature({cell, plane}); });
        draw_objects(plane, true);
        EnumArray<Scenery, const Sprite*> sprites;
        for_each_cell(cells_near(), [&](Cell cell) {
            const Scenery scenery = level_.tile(cell).scenery[plane];
            if (scenery == Scenery::none) return;
            if (const auto own = editor_.preview.own_scenery().find({cell, plane});
                own != editor_.preview.own_scenery().end()) {
                Sheet sheet{own->second.image};
                return draw_zoomed(ui_.gfx, {&sheet, own->second.image->bounds(), own->second.origin},
                                   view_.on_canvas(Spot{cell, plane}).centre(), view_.cell_size());
            }
            const Sprite*& sprite = sprites[scenery];
            if (!sprite) sprite = &ui_.gfx.sprite(prop_sprite(level_, name_of(scenery)));
            draw_zoomed(ui_.gfx, *sprite, view_.on_canvas(Spot{cell, plane}).centre(), view_.cell_size(),
                        sprite->looped(ui_.age));
        });
        draw_objects(plane, false);
    }

    void draw_feature(Spot spot) const {
        for (const Stamp& stamp : feature_stamps(level_, spot))
            put(stamp.sprite, spot, stamp.frame);
    }

    void draw_objects(Plane plane, bool flat) const {
        const Rect near = view_.cells_seen().grown(3);
        for (const auto& [key, object] : editor_.draft().objects) {
            const Spot spot = object->spot;
            if (spot.plane != plane || !near.contains({spot.cell.x, spot.cell.y}) || !find_object_sort(object->type))
                continue;
            if (flat && object->type == "spawn")
                put("effects/ring_" + std::string{name_of(participant_in_spawn(*object))}, spot);
            if (const Stamp stamp = stamp_for(*object, level_); stamp.flat == flat)
                put(stamp.sprite, spot, stamp.frame);
        }
    }

    void shade_around(Rect map, Rect shown) const {
        for (const Rect side : {Rect{shown.x, shown.y, shown.w, map.y - shown.y},
                                Rect{shown.x, map.bottom(), shown.w, shown.bottom() - map.bottom()},
                                Rect{shown.x, map.y, map.x - shown.x, map.h},
                                Rect{map.right(), map.y, shown.right() - map.right(), map.h}})
            if (!side.empty()) ui_.gfx.fill(side, beyond_the_edge);
    }

    const Ui& ui_;
    Editor& editor_;
    const Viewport& view_;
    const Level& level_;
};

} // namespace

void draw_content(TileSquares& squares, const Draft& draft, Spot spot, Rect to, const Paint& paint) {
    const Content content = content_at(draft, spot);
    if (content.ground != Terrain::air) squares.draw(draft, content.ground, to, paint);
    if (content.cover) squares.draw(draft, *content.cover, to, paint);
}

void draw_map(const Ui& ui, Editor& editor, TileSquares& squares) {
    const Clip clip{ui.gfx, map_area};
    ui.gfx.fill(map_area, colours::ink);
    switch (editor.view.look) {
    case Look::art: return MapPainter{ui, editor}.draw_art();
    case Look::plan: return MapPainter{ui, editor}.draw_plan(squares);
    case Look::isometric: return draw_isometric_level(ui.gfx, editor.preview.level(), {map_area, editor.view.focus()});
    }
}

} // namespace two_swords::editor
