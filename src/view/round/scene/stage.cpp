#include "stage.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/view/terrain_view.hpp>

#include <algorithm>

namespace two_swords {
namespace {

constexpr int deck_thickness = 3;
constexpr int roof_curve = 5;
constexpr std::int64_t most_entries = std::int64_t{1} << 32;

// The part of the map's picture in which a cell hides someone who stands in `home` on the lower plane.
Rect cover_of(const Level& level, Cell cell, Cell home) {
    const Tile& tile = level.tile(cell);
    const Rect top{cell.x * tile_size, cell.y * tile_size - plateau_rise, tile_size, tile_size};
    const bool raised = tile.is_tube() || tile.is_barrier(Plane::lower);
    if (raised && level.tile(home).is_tube()) return {top.x, top.y - tile_size, top.w, 2 * tile_size + plateau_rise};
    if (tile.terrain[Plane::upper] == Terrain::bridge) {
        const bool beneath = cell.y >= home.y || level.tile(home).terrain[Plane::upper] == Terrain::bridge;
        return beneath ? Rect{top.x, top.y, top.w, top.h + deck_thickness} : Rect{};
    }
    return raised && cell.y > home.y && level.tile(next_to(home, Direction::down)).is_barrier(Plane::lower) ? top
                                                                                                            : Rect{};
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

void Stage::Entry::draw(Gfx& gfx) const {
    if (figure.sunk == 0) return gfx.draw(*figure.sprite, point, figure.frame, figure.paint);
    const Clip clip{gfx, bounds()};
    gfx.draw(*figure.sprite, point + Point{0, figure.sunk}, figure.frame, figure.paint);
}

int Stage::canvas_top_of(Cell cell) const {
    return lens_.to_canvas({box_of(cell).min}).y;
}

void Stage::begin(const Lens& lens) {
    lens_ = lens;
    entries_.clear();
    ranks_.clear();
    standing_.clear();
    air_.clear();
    sky_.clear();
    outlines_.tidy();
}

void Stage::enter(const Entry& entry) {
    const Vec ground = entry.figure.at.ground;
    const int depth = (lens_.isometric ? ground.x + ground.y : ground.y).round() + entry.figure.forward;
    ranks_.push_back(std::int64_t{depth} * most_entries + std::ssize(standing_));
    standing_.push_back(entry);
}

void Stage::add(const Figure& figure) {
    Entry entry{figure, lens_.to_canvas(figure.at)};
    if (figure.outline != 0) entry.figure.sprite = &outlines_.around(*figure.sprite, figure.outline);
    if (intersection(entry.bounds(), lens_.area).empty()) return;
    switch (figure.tier) {
    case Tier::ground: return entries_.push_back(entry);
    case Tier::standing: return enter(entry);
    case Tier::air: return air_.push_back(entry);
    case Tier::sky: return sky_.push_back(entry);
    }
}

void Stage::add_tube_side(Cell cell) {
    if (!lens_.isometric) enter({{.at = {centre_of(cell)}, .forward = tile_size / 2}, {}});
}

void Stage::sort() {
    // Entries are large, so their places are worked out first and each is moved once.
    std::sort(ranks_.begin(), ranks_.end());
    for (const std::int64_t rank : ranks_)
        entries_.push_back(standing_[rank & (most_entries - 1)]);
    entries_.insert(entries_.end(), air_.begin(), air_.end());
}

void Stage::draw(Gfx& gfx, TerrainView& terrain, const Level& level, Plane plane) const {
    for (const Entry& entry : entries_) {
        const Figure& figure = entry.figure;
        if (figure.at.plane != plane) continue;
        const Cell cell = cell_of(figure.at.ground);
        if (!figure.sprite) {
            terrain.draw_tube_side(cell, lens_.map_area(), lens_.area);
        } else if (plane == Plane::lower && figure.tier == Tier::standing && !lens_.isometric &&
                   level.tile(cell).is_tube()) {
            // Heroes are taller than tubes.
            const Clip clip{gfx, {0, canvas_top_of(cell) - plateau_rise + roof_curve, canvas.w, canvas.h}};
            entry.draw(gfx);
        } else {
            entry.draw(gfx);
        }
    }
}

void Stage::draw_heads(Gfx& gfx, const Level& level) const {
    for (const Entry& entry : entries_) {
        const Figure& figure = entry.figure;
        if (figure.at.plane != Plane::lower || figure.tier != Tier::standing || !figure.sprite) continue;
        const Cell cell = cell_of(figure.at.ground);
        const int cell_top = canvas_top_of(cell);
        if (entry.bounds().y >= cell_top || !stands_in_front(level, cell)) continue;
        const Clip clip{gfx, {0, 0, canvas.w, cell_top}};
        entry.draw(gfx);
    }
}

// Returns whether anything covers the entry.
bool Stage::draw_x_ray(Gfx& gfx, const Level& level, const Entry& entry, bool translucent) {
    const Figure& figure = entry.figure;
    const Point to_map = lens_.map_area().corner() - lens_.area.corner();
    const Rect bounds = entry.bounds().grown(x_ray_margin).moved(to_map);
    const Box reach{{pixels(bounds.x), pixels(bounds.y)},
                    {pixels(bounds.right()), pixels(bounds.bottom() + plateau_rise)}};
    bool covered = false;
    for_each_cell(reach, [&](Cell cell) {
        const Rect cover = intersection(cover_of(level, cell, cell_of(figure.at.ground)), bounds);
        if (cover.empty()) return;
        covered = true;
        const Clip clip{gfx, cover.moved(Point{} - to_map)};
        gfx.draw(outlines_.x_ray(*figure.sprite, figure.frame, figure.x_ray, translucent), entry.point);
    });
    return covered;
}

void Stage::draw_x_rays(Gfx& gfx, const Level& level, bool translucent) {
    const bool has_upper_walkers = std::ranges::any_of(
        entries_, [](const Entry& entry) { return entry.figure.walker && entry.figure.at.plane == Plane::upper; });
    for (const Entry& entry : entries_) {
        if (entry.figure.x_ray == 0 || entry.figure.at.plane != Plane::lower) continue;
        if (!draw_x_ray(gfx, level, entry, translucent) || !has_upper_walkers) continue;
        const Clip clip{gfx, entry.bounds().grown(x_ray_margin)};
        draw_walkers(gfx, Plane::upper);
    }
}

void Stage::draw_sky(Gfx& gfx) const {
    for (const Entry& entry : sky_)
        entry.draw(gfx);
}

void Stage::draw_walkers(Gfx& gfx, Plane plane, std::optional<Paint> paint) const {
    for (const Entry& entry : entries_) {
        const Figure& figure = entry.figure;
        if (figure.walker && figure.at.plane == plane)
            gfx.draw(*figure.sprite, entry.point, figure.frame, paint.value_or(figure.paint));
    }
}

} // namespace two_swords
