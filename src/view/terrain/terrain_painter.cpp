// Everything raised is painted onto one clear picture. The parts of it that a lower-plane actor could be behind then
// move to the layer above, and the rest is laid over the ground.
#include "terrain_brush.hpp"

#include <utility>

namespace two_swords {
namespace {

// How far a tree, and a tube, may bulge to either side of its cell.
constexpr int wall_bulge = 6;
constexpr int tube_bulge = 3;

constexpr bool has_water(const Tile& tile) {
    return tile.terrain[Plane::lower] == Terrain::water;
}
constexpr bool has_upper_water(const Tile& tile) {
    return tile.terrain[Plane::upper] == Terrain::water;
}

bool any_tile_near(const Level& level, Rect area, int margin, TileTest test) {
    bool found = false;
    for_each_square(area.grown(margin), tile_size, [&](Cell cell) { found = found || test(level.tile(cell)); });
    return found;
}

void lay_over(Image& target, const Image& source) {
    blit(target, {}, source, source.bounds());
}

void move_pixels(const TerrainBrush& from, Image& to, Rect part) {
    const Rect shown = intersection(part, from.area).moved(Point{} - from.area.corner());
    for (int y = shown.y; y < shown.bottom(); ++y)
        for (int x = shown.x; x < shown.right(); ++x)
            to.at(x, y) = blend(to.at(x, y), std::exchange(from.image.at(x, y), 0));
}

// The strip behind a raised cell, which its top overhangs, or nothing if nobody could stand there.
Rect strip_behind(const Level& level, Cell cell, Plane plane) {
    const auto open = [&](Cell behind) {
        return !level.tile(behind).is_barrier(plane) && !level.tile(behind).is_stairs();
    };
    const Cell behind = next_to(cell, Direction::up);
    if (!open(behind)) return {};
    const int west = open(next_to(behind, Direction::left)) ? wall_bulge : 0;
    const int east = open(next_to(behind, Direction::right)) ? wall_bulge : 0;
    return Rect{-west, -rise_of(plane), west + tile_size + east, tile_size}.moved(corner_of(behind));
}

Rect tube_roof(const Level& level, Cell cell) {
    const Tile& tile = level.tile(cell);
    const int west = tile.tube_walls.has(Direction::left) ? tube_bulge : 0;
    const int east = tile.tube_walls.has(Direction::right) ? tube_bulge : 0;
    return Rect{-west, -plateau_rise, west + tile_size + east, tile_size}.moved(corner_of(cell));
}

// One cell wide and running east, with a wall to its south whose top would hide it altogether.
bool is_hidden_corridor(const Level& level, Cell cell) {
    const auto beside = [&](Direction way) -> const Tile& { return level.tile(next_to(cell, way)); };
    return !is_raised_tile(level.tile(cell)) && !level.tile(cell).is_tube() && is_wall_tile(beside(Direction::down)) &&
           is_raised_tile(beside(Direction::up)) && !is_raised_tile(beside(Direction::left)) &&
           !is_raised_tile(beside(Direction::right));
}

void thin_out(Image& image, Rect part) {
    for_each_cell(intersection(part, image.bounds()), [&](Cell at) {
        Colour& pixel = image.at(at.x, at.y);
        pixel = with_alpha(pixel, alpha_of(pixel) / 3);
    });
}

void paint_raised(const TerrainBrush& brush, Image& above) {
    brush.for_corners(brush.where(is_plateau_tile), [&](Cell corner, int choice) {
        brush.face_tile(brush.art.plateau_face, corner, choice, plateau_rise);
    });
    paint_wall_faces(brush, Plane::lower);
    paint_open_tubes(brush);
    paint_wall_tops(brush, Plane::lower);
    paint_plateau_tops(brush);
    paint_tunnels(brush);
    paint_stairs(brush);
    brush.for_cells([&](Cell cell) {
        const Tile& tile = brush.level.tile(cell);
        if (is_raised_tile(tile)) move_pixels(brush, above, strip_behind(brush.level, cell, Plane::lower));
        if (tile.is_tube()) move_pixels(brush, above, tube_roof(brush.level, cell));
    });
    brush.for_cells([&](Cell cell) {
        if (is_hidden_corridor(brush.level, cell))
            thin_out(above, Rect{0, 0, tile_size, tile_size}.moved(corner_of(cell) - brush.area.corner()));
    });
}

// They also cover whatever is in the layer above, so they go there wherever it has something.
void paint_upper_walls(const TerrainBrush& raised, TerrainLayers& layers) {
    Image walls{raised.area.w, raised.area.h};
    const TerrainBrush brush{raised.level, raised.art, raised.area, walls};
    paint_wall_faces(brush, Plane::upper);
    paint_wall_tops(brush, Plane::upper);
    layers.top = Image{walls.width, walls.height};
    brush.for_cells(is_upper_wall_tile,
                    [&](Cell cell) { move_pixels(brush, layers.top, strip_behind(brush.level, cell, Plane::upper)); });
    for (std::size_t i = 0; i < walls.pixels.size(); ++i) {
        Colour& pixel = alpha_of(layers.above.pixels[i]) != 0 ? layers.above.pixels[i] : raised.image.pixels[i];
        pixel = blend(pixel, walls.pixels[i]);
    }
}

// Multiplies by the tint, as strongly as its alpha says.
void tint_terrain(Image& image, Colour tint) {
    const Colour light = blend(white, tint);
    for (Colour& pixel : image.pixels) {
        const auto channel = [&](auto of) { return Colour{of(pixel)} * of(light) / 255; };
        pixel = with_alpha(channel(red_of) << 16U | channel(green_of) << 8U | channel(blue_of), alpha_of(pixel));
    }
}

TerrainLayers paint_theme(const Level& level, const TerrainArt& art, Rect area, int phases) {
    const auto near = [&](TileTest test) { return any_tile_near(level, area, TerrainBrush::overhang, test); };
    const bool upper_water = near(has_upper_water);
    if (!upper_water && !any_tile_near(level, area, tile_size / 2, has_water)) phases = 1;

    TerrainLayers layers;
    layers.below.assign(phases, Image{area.w, area.h, with_alpha(0, 255)});
    Image raised;
    // Backward, so that the layers that do not move are left as in the first phase.
    for (int phase = phases - 1; phase >= 0; --phase) {
        if (raised.pixels.empty() || upper_water) {
            raised = layers.above = Image{area.w, area.h};
            const TerrainBrush brush{level, art, area, raised, phase};
            paint_raised(brush, layers.above);
            paint_bridges({level, art, area, layers.above}, Plane::upper);
            if (near(is_upper_wall_tile)) paint_upper_walls(brush, layers);
        }
        Image& below = layers.below[phase];
        paint_ground({level, art, area, below, phase});
        lay_over(below, raised);
    }
    return layers;
}

// What the theme raises beyond the south edge would otherwise overhang the last row of the author's own tiles.
void bare_own_south_edge(Image& above, const TileArt& art, Rect area) {
    const Rect last_row{0, (art.themed.height - 1) * tile_size, art.themed.width * tile_size, tile_size};
    if (intersection(last_row, area).empty()) return;
    for_each_square(intersection(last_row, area), tile_size, [&](Cell cell) {
        const auto has_tile = [&](const TileLayer& layer) {
            return !layer.at({cell.x + art.map.area.x, cell.y + art.map.area.y}).empty();
        };
        const bool is_own = !art.map.theme_depths.empty() ? art.map.theme_depth_at(cell) == 0
                                                          : std::ranges::any_of(art.map.layers, has_tile);
        if (art.themed.tile(cell).terrain != Tile{}.terrain || !is_own) return;
        const Rect shown = Rect{0, 0, tile_size, tile_size}.moved(corner_of(cell) - area.corner());
        for_each_cell(intersection(shown, above.bounds()), [&](Cell pixel) { above.at(pixel.x, pixel.y) = 0; });
    });
}

void add_own_tiles(TerrainLayers& layers, const TilePainter& tiles, Point corner, Ticks tick) {
    layers.good_until = tiles.draw(layers.above, {corner, Plane::upper, tick});
    for (Image& below : layers.below)
        layers.good_until = std::min(layers.good_until, tiles.draw(below, {corner, Plane::lower, tick}));
}

TerrainLayers paint_layers(const Level& level, const TerrainArt& art, Rect area,
                           const std::optional<TilePainter>& own_tiles, Ticks tick, int phases) {
    TerrainLayers layers = paint_theme(themed_part(level), art, area, phases);
    if (level.art) bare_own_south_edge(layers.above, *level.art, area);
    if (own_tiles) add_own_tiles(layers, *own_tiles, area.corner(), tick);
    if (level.tint) {
        for (Image& below : layers.below)
            tint_terrain(below, *level.tint);
        tint_terrain(layers.above, *level.tint);
        tint_terrain(layers.top, *level.tint);
    }
    return layers;
}

} // namespace

std::optional<TilePainter> own_tiles_of(const Level& level, const Folders& folders) {
    return level.art ? std::optional{TilePainter{level.art->map, &folders}} : std::nullopt;
}

TerrainLayers paint_terrain(const Level& level, const TerrainArt& art, Rect area,
                            const std::optional<TilePainter>& own_tiles, Ticks tick) {
    return paint_layers(level, art, area, own_tiles, tick, art.water.fill.frames);
}

TerrainLayers paint_still_terrain(const Level& level, const TerrainArt& art, Rect area,
                                  const std::optional<TilePainter>& own_tiles) {
    return paint_layers(level, art, area, own_tiles, 0, 1);
}

std::optional<Rect> tube_side(const Level& level, Cell cell) {
    if (!level.tile(cell).tube_walls.has(Direction::down) || is_raised_tile(level.tile(next_to(cell, Direction::down))))
        return std::nullopt;
    return Rect{0, tile_size - plateau_rise, tile_size, plateau_rise}.moved(corner_of(cell));
}

bool before_thin_face(const Level& level, Cell cell) {
    const Cell face = next_to(cell, Direction::up);
    if (level.tile(cell).is_tube() || is_bridge_tile(level.tile(cell))) return false;
    if (level.tile(face).is_tube()) return tube_side(level, face).has_value();
    return is_raised_tile(level.tile(face)) && !strip_behind(level, face, Plane::lower).empty();
}

} // namespace two_swords
