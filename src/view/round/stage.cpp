#include "stage.hpp"

#include <two_swords/view/colours.hpp>
#include <two_swords/view/terrain_view.hpp>

namespace two_swords {
namespace {

constexpr std::size_t usual_most_figures = 4096;

// The part of the map's picture in which a cell hides what stands on the lower plane at `feet`.
Rect cover_of(const Level& level, Cell cell, Fixed feet) {
    const Tile& tile = level.tile(cell);
    const Rect top{cell.x * tile_size, cell.y * tile_size - plateau_rise, tile_size, tile_size};
    if (!level.contains(cell) || cell.y * tile_size + tile_size <= feet.floor()) return {};
    if (tile.is_tube()) return {top.x, top.y, top.w, top.h + plateau_rise};
    return tile.terrain[Plane::upper] != Terrain::air || tile.is_barrier(Plane::lower) ? top : Rect{};
}

bool stands_in_front(const Level& level, Cell cell) {
    const bool before_bridge = level.tile(next_to(cell, Direction::up)).terrain[Plane::upper] == Terrain::bridge;
    return before_bridge ? level.tile(cell).terrain[Plane::upper] == Terrain::air && !level.tile(cell).is_tube()
                         : before_thin_face(level, cell);
}

} // namespace

void draw_outline(Gfx& gfx, const Sprite& sprite, Point at, int frame, Colour colour) {
    for (Direction way : every<Direction>())
        gfx.draw(sprite, at + Point{step_x(way), step_y(way)}, frame, {.tint = colour, .silhouette = true});
}

Rect Stage::Entry::bounds() const {
    const Sprite& sprite = *figure.sprite;
    return {point.x - sprite.origin.x, point.y - sprite.origin.y, sprite.first.w, sprite.first.h};
}

Stage::Stage() {
    entries_.reserve(usual_most_figures);
}

void Stage::begin(const Lens& lens) {
    lens_ = lens;
    entries_.clear();
}

void Stage::enter(const Figure& figure, Point point) {
    const Vec ground = figure.at.ground;
    const int depth = (lens_.isometric ? ground.x + ground.y : ground.y).round() + figure.forward;
    entries_.push_back({figure, point, figure.tier == Tier::standing ? depth : 0, static_cast<int>(entries_.size())});
}

void Stage::add(const Figure& figure) {
    const Point point = lens_.to_canvas(figure.at);
    if (!intersection(Entry{figure, point}.bounds(), lens_.area).empty()) enter(figure, point);
}

void Stage::add_tube_side(Cell cell) {
    if (!lens_.isometric) enter({.at = {centre_of(cell)}, .forward = tile_size / 2}, {});
}

void Stage::sort() {
    std::sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) {
        if (a.figure.tier != b.figure.tier) return a.figure.tier < b.figure.tier;
        return a.depth != b.depth ? a.depth < b.depth : a.order < b.order;
    });
}

void Stage::draw(Gfx& gfx, TerrainView& terrain, Plane plane) const {
    for (const Entry& entry : entries_) {
        const Figure& figure = entry.figure;
        if (figure.at.plane != plane) continue;
        if (figure.sprite)
            gfx.draw(*figure.sprite, entry.point, figure.frame, figure.paint);
        else
            terrain.draw_tube_side(cell_of(figure.at.ground), lens_.map_area(), lens_.area);
    }
}

void Stage::draw_heads(Gfx& gfx, const Level& level) const {
    for (const Entry& entry : entries_) {
        const Figure& figure = entry.figure;
        if (figure.at.plane != Plane::lower || figure.tier != Tier::standing || !figure.sprite || figure.paint.additive)
            continue;
        const Cell cell = cell_of(figure.at.ground);
        const int cell_top = lens_.area.y + cell.y * tile_size - lens_.map_area().y;
        if (entry.bounds().y >= cell_top || !stands_in_front(level, cell)) continue;
        const Clip clip{gfx, {0, 0, canvas.w, cell_top}};
        gfx.draw(*figure.sprite, entry.point, figure.frame, figure.paint);
    }
}

// Returns whether anything covers the entry.
bool Stage::draw_x_ray(Gfx& gfx, const Level& level, const Entry& entry, bool translucent) const {
    const Figure& figure = entry.figure;
    const Point to_map = lens_.map_area().corner() - lens_.area.corner();
    const Rect bounds = entry.bounds().grown(1).moved(to_map);
    const Box reach{{pixels(bounds.x), pixels(bounds.y)},
                    {pixels(bounds.right()), pixels(bounds.bottom() + plateau_rise)}};
    bool covered = false;
    for_each_cell(reach, [&](Cell cell) {
        const Rect cover = intersection(cover_of(level, cell, figure.at.ground.y), bounds);
        if (cover.empty()) return;
        covered = true;
        const Clip clip{gfx, cover.moved(Point{} - to_map)};
        draw_outline(gfx, *figure.sprite, entry.point, figure.frame, figure.x_ray);
        gfx.draw(*figure.sprite, entry.point, figure.frame, {.tint = colours::night, .silhouette = true});
        if (translucent) gfx.draw(*figure.sprite, entry.point, figure.frame, {.tint = with_alpha(figure.x_ray, 110)});
    });
    return covered;
}

void Stage::draw_x_rays(Gfx& gfx, const Level& level, bool translucent) const {
    for (const Entry& entry : entries_) {
        if (entry.figure.x_ray == 0 || entry.figure.at.plane != Plane::lower) continue;
        if (!draw_x_ray(gfx, level, entry, translucent)) continue;
        const Clip clip{gfx, entry.bounds().grown(1)};
        for (const Entry& over : entries_)
            if (over.figure.walker && over.figure.at.plane == Plane::upper)
                gfx.draw(*over.figure.sprite, over.point, over.figure.frame, over.figure.paint);
    }
}

} // namespace two_swords
