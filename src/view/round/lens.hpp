// From a place in the world to a pixel of the canvas. Things and the camera are both kept in fractions of a pixel and
// only their difference is rounded, so a hero whom the camera follows stays on one pixel while the ground scrolls.
#pragma once

#include <two_swords/world/level.hpp>

namespace two_swords {

// Where something is drawn.
struct Position {
    Vec ground;
    Fixed floor;                // How far the ground is raised there: not at all, a whole plane, or partly on stairs.
    Fixed height;               // Above that floor.
    Plane plane = Plane::lower; // Whose sprites it is drawn among. Stairs count as upper.

    Position raised(int by) const { return {ground, floor, height + pixels(by), plane}; }
    Position moved(Vec by) const { return {ground + by, floor, height, plane}; }
    Position grounded() const { return {ground, floor, {}, plane}; }
    Vec flattened() const { return ground - Vec{{}, floor + height}; }
    bool operator==(const Position&) const = default;
};

Position position_of(const Level& level, const Place& place);
Position position_of(Vec ground, Plane plane);

// How far a frame lies between two ticks.
struct Blend {
    static constexpr int whole = 256;
    int part = whole;

    Fixed operator()(Fixed from, Fixed to) const { return from + scale(to - from, part, whole); }
    Vec operator()(Vec from, Vec to) const { return from + scale(to - from, part, whole); }

    // What has jumped is not slid across the gap, and what rests is put on a whole pixel, to scroll with the ground.
    Position operator()(const Position& from, const Position& to) const;
};

struct Lens {
    Rect area;
    Vec focus; // The point of the map at the middle of the area.
    bool isometric = false;
    int zoom = 1; // Only for lines and words over a picture that has been enlarged.

    Point to_canvas(const Position& position) const;

    // The part of the map that the flat view shows, in pixels.
    Rect map_area() const;

    // Holds the ground of everything that can show in the area.
    Box surroundings() const;
};

} // namespace two_swords
