// Unsaved work, kept in recovery/ under the data folder so that a crash or a power cut costs only its last moments.
#pragma once

#include <two_swords/authoring/draft.hpp>

namespace two_swords {

constexpr int recovery_version = 1;

struct Recovery {
    std::filesystem::path kept_in;
    std::filesystem::path file; // The map that it is a newer state of.
    bool was_named = false;     // If not, `file` is only where it would have been offered to be saved.
    std::string text;
};

// A file in recovery/ that is not there yet.
std::filesystem::path unused_recovery_file(const Folders& folders);

// Throws FileError.
void keep_recovery(const Recovery& recovery);

// The newest first. One that is damaged, or from a newer version, is left where it is, and told of in `complaints`.
std::vector<Recovery> find_recoveries(const Folders& folders, std::vector<std::string>& complaints);

} // namespace two_swords
