// Several levels in one file, in order, with every file that they use. A pack is a ZIP file, or in its first version
// XML. It is read where it lies: the names in it are only looked up within it, and are never paths on the disk.
#pragma once

#include <two_swords/tiled/level_source.hpp>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace two_swords {

constexpr int pack_version = 2;
constexpr std::string_view pack_index = "pack.xml"; // Its name and author, and the order of its levels.

struct Pack {
    std::string name;
    std::string author;
    std::vector<LevelSource> levels; // Each with its `bytes` and `packed` files.
    SharedFiles files;               // All that it holds, by their paths from its levels. Null in version 1.
};

// By its extension, .pack or .zip, or failing that by how it begins.
bool is_pack(const std::filesystem::path& file);

// Both throw FileError. The levels' own errors show only when they are read. Each is named `file`/NAME.tmx.
Pack load_pack(const std::filesystem::path& file);
Pack parse_pack(std::string_view bytes, const std::filesystem::path& file);

// A folder that a pack was unpacked to, or any other of maps, as it would be read if it were zipped. Its levels are
// only named.
Pack pack_in_folder(const std::filesystem::path& folder);

// The text of its pack.xml.
std::string index_of_pack(const Pack& pack);

// Both throw FileError, about `file`, if the pack would be over a limit or two of its levels have one name. The second
// is version 1, which a replay keeps its level's art in, since there a file may have any path.
std::string zipped_pack(const FileSet& files, const std::filesystem::path& file);
std::string pack_to_text(const Pack& pack, const std::filesystem::path& file);

// Throws FileError if it has no levels, too many, or two with one name.
void check_pack_levels(const Pack& pack, const std::filesystem::path& file);

// The levels of a pack, or else the one map that the file is taken to be.
std::vector<LevelSource> levels_in(const std::filesystem::path& file);

// The pack that a path such as cup.pack/arena.tmx leads into. Empty if it leads into none.
std::filesystem::path pack_around(const std::filesystem::path& level);
// The level of that path, with or without its extension. Throws FileError if the pack has none such.
LevelSource level_in_pack(const std::filesystem::path& level);

} // namespace two_swords
