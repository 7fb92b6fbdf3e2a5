// Finds everything that is wrong with a level: what stops it from being read, and then what would spoil a round on it.
// docs/level-format.md lists the messages.
#pragma once

#include <two_swords/content/level_file.hpp>

#include <map>
#include <set>

namespace two_swords {

struct LevelCheck {
    LevelReading reading;          // The level as far as it could be read, and the files that it uses.
    std::vector<Problem> problems; // The reading's and the checker's, by file and line.

    // Missing routes fail the check, but do not stop a level from loading.
    bool loads() const { return reading.problems.first_error() == nullptr; }
    bool passes() const;

    // Where a problem is in `reading.level`, if it is anywhere on it.
    std::optional<Spot> spot_of(const Problem& problem) const;
};

// For each folder or pack that has been looked through, the names of the files there that set each flag.
using FlagFiles = std::map<std::string, std::set<std::filesystem::path>>;
using KnownFlags = std::map<std::filesystem::path, FlagFiles>;

// Never throws for a bad file. Its time goes by the number of cells. Whoever checks many floors gives each the same
// `known`, so that their neighbours are read only once.
LevelCheck check_level(const LevelSource& source, const Folders& folders,
                       const ImageSizer& size_image = size_from_header, KnownFlags* known = nullptr);

} // namespace two_swords
