// The arenas there are to play: the maps and packs in the player's levels/ folder and in the installed one.
#pragma once

#include <two_swords/codec/image_size.hpp>
#include <two_swords/platform/folders.hpp>
#include <two_swords/tiled/level_source.hpp>
#include <two_swords/world/level.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace two_swords {

struct CatalogueEntry {
    std::string stem; // What the command line calls it.
    std::string name;
    std::string author;
    std::string description;
    std::string pack; // The name of the pack that it is in, if any.
    int width = 0;
    int height = 0;
    int heroes = 2; // How many it has spawns for.
    bool has_spring = false;
    std::shared_ptr<const Mod> mod;
    std::string changes; // To the rules, in words. Empty if it has none.
    std::string error;   // Why it cannot be played, with file and line. Empty if it can.
    LevelSource source;  // For load_level().

    bool playable() const { return error.empty(); }
};

bool has_map_extension(const std::filesystem::path& file);

// The maps and packs in that folder of `home`, by name, without hidden files and backups. None if `home` is empty.
std::vector<std::filesystem::path> level_files_in(const std::filesystem::path& home,
                                                  const std::filesystem::path& folder = {});

// `glade` first and the rest by name, with a pack's levels together and in their order. A playable level of the
// player's replaces an installed one with the same file name. Never throws for a bad file.
std::vector<CatalogueEntry> list_arenas(const Folders& folders, const ImageSizer& size_image = size_from_header);

// What a LEVEL argument means: a path, a stem or a name, or if empty the first arena listed. The path of a pack means
// its first level. Throws FileError if there is no such level.
LevelSource find_level(std::string_view argument, const Folders& folders);

} // namespace two_swords
