// Painting with the tiles of an author's own tilesets. They go in two layers of the editor's on each plane, above all
// the rest: one for those that are typed as terrain, and over that one for scenery and decoration.
#pragma once

#include <two_swords/authoring/draft.hpp>

namespace two_swords {

// In place of whatever it stands for there, if it is typed. With no tile, it takes away what was so painted.
void put_own_tile(Draft& draft, Spot spot, TileNumber tile);

// The topmost of the author's, in any layer of that plane. Empty if there is none.
TileNumber own_tile_at(const Draft& draft, Spot spot);

// The draft with one more tileset: a .tsx or .tsj file, or a picture to be cut into cells. Throws FileError.
Draft with_tileset(const Draft& draft, const std::filesystem::path& tileset, const Folders& folders);

} // namespace two_swords
