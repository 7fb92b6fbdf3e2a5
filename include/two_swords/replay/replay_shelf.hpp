// The player's replays/ folder. Automatic recordings are named auto-NUMBER.replay, and only those are ever pruned: a
// file of any other name is one that the player keeps. Two windows may share it. Whatever changes the folder throws
// FileError if it cannot.
#pragma once

#include <two_swords/content/file_watch.hpp>
#include <two_swords/replay/replay_file.hpp>

#include <vector>

namespace two_swords {

// For automatic recordings. A replay holds its level's pictures, so a few can be larger than a hundred others.
struct ShelfRoom {
    std::size_t replays = 100;
    std::uintmax_t bytes = std::uintmax_t{64} << 20U;
};

struct ShelvedReplay {
    std::filesystem::path file;
    bool kept = false;
    ReplaySummary summary;
    std::string error; // Why it cannot be watched. Empty if it can.
    FileStamp stamp;   // As it was listed.
};

// Newest first, and then the damaged ones.
std::vector<ShelvedReplay> list_replays(const Folders& folders);

// Saves an automatic recording, and then removes the oldest that there is no room for, but never that one. Returns its
// file.
std::filesystem::path shelve_replay(const Recording& recording, const Folders& folders, ShelfRoom room = {});

// Copies a replay from elsewhere among the kept ones, unless it is there already. One that cannot be read is refused.
void add_to_shelf(const std::filesystem::path& file, const Folders& folders);

// Both refuse if the file is no longer the one that was listed.
void keep_replay(ShelvedReplay& replay); // Renames it after its arena.
void delete_replay(const ShelvedReplay& replay);

} // namespace two_swords
