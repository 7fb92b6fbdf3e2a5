// The map that a new level starts as: small, playable, with one of everything, and laid out for a text editor.
#pragma once

#include <two_swords/platform/folders.hpp>

#include <filesystem>
#include <string>

namespace two_swords {

// The text for that file. It is named after the file, and points to a shipped tileset that Tiled can find from there.
std::string starter_map(const std::filesystem::path& file, const Folders& folders);

} // namespace two_swords
