// What a map has to be looked at besides its tiles: a background colour, image layers and text.
#include "terrain_brush.hpp"
#include "tile_frame.hpp"

#include <two_swords/gfx/gfx.hpp>
#include <two_swords/gfx/text.hpp>

#include <numbers>

namespace two_swords {
namespace {

constexpr std::int64_t most_lettered_pixels = std::int64_t{16} << 20U;
constexpr int widest_text_line = 2048;

// The game's nearest to that size, which is in its own pixels.
TextStyle style_for(const Lettering& lettering, double size) {
    const bool is_large = size >= line_height(Face::heading) - 1;
    return {is_large            ? Face::heading
            : lettering.is_bold ? Face::bold
                                : Face::plain,
            with_alpha(lettering.colour, 255), static_cast<Align>(lettering.alignment.x), TextEdge::none,
            std::max(static_cast<int>(std::lround(size / line_height(Face::heading))), 1)};
}

TextStyle style_in(const TileMap& map, const Lettering& lettering) {
    return style_for(lettering, lettering.size * tile_size / map.grid.y);
}

// The first of a row of copies, one of which starts at `start`, that reaches past 0.
int first_copy(int start, int length) {
    return -wrapped(-start, length);
}

// Calls visit(part, depth) for the part of the target that each cell covers.
template <typename Visit>
void for_each_cell_seen(const TileMap& map, Rect target, Point corner, Visit visit) {
    for_each_square(target.moved(Point{} - corner), tile_size, [&](Cell cell) {
        visit(intersection(Rect{cell.x * tile_size, cell.y * tile_size, tile_size, tile_size}.moved(corner), target),
              map.theme_depth_at(cell));
    });
}

} // namespace

std::map<const LoosePicture*, Image> letter_texts(const TileMap& map, const Folders& folders) {
    std::map<const LoosePicture*, Image> texts;
    const auto is_text = [](const LoosePicture& loose) { return std::holds_alternative<Lettering>(loose.content); };
    if (std::ranges::none_of(map.loose, is_text)) return texts;
    Gfx gfx{folders};
    Text text{gfx};
    std::int64_t pixels = 0;
    for (const LoosePicture& loose : map.loose) {
        if (!is_text(loose) || pixels > most_lettered_pixels) continue;
        const auto& lettering = std::get<Lettering>(loose.content);
        const TextStyle style = style_in(map, lettering);
        const int room =
            lettering.wraps ? nearest_pixel(loose.size.x * tile_size / map.grid.x) / style.scale : widest_text_line;
        const auto lines = text.wrap(lettering.words, std::clamp(room, 1, widest_text_line), style.face);
        const Image& picture = texts[&loose] =
            text.picture_of(std::span{lines}.first(std::min<std::size_t>(lines.size(), 100)), style);
        pixels += std::ssize(picture.pixels);
    }
    return texts;
}

void TilePainter::draw_background(Image& target, const Frame& frame) const {
    for_each_cell_seen(*map_, target.bounds(), frame.corner, [&](Rect part, int depth) {
        if (depth == 0) compose(target, part, map_->background.value());
    });
}

void TilePainter::draw_mural(Image& target, Frame& frame, const LoosePicture& loose) const {
    const auto& mural = std::get<Mural>(loose.content);
    const Image& image = images_.at(mural.picture.bytes);
    const Rect place = frame.on_target(
        {}, {{loose.centre.x - loose.size.x / 2, loose.centre.y - loose.size.y / 2}, loose.size}, map_->grid);
    if (image.pixels.empty() || place.empty()) return;
    const TileStamp stamp{&image, image.bounds(), mural.picture.colour_key, {}, loose.style.tint, loose.style.opacity,
                          true};
    const Point first{mural.repeats_x ? first_copy(place.x, place.w) : place.x,
                      mural.repeats_y ? first_copy(place.y, place.h) : place.y};
    const Point end{mural.repeats_x ? target.width : place.right(), mural.repeats_y ? target.height : place.bottom()};
    Image whole{target.width, target.height};
    for (int y = first.y; y < end.y; y += place.h)
        for (int x = first.x; x < end.x; x += place.w)
            frame.stamp(whole, {x, y, place.w, place.h}, stamp);
    for_each_cell_seen(*map_, target.bounds(), frame.corner, [&](Rect part, int depth) {
        if (depth <= loose.depth) blit(target, part.corner(), whole, part);
    });
}

// The game's letters are not Tiled's, so a text is placed in its box as it is aligned, and is not cut off at its edge.
void TilePainter::draw_lettering(Image& target, Frame& frame, const LoosePicture& loose) const {
    const auto found = texts_.find(&loose);
    if (found == texts_.end()) return;
    const Image& image = found->second;
    const auto& lettering = std::get<Lettering>(loose.content);
    const int scale = style_in(*map_, lettering).scale;
    const Offset size{1.0 * image.width * scale * map_->grid.x / tile_size,
                      1.0 * image.height * scale * map_->grid.y / tile_size};
    const Offset upright{(loose.size.x - size.x) * (lettering.alignment.x - 1) / 2,
                         (loose.size.y - size.y) * (lettering.alignment.y - 1) / 2};
    const double angle = loose.rotation * std::numbers::pi / 180;
    const Offset centre{loose.centre.x + upright.x * std::cos(angle) - upright.y * std::sin(angle),
                        loose.centre.y + upright.x * std::sin(angle) + upright.y * std::cos(angle)};
    frame.stamp(target, frame.on_target({}, {{centre.x - size.x / 2, centre.y - size.y / 2}, size}, map_->grid),
                {.image = &image,
                 .part = image.bounds(),
                 .tint = loose.style.tint,
                 .opacity = loose.style.opacity * alpha_of(lettering.colour) / 255,
                 .rotation = loose.rotation});
}

} // namespace two_swords
