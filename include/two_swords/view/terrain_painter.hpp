// Paints a level's terrain in its theme, into pictures in memory. Each cell is drawn from what its neighbours are, so
// any area can be painted alone and will match the areas beside it. Areas are in the level's pixels, and may reach
// beyond its edge, where everything is wall. Scenery is not terrain: it is drawn with the sprites.
#pragma once

#include <two_swords/gfx/image.hpp>
#include <two_swords/platform/folders.hpp>
#include <two_swords/view/tile_painter.hpp>
#include <two_swords/world/level.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace two_swords {

// How much higher than the ground the upper plane is drawn, in pixels.
constexpr int plateau_rise = 12;

// How many cells beyond an area can change how it is painted.
constexpr int terrain_reach = 12;

// A theme's sheet, assets/sprites/THEME_terrain. Loading throws FileError if a piece is missing or misshapen.
struct TerrainArt;
std::shared_ptr<const TerrainArt> load_terrain_art(const Folders& folders, Theme theme, const Skin& skin = {});

// A frame is drawn in this order: below, lower-plane sprites, above, upper-plane sprites, top.
struct TerrainLayers {
    std::vector<Image> below; // Opaque. One for each phase of the water, or only one if there is none.
    Image above;              // Bridges, the roofs of tubes, and what overhangs the ground behind a wall or plateau.
    Image top;                // What overhangs a plateau behind a wall on it. Has no pixels if there is no such wall.
    Ticks good_until = TilePainter::never; // When one of the author's own tiles moves to its next frame.
};

// What draws the author's own tiles over the theme's, if the level has any. It must not outlive the level's art.
std::optional<TilePainter> own_tiles_of(const Level& level, const Folders& folders);

TerrainLayers paint_terrain(const Level& level, const TerrainArt& art, Rect area,
                            const std::optional<TilePainter>& own_tiles = {}, Ticks tick = 0);

// The same with only the water's first phase.
TerrainLayers paint_still_terrain(const Level& level, const TerrainArt& art, Rect area,
                                  const std::optional<TilePainter>& own_tiles);

constexpr Rect pixel_bounds(const Level& level) {
    return {0, 0, level.width * tile_size, level.height * tile_size};
}

// The part of a tube's south side that hides the legs of whoever is inside, or nothing if the cell has none. It is in
// the layer below, since it must not hide the head of whoever stands in front.
std::optional<Rect> tube_side(const Level& level, Cell cell);

// Whether the cell is just in front of a wall, cliff or tube so thin that tall headgear reaches what is in the layer
// above. Whoever stands there should be drawn again after that layer, from the cell's top edge upward.
bool before_thin_face(const Level& level, Cell cell);

} // namespace two_swords
