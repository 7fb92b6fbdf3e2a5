// A level as blocks in isometric projection, with the upper plane floating well above the lower, so that whatever
// lies under bridges and inside plateaus can be seen. The developer view and the editor both use it.
#pragma once

#include <two_swords/gfx/gfx.hpp>
#include <two_swords/world/level.hpp>

namespace two_swords {

struct World;

struct Isometric {
    static constexpr Point diamond{24, 12}; // The size of a cell's top.
    static constexpr int plane_gap = 64;

    Rect area;
    Vec focus; // The point of the lower plane at the middle of the area.

    Point to_canvas(Vec ground, Plane plane) const;

    // Holds all the ground, of both planes, that can show in the area.
    Box surroundings() const;
};

// The terrain of one plane.
void draw_isometric_plane(Gfx& gfx, const Level& level, const Isometric& view, Plane plane,
                          const World* world = nullptr);

// The whole level as its author left it: both planes, with scenery, springs, items and spawns.
void draw_isometric_level(Gfx& gfx, const Level& level, const Isometric& view);

} // namespace two_swords
