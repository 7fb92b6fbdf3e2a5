// The tools that change what cells are. An author says what a cell should be, and these find the layers and the tile
// numbers that make it so, adding a layer or the shipped tileset to the map if need be. Cells outside it are ignored.
#pragma once

#include <two_swords/authoring/symmetry.hpp>

namespace two_swords {

// What one plane of a cell is.
struct Content {
    Terrain ground = Terrain::floor;
    std::optional<TileType> cover; // The scenery or the feature on it.

    static constexpr Content bare(Plane plane) { return {plane == Plane::lower ? Terrain::floor : Terrain::air}; }

    // What the picker takes. Nothing for air.
    std::optional<TileType> topmost() const;
    bool operator==(const Content&) const = default;
};

// What a cell becomes. Scenery keeps the path, bridge or tube under it.
Content painted_over(Content old, TileType type);

Content content_at(const Draft& draft, Spot spot);
void set_content(Draft& draft, Spot spot, Content content);

struct Brush {
    std::optional<TileType> type; // With none it is the eraser, which also takes objects away.
    Plane plane = Plane::lower;
    Symmetry symmetry = Symmetry::off;
    TileNumber own; // One of the author's tiles, to paint in place of the theme's.

    // Bridges are always painted above, and stairs, tubes and lifts below.
    Plane plane_painted() const;
};

void paint_cell(Draft& draft, const Brush& brush, Cell cell);
// With no corners cut, so that a wall has no gaps and a path can be walked.
void paint_line(Draft& draft, const Brush& brush, Cell from, Cell to);
void paint_rectangle(Draft& draft, const Brush& brush, Rect area);
// Every cell that is joined to this one by cells like it.
void paint_fill(Draft& draft, const Brush& brush, Cell start);

// The cells from one corner to the other, both included.
Rect cells_between(Cell a, Cell b);

// The shipped tile of that type, and the layer for a plane's terrain. Each is added if the map lacks it.
TileNumber tile_for(Draft& draft, TileType type);
std::size_t ground_layer_of(Draft& draft, Plane plane);

} // namespace two_swords
