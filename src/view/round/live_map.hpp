// A plan of the arena, for the quarter of the screen that three watchers leave over. They all see it, so it shows
// nothing that is kept from any of them.
#pragma once

#include "round/scene/scene.hpp"

#include <two_swords/gfx/widgets.hpp>

namespace two_swords {

class LiveMap {
public:
    // The plan is painted again only when the level or the area's size changes.
    void draw(const Ui& ui, const Scene& scene, Rect area);

private:
    std::shared_ptr<const Level> level_;
    Point room_;
    Image plan_;
};

} // namespace two_swords
