// Pictures of tiles and objects, for the palette and for the map.
#pragma once

#include "map/preview.hpp"
#include "swatches.hpp"

#include <two_swords/gfx/gfx.hpp>
#include <two_swords/view/stamps.hpp>

namespace two_swords::editor {

// Objects are drawn from what the draft says, not from the level, so that one with a mistake in it still shows.
Stamp stamp_for(const DraftObject& object, const Level& level);

Participant participant_in_spawn(const DraftObject& spawn);

constexpr std::string_view icon_of(Severity severity) {
    return severity == Severity::error ? "editor/error" : "ui/icon_warning";
}

// `cell_size` is how large 16 pixels of it come out.
void draw_zoomed(Gfx& gfx, const Sprite& sprite, Point at, int cell_size, int frame = 0, const Paint& paint = {});

// Pictures of single tiles: the flat squares of the shipped tileset for a plan, and for the palette each as it will be
// drawn, in the level's theme or from the author's tileset.
class TileSquares {
public:
    TileSquares(Gfx& gfx, const Preview& preview)
        : gfx_{gfx}, preview_{preview}, tileset_{load_image(gfx.folders().installed / "levels/two-swords.png")} {}

    void draw(const Draft& draft, TileType type, Rect to, const Paint& paint = {});
    void draw(TileNumber own, Rect to, const Paint& paint = {});
    // No larger than the area, and in the middle of it.
    void draw(const Swatch& swatch, Rect area);

private:
    const Image& in_theme(TileType type);

    Gfx& gfx_;
    const Preview& preview_;
    Image tileset_;
    std::pair<Theme, Skin> theme_;
    std::map<TileType, Image> themed_;
    std::optional<int> tilesets_revision_;
    TileMap tilesets_;
    std::optional<TilePainter> painter_;
    std::map<std::uint32_t, Image> own_;
};

} // namespace two_swords::editor
