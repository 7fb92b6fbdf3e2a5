// The towers there are to climb: the loose floors in levels/tower/, in the order of their file names, and every pack
// whose levels are floors.
#pragma once

#include <two_swords/content/file_watch.hpp>
#include <two_swords/platform/folders.hpp>
#include <two_swords/progress/climb.hpp>
#include <two_swords/tiled/level_source.hpp>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace two_swords {

constexpr std::string_view shipped_tower = "tower";

struct TowerEntry {
    Tower tower;                      // Without floors if there is an error.
    std::vector<LevelSource> sources; // Of its floors.
    std::string error;                // Why it cannot be climbed, with file and line. Empty if it can.

    bool playable() const { return error.empty(); }
};

// In a tower, a floor's place decides its number. Throws FileError if it is bad, or is an arena.
std::shared_ptr<const Level> load_floor(const LevelSource& source, int number, const Folders& folders);

// What each pack was found to be, by its path.
struct KnownPack {
    FileStamp stamp;
    std::optional<TowerEntry> tower; // Nothing for a pack of arenas.
};
using KnownPacks = std::map<std::filesystem::path, KnownPack>;

// The shipped tower first and the rest by name. A loose floor of the player's replaces the installed one with the same
// file name. Never throws for a bad file.
std::vector<TowerEntry> list_towers(const Folders& folders);
// The same, without reading again a pack that is `known` and unchanged. It brings that up to date.
std::vector<TowerEntry> list_towers(const Folders& folders, KnownPacks& known);

// What a PACK argument means: the path of a pack or of one floor, a tower's id or name, or if empty the first tower
// listed. Throws FileError if there is no such tower or it cannot be climbed.
TowerEntry find_tower(std::string_view argument, const Folders& folders);

} // namespace two_swords
