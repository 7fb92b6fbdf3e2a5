// Pictures of tiles and objects, for the palette and for the map.
#pragma once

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

// The flat squares of the shipped tileset.
class TileSquares {
public:
    explicit TileSquares(Gfx& gfx)
        : gfx_{gfx}, tileset_{load_image(gfx.folders().installed / "levels/two-swords.png")} {}

    void draw(const Draft& draft, TileType type, Rect to, const Paint& paint = {});
    // No larger than the area, and in the middle of it.
    void draw(const Draft& draft, const Swatch& swatch, const Level& level, Rect area);

private:
    Gfx& gfx_;
    Image tileset_;
};

} // namespace two_swords::editor
