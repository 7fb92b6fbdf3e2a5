// The pieces that a theme's terrain is built from. docs/art.md describes each for artists.
#pragma once

#include <two_swords/gfx/sprites.hpp>
#include <two_swords/view/terrain_painter.hpp>

namespace two_swords {

// A set of corner tiles has a column for each choice of the four cells that meet at a corner, and a row per variant.
constexpr int corner_choices = 16;

// A repeating texture, the corner tiles that it shows through, and those drawn over it.
struct SurfaceArt {
    Sprite fill;
    Sprite shape;
    Sprite edge;
};

struct WallArt {
    SurfaceArt top;
    Sprite face;
    Sprite single; // Stands for a wall cell that has no wall beside it.
    Sprite small;  // Stands on one cell.
    Sprite large;  // Stands on four.
    Sprite deep;   // Stands on four that have wall all around.
};

struct BridgeArt {
    Sprite east;
    Sprite north;
    Sprite rail_north;
    Sprite rail_south;
    Sprite rail_side;
    Sprite post;
    Sprite pier;
};

struct TubeArt {
    Sprite east;
    Sprite north;
    Sprite joint;
    Sprite vent;
    EnumArray<Direction, Sprite> end;
    EnumArray<Direction, Sprite> tunnel; // An end in the side of a plateau.
};

struct TerrainArt {
    Sprite floor;
    Sprite floor_decal;
    SurfaceArt path;
    SurfaceArt water;
    SurfaceArt deep;
    Sprite water_decal;
    Sprite shadow;
    SurfaceArt plateau;
    SurfaceArt plateau_path;
    Sprite plateau_face;
    Sprite plateau_decal;
    WallArt wall;
    EnumArray<Direction, Sprite> stairs;
    Sprite steps_north;
    Sprite steps_east;
    BridgeArt bridge;
    TubeArt tube;
    SpriteLibrary library; // It holds the sheet.
};

} // namespace two_swords
