// The part of the map that shows in the editor, and how large.
#pragma once

#include "layout.hpp"

#include <two_swords/world/place.hpp>

namespace two_swords::editor {

// `plan` is one plane in the tileset's flat squares, which hide nothing.
enum class Look : std::uint8_t { art, plan, isometric };
constexpr auto enum_names(Look) {
    return name_list("art", "plan", "isometric");
}

class Viewport {
public:
    Look look = Look::art;
    bool shows_grid = false;

    // The side of a cell on the canvas.
    int cell_size() const { return cell_size_; }

    // Whole cells, which may stick out of map_area; and the same in the level's pixels.
    Rect cells_seen() const;
    Rect seen() const;
    Vec focus() const;

    // The art draws the upper plane higher than the ground, and these allow for it.
    Rect on_canvas(Rect cells, Plane plane = Plane::lower) const;
    Rect on_canvas(Spot spot) const { return on_canvas({spot.cell.x, spot.cell.y, 1, 1}, spot.plane); }
    Cell cell_at(Point at, Plane plane) const;

    void pan(Point by);
    // By a step in or out, keeping that point of the canvas still.
    void zoom(int step, Point about = map_area.centre());
    bool can_zoom(int step) const;
    void fit(Rect cells);
    void centre_on(Cell cell);
    void bring_into_view(Cell cell);
    // Keeps the middle of the view on the map.
    void keep_near(Rect cells);

private:
    int scaled(int length) const { return length * cell_size_ / tile_size; }
    int rise_of(Plane plane) const;

    int cell_size_ = tile_size;
    Point scroll_; // Of the map's top left from map_area's, in the canvas's pixels.
};

} // namespace two_swords::editor
