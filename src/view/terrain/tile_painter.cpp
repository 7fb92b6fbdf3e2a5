#include <two_swords/view/tile_painter.hpp>

#include "tile_frame.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace two_swords {
namespace {

// An infinite map's canvas is a whole number of Tiled's own chunks.
constexpr int tiled_chunk_side = 16;

// A scenery tile's picture is kept whole, so it is cut off this far from its cell.
constexpr int scenery_tile_reach = 8 * tile_size;

// Big tiles in every cell of a map would be drawn over each other millions of times. So one drawing stops when it has
// covered its target this often, which is twice what the most layers of ordinary tiles can do.
constexpr std::int64_t most_coats = 2 * max_layers;
constexpr std::int64_t least_effort_allowed = std::int64_t{1} << 20U;

struct ShownFrame {
    int id = 0;
    Ticks until = TilePainter::never;
};

ShownFrame frame_of_tile(int id, const std::vector<TileFrame>& frames, Ticks tick) {
    if (frames.empty()) return {id};
    std::int64_t length = 0;
    for (const TileFrame& frame : frames)
        length += frame.milliseconds;
    // As in Tiled, a frame with no duration is held for good.
    const bool loops = std::ranges::none_of(frames, [](const TileFrame& frame) { return frame.milliseconds == 0; });
    const std::int64_t now = std::int64_t{std::max(tick, 0)} * 1000 / ticks_per_second;
    std::int64_t end = loops ? now - now % length : 0;
    for (const TileFrame& frame : frames) {
        end += frame.milliseconds;
        if (frame.milliseconds == 0 || frames.size() == 1) return {frame.id};
        if (now < end)
            return {frame.id, static_cast<Ticks>(
                                  std::min<std::int64_t>((end * ticks_per_second + 999) / 1000, TilePainter::never))};
    }
    return {id};
}

TileBox box_of_tile(const Tileset& tileset, Rect own, Rect shown, TileNumber flips, Point grid) {
    // A frame of an animation is stretched to the size of the tile that it stands in for.
    Offset room = tileset.fits_grid ? Offset{1.0 * grid.x, 1.0 * grid.y} : Offset{1.0 * own.w, 1.0 * own.h};
    Offset stretch{room.x / shown.w, room.y / shown.h};
    if (tileset.keeps_shape) stretch.x = stretch.y = std::min(stretch.x, stretch.y);
    Offset size{shown.w * stretch.x, shown.h * stretch.y};
    if (flips.flips_diagonally()) {
        std::swap(room.x, room.y);
        std::swap(size.x, size.y);
    }
    return {{tileset.offset.x * stretch.x + (room.x - size.x) / 2,
             tileset.offset.y * stretch.y + grid.y - (room.y + size.y) / 2},
            size};
}

} // namespace

// What a tile looks like at one tick. The stamp has no image if there is nothing to draw.
struct TilePainter::Showing {
    TileRef tile;
    TileStamp stamp;
    Ticks until = never;
};

TilePainter::TilePainter(const TileMap& map, const Folders* folders)
    : map_{&map}, reach_{std::max(map.grid.x, map.grid.y)} {
    for (const Tileset& tileset : map.tilesets) {
        if (tileset.picture) prepare(tileset, *tileset.picture, tileset.tile_size);
        for (const auto& [id, tile] : tileset.tiles)
            if (tile.picture) prepare(tileset, *tile.picture, {tile.part.w, tile.part.h});
    }
    for (const LoosePicture& loose : map.loose)
        if (const auto* mural = std::get_if<Mural>(&loose.content)) decode(mural->picture);
    if (folders) texts_ = letter_texts(map, *folders);
}

void TilePainter::prepare(const Tileset& tileset, const TilePicture& picture, Point tile) {
    const int cell = std::max(map_->grid.x, map_->grid.y);
    const int shift = std::max(std::abs(tileset.offset.x), std::abs(tileset.offset.y));
    const int stretch = tileset.fits_grid ? cell / std::max(std::min(tile.x, tile.y), 1) + 1 : 1;
    reach_ = std::max(reach_, std::max({tile.x, tile.y, cell}) + shift * stretch);
    decode(picture);
}

void TilePainter::decode(const TilePicture& picture) {
    if (images_.contains(picture.bytes)) return;
    Image& image = images_[picture.bytes];
    try {
        image = decode_image(*picture.bytes, picture.file);
    } catch (const FileError&) { // NOLINT(bugprone-empty-catch)
        // The checker tells of it. In play, holes are better than no round.
    }
}

Ticks TilePainter::draw(Image& target, const TileDrawing& drawing) const {
    const Point corner = Point{} - drawing.corner;
    Frame frame = drawing.as_level ? Frame{{map_->area.x, map_->area.y}, corner, {tile_size, tile_size}, true}
                                   : Frame{{}, corner, map_->grid};
    frame.effort_left = std::max(most_coats * target.width * target.height, least_effort_allowed);
    Ticks until = never;
    const auto is_wanted = [&](const LayerStyle& style) {
        return frame.effort_left > 0 && style.visible && style.plane == drawing.plane.value_or(style.plane);
    };
    if (map_->background && drawing.plane == Plane::lower) draw_background(target, frame);
    auto loose = map_->loose.begin();
    for (std::size_t layer = 0; layer <= map_->layers.size(); ++layer) {
        for (; loose != map_->loose.end() && loose->layers_below == layer; ++loose)
            if (is_wanted(loose->style)) until = std::min(until, draw_loose(target, frame, *loose, drawing.tick));
        if (layer < map_->layers.size() && is_wanted(map_->layers[layer].style))
            until = std::min(until, draw_layer(target, frame, map_->layers[layer], drawing.tick));
    }
    return until;
}

Ticks TilePainter::draw_layer(Image& target, Frame& frame, const TileLayer& layer, Ticks tick) const {
    const auto cell_at = [&](int x, int y, int beyond) {
        const auto index = [](int pixel, int side, double shift, int grid) {
            return static_cast<int>(std::floor(1.0 * pixel / side + shift / grid));
        };
        return Point{
            frame.first.x + index(x - frame.corner.x, frame.cell.x, beyond - layer.style.offset.x, map_->grid.x),
            frame.first.y + index(y - frame.corner.y, frame.cell.y, beyond - layer.style.offset.y, map_->grid.y)};
    };
    const Point first = cell_at(0, 0, -reach_);
    const Point last = cell_at(target.width, target.height, reach_);
    const Rect cells = intersection({first.x - 1, first.y - 1, last.x - first.x + 2, last.y - first.y + 2}, layer.area);

    Ticks until = never;
    for_each_cell(cells, [&](Cell cell) {
        if (map_->draws_leftward) cell.x = cells.x + cells.right() - 1 - cell.x;
        if (map_->draws_upward) cell.y = cells.y + cells.bottom() - 1 - cell.y;
        if (const TileNumber tile = layer.at(cell); !tile.empty() && frame.effort_left > 0)
            until = std::min(until, draw_tile(target, frame, tile, cell, layer.style, tick));
    });
    return until;
}

TilePainter::Showing TilePainter::showing(Frame& frame, TileNumber tile, const LayerStyle& style, Ticks tick) const {
    const TileRef found = find_tile(map_->tilesets, tile);
    if (!found.tileset) return {};
    const TileDetails* details = found.tileset->details(found.id);
    frame.effort_left -= 1 + (details ? std::ssize(details->animation) : 0);
    const ShownFrame shown = details ? frame_of_tile(found.id, details->animation, tick) : ShownFrame{found.id};
    const TileCut cut = found.tileset->cut(shown.id);
    if (!cut.picture) return {.until = shown.until};
    const Image& image = images_.at(cut.picture->bytes);
    if (intersection(cut.part, image.bounds()) != cut.part) return {.until = shown.until};
    return {found,
            {&image, cut.part, cut.picture->colour_key, tile, style.tint, style.opacity, frame.smooths},
            shown.until};
}

Ticks TilePainter::draw_tile(Image& target, Frame& frame, TileNumber tile, Cell cell, const LayerStyle& style,
                             Ticks tick) const {
    const auto [found, stamp, until] = showing(frame, tile, style, tick);
    if (!stamp.image) return until;
    const TileCut own = found.tileset->cut(found.id);
    TileBox box = box_of_tile(*found.tileset, own.picture ? own.part : stamp.part, stamp.part, tile, map_->grid);
    box.corner = {box.corner.x + style.offset.x, box.corner.y + style.offset.y};
    return frame.stamp(target, frame.on_target(cell, box, map_->grid), stamp) ? until : never;
}

Ticks TilePainter::draw_loose(Image& target, Frame& frame, const LoosePicture& loose, Ticks tick) const {
    if (std::holds_alternative<Mural>(loose.content)) return draw_mural(target, frame, loose), never;
    if (std::holds_alternative<Lettering>(loose.content)) return draw_lettering(target, frame, loose), never;
    const TileBox box{{loose.centre.x - loose.size.x / 2, loose.centre.y - loose.size.y / 2}, loose.size};
    const Rect place = frame.on_target({}, box, map_->grid);
    if (intersection(place.grown(std::max(place.w, place.h) / 2), target.bounds()).empty()) return never;
    Showing shown = showing(frame, std::get<TileNumber>(loose.content), loose.style, tick);
    if (!shown.stamp.image) return shown.until;
    shown.stamp.rotation = loose.rotation;
    return frame.stamp(target, place, shown.stamp) ? shown.until : never;
}

TilePainter::Cutout TilePainter::cut_out(const SceneryTile& scenery) const {
    const Point cell{scenery_tile_reach, scenery_tile_reach};
    Image wide{2 * scenery_tile_reach + tile_size, 2 * scenery_tile_reach + tile_size};
    Frame frame{{}, cell, {tile_size, tile_size}, true};
    draw_tile(wide, frame, scenery.tile, {}, scenery.style, 0);

    Point least = cell;
    Point most = cell;
    for_each_cell(wide.bounds(), [&](Cell pixel) {
        if (alpha_of(wide.at(pixel.x, pixel.y)) == 0) return;
        least = {std::min(least.x, pixel.x), std::min(least.y, pixel.y)};
        most = {std::max(most.x, pixel.x), std::max(most.y, pixel.y)};
    });
    Cutout cutout{Image{most.x - least.x + 1, most.y - least.y + 1}, least - cell};
    blit(cutout.image, Point{} - least, wide, wide.bounds());
    return cutout;
}

Rect tiled_canvas(const TileMap& map) {
    Rect cells = map.area;
    if (map.infinite) {
        const auto down = [](int value) { return value & -tiled_chunk_side; };
        const auto up = [&](int value) { return down(value + tiled_chunk_side - 1); };
        const Point first{down(cells.x), down(cells.y)};
        cells = cells.empty() ? Rect{0, 0, 1, 1}
                              : Rect{first.x, first.y, up(cells.right()) - first.x, up(cells.bottom()) - first.y};
    }
    Point before;
    Point after;
    for (const TileLayer& layer : map.layers) {
        const auto grow = [](int& margin, double by) { margin = std::max(margin, static_cast<int>(std::ceil(by))); };
        grow(before.x, -layer.style.offset.x);
        grow(before.y, -layer.style.offset.y);
        grow(after.x, layer.style.offset.x);
        grow(after.y, layer.style.offset.y);
    }
    return {cells.x * map.grid.x - before.x, cells.y * map.grid.y - before.y, cells.w * map.grid.x + before.x + after.x,
            cells.h * map.grid.y + before.y + after.y};
}

} // namespace two_swords
