#include "viewport.hpp"

#include <two_swords/view/terrain_painter.hpp>

namespace two_swords::editor {
namespace {

constexpr int least_cell_size = 4;
constexpr int most_cell_size = 32;

constexpr int divided_down(int value, int by) {
    return (value >= 0 ? value : value - by + 1) / by;
}

} // namespace

Rect Viewport::cells_seen() const {
    const Cell first = cell_at(map_area.corner(), Plane::lower);
    return {first.x, first.y, map_area.w / cell_size_ + 2, map_area.h / cell_size_ + 2};
}

Rect Viewport::seen() const {
    const Rect cells = cells_seen();
    return {cells.x * tile_size, cells.y * tile_size, cells.w * tile_size, cells.h * tile_size};
}

Vec Viewport::focus() const {
    return {pixels((map_area.w / 2 - scroll_.x) * tile_size / cell_size_),
            pixels((map_area.h / 2 - scroll_.y) * tile_size / cell_size_)};
}

Rect Viewport::on_canvas(Rect cells, Plane plane) const {
    return Rect{cells.x * cell_size_, cells.y * cell_size_ - rise_of(plane), cells.w * cell_size_, cells.h * cell_size_}
        .moved(map_area.corner() + scroll_);
}

Cell Viewport::cell_at(Point at, Plane plane) const {
    const Point on_map = at - map_area.corner() - scroll_;
    return {divided_down(on_map.x, cell_size_), divided_down(on_map.y + rise_of(plane), cell_size_)};
}

// The isometric picture is turned an eighth, and twice as wide as it is high.
void Viewport::pan(Point by) {
    if (look == Look::isometric) by = {scaled(2 * (by.x + 2 * by.y)) / 3, scaled(2 * (2 * by.y - by.x)) / 3};
    scroll_ = scroll_ + by;
}

bool Viewport::can_zoom(int step) const {
    return look != Look::isometric && (step > 0 ? cell_size_ < most_cell_size : cell_size_ > least_cell_size);
}

void Viewport::zoom(int step, Point about) {
    if (step == 0 || !can_zoom(step)) return;
    const int size = step > 0 ? cell_size_ * 2 : cell_size_ / 2;
    const Point still = about - map_area.corner();
    scroll_ = still - Point{(still.x - scroll_.x) * size / cell_size_, (still.y - scroll_.y) * size / cell_size_};
    cell_size_ = size;
}

// The walls around a map may stick out a little.
void Viewport::fit(Rect cells) {
    const bool fits_whole = (cells.w - 1) * tile_size <= map_area.w && (cells.h - 1) * tile_size <= map_area.h;
    cell_size_ = fits_whole ? tile_size : tile_size / 2;
    scroll_ = {(map_area.w - cells.w * cell_size_) / 2, (map_area.h - cells.h * cell_size_) / 2};
}

void Viewport::centre_on(Cell cell) {
    scroll_ = scroll_ + map_area.centre() - on_canvas(Spot{cell}).centre();
}

void Viewport::bring_into_view(Cell cell) {
    const Rect place = on_canvas(Spot{cell}).grown(2);
    scroll_.x += std::max(map_area.x - place.x, 0) + std::min(map_area.right() - place.right(), 0);
    scroll_.y += std::max(map_area.y - place.y, 0) + std::min(map_area.bottom() - place.bottom(), 0);
}

void Viewport::keep_near(Rect cells) {
    scroll_ = {std::clamp(scroll_.x, map_area.w / 2 - cells.w * cell_size_, map_area.w / 2),
               std::clamp(scroll_.y, map_area.h / 2 - cells.h * cell_size_, map_area.h / 2)};
}

int Viewport::rise_of(Plane plane) const {
    return plane == Plane::upper && look == Look::art ? scaled(plateau_rise) : 0;
}

} // namespace two_swords::editor
