// Draws tiles as Tiled draws them, for `level render --tiles` and for levels with art of their own.
// Nothing here needs a display.
#pragma once

#include <two_swords/content/tile_art.hpp>
#include <two_swords/gfx/image.hpp>

#include <limits>
#include <map>
#include <optional>

namespace two_swords {

struct TileDrawing {
    Point corner;               // The pixel of the map that is at the target's top left.
    std::optional<Plane> plane; // Only the layers of this plane.
    Ticks tick = 0;             // For animated tiles.
    bool as_level = true;       // In the game's pixels: 16 to a cell, from the level's corner. Otherwise Tiled's own.
};

class TilePainter {
public:
    static constexpr Ticks never = std::numeric_limits<Ticks>::max();

    // Decodes the pictures, once. One that is damaged draws nothing. `map` must outlive the painter. Text is drawn only
    // if there are `folders` to find the fonts in.
    explicit TilePainter(const TileMap& map, const Folders* folders = nullptr);

    // Lays the visible layers over `target`, at a cost that goes by the target's size. Returns the first later tick
    // at which an animated tile would make the picture differ, or `never`.
    Ticks draw(Image& target, const TileDrawing& drawing) const;

    // An author's bush or rock at the game's scale, and where its top left is from the top left of its cell.
    struct Cutout {
        Image image;
        Point offset;
    };
    Cutout cut_out(const SceneryTile& scenery) const;

private:
    struct Frame; // In tile_frame.hpp.
    struct Showing;

    void prepare(const Tileset& tileset, const TilePicture& picture, Point tile);
    void decode(const TilePicture& picture);
    void draw_background(Image& target, const Frame& frame) const;
    void draw_mural(Image& target, Frame& frame, const LoosePicture& loose) const;
    void draw_lettering(Image& target, Frame& frame, const LoosePicture& loose) const;
    Ticks draw_layer(Image& target, Frame& frame, const TileLayer& layer, Ticks tick) const;
    Ticks draw_tile(Image& target, Frame& frame, TileNumber tile, Cell cell, const LayerStyle& style, Ticks tick) const;
    Ticks draw_loose(Image& target, Frame& frame, const LoosePicture& loose, Ticks tick) const;
    Showing showing(Frame& frame, TileNumber tile, const LayerStyle& style, Ticks tick) const;

    const TileMap* map_;
    std::map<SharedBytes, Image> images_;
    std::map<const LoosePicture*, Image> texts_;
    int reach_ = 0; // The furthest that any tile spreads from the bottom left of its cell, in the map's pixels.
};

// The part of a map, in its own pixels, that Tiled's exporter draws.
Rect tiled_canvas(const TileMap& map);

} // namespace two_swords
