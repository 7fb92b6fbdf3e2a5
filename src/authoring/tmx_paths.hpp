#pragma once

#include <two_swords/xml/xml.hpp>

#include <filesystem>

namespace two_swords {

// Makes the paths in a map lead to the same files from another folder, in the game and in Tiled. `installed` is where
// the game's own levels are. All three are whole paths.
void move_paths(XmlElement& map, const std::filesystem::path& from, const std::filesystem::path& to,
                const std::filesystem::path& installed);

} // namespace two_swords
