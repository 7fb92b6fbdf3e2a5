#include "lens.hpp"

#include <two_swords/view/isometric.hpp>
#include <two_swords/view/terrain_painter.hpp>

namespace two_swords {
namespace {

constexpr Fixed longest_glide = 24_px;
constexpr int sprite_reach = 36; // No standing sprite goes further than this from its origin.

Vec on_whole_pixels(Vec v) {
    return {pixels(v.x.round()), pixels(v.y.round())};
}

// How far up its flight a point on stairs is: its share of the way from the nearest low exit to the nearest high one.
// That meets the ground without a jump whichever side a walker leaves by.
Fixed rise_on_stairs(const Level& level, Vec point) {
    constexpr int longest_flight = 16;
    constexpr Fixed no_exit = pixels(longest_flight * tile_size);
    EnumArray<Plane, Fixed> exits{{{Plane::lower, no_exit}, {Plane::upper, no_exit}}};
    for (Direction way : every<Direction>()) {
        Cell last = cell_of(point);
        for (int steps = 0; steps < longest_flight && level.tile(next_to(last, way)).is_stairs(); ++steps)
            last = next_to(last, way);
        if (const auto beyond = walk_from(level, {last, Plane::lower}, way))
            exits[beyond->plane] =
                std::min(exits[beyond->plane], along(centre_of(last) - point, way) + pixels(tile_size / 2));
    }
    const Fixed both = std::max(exits[Plane::lower] + exits[Plane::upper], 1_px);
    return pixels(scale(pixels(plateau_rise), exits[Plane::lower].raw, both.raw).round());
}

} // namespace

Position position_of(Vec ground, Plane plane) {
    return {ground, plane == Plane::upper ? pixels(plateau_rise) : Fixed{}, {}, plane};
}

Position position_of(const Level& level, const Place& place) {
    if (!place.on_stairs) return position_of(place.at, place.plane);
    return {place.at, rise_on_stairs(level, place.at), {}, Plane::upper};
}

Position Blend::operator()(const Position& from, const Position& to) const {
    const Vec step = to.ground - from.ground;
    if (step == Vec{} || abs(step.x) + abs(step.y) > longest_glide)
        return {on_whole_pixels(to.ground), to.floor, (*this)(from.height, to.height), to.plane};
    const Fixed altitude = (*this)(from.floor + from.height, to.floor + to.height);
    const Fixed floor = to.height == Fixed{} ? altitude : to.floor;
    return {(*this)(from.ground, to.ground), floor, altitude - floor, to.plane};
}

Point Lens::to_canvas(const Position& position) const {
    if (!isometric) {
        const Point offset = (position.flattened() - focus).rounded();
        return area.centre() + Point{offset.x * zoom, offset.y * zoom};
    }
    const int apart = scale(position.floor, Isometric::plane_gap, plateau_rise).round();
    return Isometric{area, focus}.to_canvas(position.ground, Plane::lower) - Point{0, apart + position.height.round()};
}

Rect Lens::map_area() const {
    const Point map_corner = area.centre() + (Vec{} - focus).rounded();
    return area.moved(Point{} - map_corner);
}

Box Lens::surroundings() const {
    if (isometric) return Isometric{area, focus}.surroundings();
    const Vec half{pixels(area.w / zoom / 2), pixels(area.h / zoom / 2)};
    return Box{focus - half, focus + half + Vec{{}, pixels(plateau_rise)}}.grown(pixels(sprite_reach));
}

} // namespace two_swords
