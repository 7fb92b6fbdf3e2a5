// The pictures of an author's own bushes, rocks, grass and torches. Unlike their other tiles these come and go during
// a round, so each is cut out to be drawn as a sprite.
#pragma once

#include <two_swords/view/tile_painter.hpp>

#include <map>
#include <memory>

namespace two_swords {

struct SceneryPicture {
    std::shared_ptr<const Image> image; // Shared by the spots that have the same tile.
    Point origin;                       // The pixel that lands on the centre of the cell, as the game raises it.
};

// A spot that is left out has the theme's scenery.
std::map<Spot, SceneryPicture> own_scenery_of(const Level& level);

} // namespace two_swords
