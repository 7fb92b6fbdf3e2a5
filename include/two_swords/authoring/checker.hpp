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

// Among the floors of one folder or pack, the names of the files that set each flag.
struct FlagFiles {
    std::map<std::string, std::set<std::filesystem::path>> setters;
    std::vector<std::filesystem::path> order; // In which they are climbed. Empty for a folder.
};
FlagFiles flags_set_in(const std::vector<LevelSource>& levels, const Folders& folders, bool are_in_order);

// Those that the other floors of its folder or pack set.
std::set<std::string> flags_set_beside(const LevelSource& source, const Folders& folders);

struct KnownFlags {
    std::map<std::filesystem::path, FlagFiles> by_place; // Of each folder or pack that has been looked through.
    std::optional<FlagFiles> of_new_pack;                // If given, a floor has these for neighbours, wherever it is.
};

// Never throws for a bad file. Its time goes by the number of cells. Whoever checks many floors gives each the same
// `known`, so that their neighbours are read only once.
LevelCheck check_level(const LevelSource& source, const Folders& folders,
                       const ImageSizer& size_image = size_from_header, KnownFlags* known = nullptr);

} // namespace two_swords
