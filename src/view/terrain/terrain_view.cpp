#include <two_swords/view/terrain_view.hpp>

#include "terrain_brush.hpp"

#include <two_swords/core/random.hpp>
#include <two_swords/view/stamps.hpp>

#include <utility>

namespace two_swords {
namespace {

constexpr Rect chunk_area(Cell index) {
    constexpr int side = TerrainView::chunk_side;
    return {index.x * side, index.y * side, side, side};
}

// A hash of the cells and the tint that a chunk is painted from.
std::uint64_t chunk_fingerprint(const Level& level, Cell index) {
    std::uint64_t hash = level.tint.value_or(0);
    for_each_square(chunk_area(index).grown(terrain_reach * tile_size), tile_size, [&](Cell cell) {
        const Tile& tile = level.tile(cell);
        hash = mix(hash + (index_of(tile.terrain[Plane::lower]) << 16U | index_of(tile.terrain[Plane::upper]) << 8U |
                           tile.tube_walls.bits));
    });
    return hash;
}

Rect visible_part(const Image& image, Rect within) {
    Rect part;
    for (int y = within.y; y < within.bottom(); ++y)
        for (int x = within.x; x < within.right(); ++x)
            if (alpha_of(image.at(x, y)) != 0) part = rect_around(part, {x, y, 1, 1});
    return part;
}

// Rectangles that hold every visible pixel: one for each run of occupied cells in a row.
std::vector<Rect> visible_parts(const Image& image) {
    std::vector<Rect> parts;
    bool in_run = false;
    for_each_square(image.bounds(), tile_size, [&](Cell cell) {
        const Rect part = visible_part(image, Rect{0, 0, tile_size, tile_size}.moved(corner_of(cell)));
        if (!part.empty() && in_run && cell.x > 0)
            parts.back() = rect_around(parts.back(), part);
        else if (!part.empty())
            parts.push_back(part);
        in_run = !part.empty();
    });
    return parts;
}

// Edges are scaled, not sizes, so that zoomed chunks leave no gaps.
constexpr Rect onto_canvas(Rect part, Rect seen, Rect to) {
    const auto x = [&](int edge) { return to.x + (edge - seen.x) * to.w / seen.w; };
    const auto y = [&](int edge) { return to.y + (edge - seen.y) * to.h / seen.h; };
    return {x(part.x), y(part.y), x(part.right()) - x(part.x), y(part.bottom()) - y(part.y)};
}

std::shared_ptr<const TerrainArt> art_of(Gfx& gfx, const Level& level) {
    for (const Skin& skin : skins_of(level))
        gfx.learn(skin);
    return gfx.shared_art<TerrainArt>(skinned_sheet(std::string{name_of(level.theme)} + "_terrain", level.skin.mark()),
                                      [&] { return load_terrain_art(gfx.folders(), level.theme, level.skin); });
}

} // namespace

TerrainView::TerrainView(Gfx& gfx, const Level& level)
    : gfx_{gfx}, level_{level}, art_{art_of(gfx, level)}, tile_art_{level.art},
      own_tiles_{own_tiles_of(level, gfx.folders())} {}

void TerrainView::prepare(std::span<const Rect> seen, Ticks tick) {
    ++frame_;
    capacity_ = seen.size() > 2 ? most_chunks_for_quarters : most_chunks;
    tick_ = std::max(tick, 0);
    const int painted_before = chunks_painted_;
    for (Rect area : seen)
        for_each_square(area, chunk_side, [&](Cell index) { chunk_at(index); });

    std::optional<Cell> missing;
    for (Rect area : seen)
        for_each_square(area.grown(chunk_side / 2), chunk_side, [&](Cell index) {
            if (Slot* slot = slot_at(index))
                slot->last_frame = frame_;
            else
                missing = index;
        });
    if (missing && chunks_painted_ == painted_before &&
        static_cast<std::size_t>(std::ranges::count(slots_, frame_, &Slot::last_frame)) < capacity_)
        chunk_at(*missing);
    make_room();
}

void TerrainView::draw(TerrainLayer layer, Rect seen, Rect to, const Paint& paint) {
    draw_area(layer, seen, seen, to, paint);
}

void TerrainView::draw_tube_side(Cell cell, Rect seen, Rect to) {
    if (const auto side = tube_side(level_, cell))
        draw_area(TerrainLayer::below, intersection(*side, seen), seen, to, {});
}

void TerrainView::level_changed() {
    const std::shared_ptr<const TerrainArt> old_art = std::exchange(art_, art_of(gfx_, level_));
    if (art_ != old_art || level_.art != tile_art_) slots_.clear();
    if (level_.art != tile_art_) own_tiles_ = own_tiles_of(level_, gfx_.folders());
    tile_art_ = level_.art;
    std::erase_if(slots_,
                  [&](const Slot& slot) { return slot.chunk->fingerprint != chunk_fingerprint(level_, slot.index); });
}

void TerrainView::draw_area(TerrainLayer layer, Rect area, Rect seen, Rect to, const Paint& paint) {
    if (area.empty()) return;
    for_each_square(area, chunk_side, [&](Cell index) {
        Chunk& chunk = chunk_at(index);
        const Point corner = chunk_area(index).corner();
        const auto copy = [&](ImageView image, Rect part, Coverage coverage) {
            const Rect shown = intersection(part.moved(corner), area);
            if (!shown.empty())
                gfx_.draw({image, shown.moved(Point{} - corner), coverage}, onto_canvas(shown, seen, to), paint);
        };
        if (layer == TerrainLayer::below) {
            copy(chunk.below.turned_to(art_->water.fill.looped(tick_)), {0, 0, chunk_side, chunk_side},
                 Coverage::opaque);
            return;
        }
        const Overlay& overlay = layer == TerrainLayer::above ? chunk.above : chunk.top;
        for (Rect part : overlay.parts)
            copy(overlay.image, part, overlay.coverage);
    });
}

TerrainView::Slot* TerrainView::slot_at(Cell index) {
    const auto found = std::ranges::find(slots_, index, &Slot::index);
    return found == slots_.end() ? nullptr : &*found;
}

TerrainView::Chunk& TerrainView::chunk_at(Cell index) {
    Slot* slot = slot_at(index);
    if (!slot) slot = &slots_.emplace_back(Slot{index, frame_, std::make_unique<Chunk>(paint_chunk(index))});
    slot->last_frame = frame_;
    Chunk& chunk = *slot->chunk;
    if (tick_ < chunk.good_from || tick_ >= chunk.good_until) chunk = paint_chunk(index);
    return chunk;
}

TerrainView::Chunk TerrainView::paint_chunk(Cell index) {
    ++chunks_painted_;
    TerrainLayers layers = paint_terrain(level_, *art_, chunk_area(index), own_tiles_, tick_);
    return {.below = Ground{std::move(layers.below)},
            .above = Overlay{std::move(layers.above)},
            .top = Overlay{std::move(layers.top)},
            .fingerprint = chunk_fingerprint(level_, index),
            .good_from = layers.good_until == TilePainter::never ? 0 : tick_,
            .good_until = layers.good_until};
}

TerrainView::Ground::Ground(std::vector<Image> frames) : steps_(frames.size()) {
    for (std::size_t frame = 0; frames.size() > 1 && frame < frames.size(); ++frame) {
        const std::vector<Colour>& now = frames[frame].pixels;
        const std::vector<Colour>& next = frames[(frame + 1) % frames.size()].pixels;
        for (std::uint32_t pixel = 0; pixel < now.size(); ++pixel)
            if (now[pixel] != next[pixel]) steps_[frame].push_back({pixel, next[pixel]});
        steps_[frame].shrink_to_fit();
    }
    image_ = std::move(frames.front());
}

const Image& TerrainView::Ground::turned_to(std::size_t frame) {
    for (; frame_ != frame % steps_.size(); frame_ = (frame_ + 1) % steps_.size())
        for (const Change& change : steps_[frame_])
            image_.pixels[change.pixel] = change.colour;
    return image_;
}

TerrainView::Overlay::Overlay(Image painted)
    : parts{visible_parts(painted)}, coverage{coverage_of(painted, parts.empty() ? Rect{} : painted.bounds())},
      image{parts.empty() ? Image{} : std::move(painted)} {}

void TerrainView::make_room() {
    while (slots_.size() > capacity_) {
        const auto oldest = std::ranges::min_element(slots_, {}, &Slot::last_frame);
        if (oldest->last_frame == frame_) return;
        slots_.erase(oldest);
    }
}

} // namespace two_swords
