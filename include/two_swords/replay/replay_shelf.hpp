// The player's replays/ folder. Automatic recordings are named auto-NUMBER.replay, and only those are ever pruned: a
// file of any other name is one that the player keeps. Whatever changes the folder throws FileError if it cannot.
#pragma once

#include <two_swords/replay/replay_file.hpp>

#include <vector>

namespace two_swords {

constexpr std::size_t most_automatic_replays = 100;

struct ShelvedReplay {
    std::filesystem::path file;
    bool kept = false;
    ReplaySummary summary;
    std::string error; // Why it cannot be watched. Empty if it can.
};

// Newest first, and then the damaged ones.
std::vector<ShelvedReplay> list_replays(const Folders& folders);

// Saves an automatic recording, and then removes the oldest beyond `most`. Returns its file.
std::filesystem::path shelve_replay(const Recording& recording, const Folders& folders,
                                    std::size_t most = most_automatic_replays);

// Renames it after its arena.
void keep_replay(ShelvedReplay& replay);

void delete_replay(const ShelvedReplay& replay);

} // namespace two_swords
