// How a level with tilesets of its author's own is drawn: first the theme paints what is left to it, and then the
// author's tiles go on top.
#pragma once

#include <two_swords/tiled/tmx.hpp>
#include <two_swords/world/level.hpp>

#include <map>

namespace two_swords {

// An author's tile that is a bush, a rock or the like. It is in no layer, since it goes when it is cut.
struct SceneryTile {
    TileNumber tile;
    LayerStyle style;
};

struct TileArt {
    TileMap map; // Visible layers only, less the tiles that the theme draws or covers. Its area is the level.
    std::map<Spot, SceneryTile> scenery;
    Level themed;       // The level, with bare floor and air wherever the author's tiles show the terrain.
    LevelSource source; // The map with every file that it uses, for a replay to carry.
};

// The level whose terrain the theme should paint.
inline const Level& themed_part(const Level& level) {
    return level.art ? level.art->themed : level;
}

} // namespace two_swords
