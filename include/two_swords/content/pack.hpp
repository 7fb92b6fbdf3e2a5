// Several levels in one file, in order, with every tileset, picture and template that they use. A pack is read where
// it lies: the names in it are only looked up within it, and are never paths on the disk.
#pragma once

#include <two_swords/tiled/level_source.hpp>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace two_swords {

constexpr int pack_version = 1;

struct Pack {
    std::string name;
    std::string author;
    std::vector<LevelSource> levels; // Each with its `bytes` and `packed` files.
};

// By its extension, .pack, or failing that by how it begins.
bool is_pack(const std::filesystem::path& file);

// Both throw FileError. The levels' own errors show only when they are read. Each is named `file`/NAME.tmx.
Pack load_pack(const std::filesystem::path& file);
Pack parse_pack(std::string_view bytes, const std::filesystem::path& file);

// Throws FileError, about `file`, if the pack would be over a limit or two of its levels have one name.
std::string pack_to_text(const Pack& pack, const std::filesystem::path& file);

// The levels of a pack, or else the one map that the file is taken to be.
std::vector<LevelSource> levels_in(const std::filesystem::path& file);

} // namespace two_swords
