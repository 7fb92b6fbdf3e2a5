// Places and shapes. `Vec` and `Box` are the rules' own, in fixed point; `Cell` counts tiles; `Point` and `Rect` are
// whole pixels, for drawing, or else whole cells. In all of them x runs right and y runs down.
#pragma once

#include <two_swords/core/enums.hpp>
#include <two_swords/core/fixed.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace two_swords {

constexpr int tile_size = 16;

enum class Direction : std::uint8_t { up, down, left, right };
constexpr auto enum_names(Direction) {
    return name_list("up", "down", "left", "right");
}

constexpr bool is_horizontal(Direction way) {
    return way == Direction::left || way == Direction::right;
}
constexpr Direction opposite(Direction way) {
    return static_cast<Direction>(index_of(way) ^ 1U);
}
constexpr int step_x(Direction way) {
    return is_horizontal(way) ? (way == Direction::right ? 1 : -1) : 0;
}
constexpr int step_y(Direction way) {
    return is_horizontal(way) ? 0 : (way == Direction::down ? 1 : -1);
}

// Of the two directions at right angles, the one that points right or down.
constexpr Direction across(Direction way) {
    return is_horizontal(way) ? Direction::down : Direction::right;
}

struct Point {
    int x = 0;
    int y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr bool operator==(const Point&) const = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    constexpr int right() const { return x + w; }
    constexpr int bottom() const { return y + h; }
    constexpr Point corner() const { return {x, y}; }
    constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
    constexpr bool empty() const { return w <= 0 || h <= 0; }
    constexpr bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
    constexpr Rect grown(int by) const { return {x - by, y - by, w + 2 * by, h + 2 * by}; }
    constexpr bool operator==(const Rect&) const = default;
};

constexpr Rect intersection(Rect a, Rect b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    return {x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
}

// An empty rectangle adds nothing, wherever it is.
constexpr Rect rect_around(Rect a, Rect b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

struct Vec {
    Fixed x;
    Fixed y;

    constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    constexpr Point rounded() const { return {x.round(), y.round()}; }
    constexpr bool operator==(const Vec&) const = default;
};

constexpr Vec toward(Direction way, Fixed length) {
    return {length * step_x(way), length * step_y(way)};
}
constexpr Vec scale(Vec v, std::int64_t numerator, std::int64_t denominator) {
    return {scale(v.x, numerator, denominator), scale(v.y, numerator, denominator)};
}

// How far `v` goes in a direction; negative if it goes against it.
constexpr Fixed along(Vec v, Direction way) {
    return v.x * step_x(way) + v.y * step_y(way);
}

// The direction that `v` mostly goes in. A diagonal or zero vector has none.
std::optional<Direction> main_direction(Vec v);

Fixed length(Vec v, Fixed height = {});

// A vector turned from `way` toward across(way), by up to 90 degrees either side.
Vec turned(Direction way, int degrees, Fixed length);

struct Cell {
    int x = 0;
    int y = 0;

    constexpr auto operator<=>(const Cell&) const = default;
};

constexpr Cell cell_of(Vec v) {
    return {v.x.floor() >> 4, v.y.floor() >> 4};
}
constexpr Cell next_to(Cell cell, Direction way, int steps = 1) {
    return {cell.x + step_x(way) * steps, cell.y + step_y(way) * steps};
}
constexpr Vec centre_of(Cell cell) {
    return {pixels(cell.x * tile_size + tile_size / 2), pixels(cell.y * tile_size + tile_size / 2)};
}
static_assert(cell_of(centre_of({-3, 5})) == Cell{-3, 5});

// Boxes that only share an edge do not overlap.
struct Box {
    Vec min;
    Vec max;

    constexpr Cell first_cell() const { return cell_of(min); }
    constexpr Cell last_cell() const { return cell_of(max - Vec{{1}, {1}}); }
    constexpr Box grown(Fixed by) const { return {min - Vec{by, by}, max + Vec{by, by}}; }
};

constexpr Box square(Vec centre, Fixed side) {
    return Box{centre, centre}.grown(side / 2);
}
constexpr Box box_of(Cell cell) {
    return square(centre_of(cell), pixels(tile_size));
}
constexpr bool overlap(const Box& a, const Box& b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}
constexpr Box around(const Box& a, const Box& b) {
    return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
            {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}

// Whether `test` holds for any cell that the box overlaps.
template <typename Test>
constexpr bool any_cell(const Box& box, Test test) {
    const Cell first = box.first_cell();
    const Cell last = box.last_cell();
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x)
            if (test(Cell{x, y})) return true;
    return false;
}

template <typename Visit>
constexpr void for_each_cell(const Box& box, Visit visit) {
    any_cell(box, [&](Cell cell) { return visit(cell), false; });
}

// The same two for a rectangle that counts cells, row by row.
template <typename Test>
constexpr bool any_cell(Rect cells, Test test) {
    for (int y = cells.y; y < cells.bottom(); ++y)
        for (int x = cells.x; x < cells.right(); ++x)
            if (test(Cell{x, y})) return true;
    return false;
}

template <typename Visit>
constexpr void for_each_cell(Rect cells, Visit visit) {
    for (int y = cells.y; y < cells.bottom(); ++y)
        for (int x = cells.x; x < cells.right(); ++x)
            visit(Cell{x, y});
}

struct Segment {
    Vec from;
    Vec to;

    constexpr Box bounds() const { return around({from, from}, {to, to}); }
};

bool touches(const Segment& segment, const Box& box);

// Where two segments, each at most a few tiles long, cross or come within `gap` of each other.
// The answer is the same in either order.
std::optional<Vec> meeting_point(const Segment& a, const Segment& b, Fixed gap);

} // namespace two_swords
