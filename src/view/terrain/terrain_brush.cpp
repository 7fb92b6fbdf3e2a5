#include "terrain_brush.hpp"

#include <two_swords/core/random.hpp>

namespace two_swords {
namespace {

constexpr Point half_tile{tile_size / 2, tile_size / 2};

// Variants follow one another along any edge, so that an outline can wander from one tile into the next.
Rect corner_tile_in(const Sprite& tiles, int phase, Cell corner, int choice, int height) {
    const int variant = wrapped(corner.x + corner.y, tiles.first.h / height);
    return Rect{choice * tile_size, variant * height, tile_size, height}.moved(
        tiles.frame(phase % tiles.frames).corner());
}

} // namespace

int cell_dice(Cell cell, int salt, int count) {
    const std::uint64_t place =
        std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32U | static_cast<std::uint32_t>(cell.y);
    return static_cast<int>(mix(mix(place) + salt) % count);
}

bool surrounded(const Level& level, Cell cell, TileTest test) {
    for (int y = -1; y <= 1; ++y)
        for (int x = -1; x <= 1; ++x)
            if (!test(level.tile({cell.x + x, cell.y + y}))) return false;
    return true;
}

void TerrainBrush::stamp(const Sprite& sprite, Point at, int frame) const {
    blit(image, at - sprite.origin - area.corner(), sprite.sheet->image(), sprite.frame(frame));
}

void TerrainBrush::stamp_any(const Sprite& sprite, Cell cell, Point shift) const {
    stamp(sprite, corner_of(cell) + shift, cell_dice(cell, 0, sprite.frames));
}

void TerrainBrush::cover(const Sprite& texture) const {
    const Rect from = texture.first;
    for (int y = -wrapped(area.y, from.h); y < area.h; y += from.h)
        for (int x = -wrapped(area.x, from.w); x < area.w; x += from.w)
            blit(image, {x, y}, texture.sheet->image(), from);
}

void TerrainBrush::corner_tile(const Sprite& tiles, Cell corner, int choice, Point shift, int height) const {
    blit(image, corner_of(corner) - half_tile + shift - area.corner(), tiles.sheet->image(),
         corner_tile_in(tiles, phase, corner, choice, height));
}

void TerrainBrush::face_tile(const Sprite& tiles, Cell corner, int choice, int rise) const {
    corner_tile(tiles, corner, choice, {0, -rise}, tile_size + plateau_rise);
}

void TerrainBrush::surface_tile(const SurfaceArt& surface, Cell corner, int choice, int rise) const {
    const Point at = corner_of(corner) - half_tile - Point{0, rise};
    const Rect shown = intersection({at.x, at.y, tile_size, tile_size}, area);
    if (shown.empty()) return;
    const Point to_shape = corner_tile_in(surface.shape, phase, corner, choice, tile_size).corner() - at;
    const ImageView sheet = surface.fill.sheet->image();
    const ImageView shapes = surface.shape.sheet->image();
    const Rect fill = surface.fill.frame(phase % surface.fill.frames);
    for (int y = shown.y; y < shown.bottom(); ++y) {
        const int row = fill.y + wrapped(y + rise, fill.h);
        for (int x = shown.x, column = wrapped(x, fill.w); x < shown.right(); ++x, ++column) {
            if (column == fill.w) column = 0;
            if (alpha_of(shapes.at(x + to_shape.x, y + to_shape.y)) == 0) continue;
            Colour& pixel = image.at(x - area.x, y - area.y);
            pixel = blend(pixel, sheet.at(fill.x + column, row));
        }
    }
    if (choice != corner_choices - 1) corner_tile(surface.edge, corner, choice, {0, -rise});
}

} // namespace two_swords
