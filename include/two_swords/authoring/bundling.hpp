// Putting levels into a pack, for `level pack` and for the editor.
#pragma once

#include <two_swords/authoring/checker.hpp>
#include <two_swords/content/pack.hpp>

namespace two_swords {

// Checks a level and, if it passes, adds it with the files that it uses. A pack with no author takes the level's.
// Throws FileError if the level's file cannot be read.
LevelCheck add_to_pack(Pack& pack, LevelSource source, const Folders& folders,
                       const ImageSizer& size_image = size_from_header, KnownFlags* known = nullptr);

} // namespace two_swords
