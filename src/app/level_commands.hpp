// The `level` commands. None needs a display. Each tells a level's problems on `err`, and throws FileError
// for a file that stops it altogether.
#pragma once

#include <two_swords/platform/folders.hpp>
#include <two_swords/tiled/level_source.hpp>
#include <two_swords/tiled/problems.hpp>

#include <filesystem>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace two_swords {

void list_levels(const Folders& folders, std::ostream& out);

// Never overwrites a file.
void new_level(const Folders& folders, const std::filesystem::path& file, std::ostream& out);

// Each of `files` is a map, a pack, or a name from the list. Says whether all passed.
bool check_levels(const Folders& folders, const std::vector<std::string>& files, std::ostream& out, std::ostream& err);

struct RenderRequest {
    std::string file;
    std::string output;
    bool tiles_only = false;
};
// Says whether the level was good enough to draw.
bool render_level(const Folders& folders, const RenderRequest& request, std::ostream& err);

struct PackRequest {
    std::vector<std::string> files;
    std::string output;
    std::string name;     // If empty, the output's stem.
    std::string author;   // If empty, the first that a level names.
    bool updates = false; // The output is there already, and keeps what is not replaced or removed.
    std::vector<std::string> removals;
};
void pack_levels(const Folders& folders, const PackRequest& request, std::ostream& out, std::ostream& err);
void list_pack(const Folders& folders, const std::filesystem::path& file, std::ostream& out);
void unpack_levels(const Folders& folders, const std::filesystem::path& file, const std::filesystem::path& folder,
                   std::ostream& out);

struct AnalysisRequest {
    std::string file;
    std::optional<int> rounds;
    std::optional<int> heroes; // If left out, one on every spawn.
    bool json = false;
    std::string heatmap;
};
// `progress` may be null.
void analyse_level(const Folders& folders, const AnalysisRequest& request, std::ostream& out, std::ostream* progress);

// What those commands share.
std::vector<LevelSource> levels_named(const std::string& argument, const Folders& folders);
void print_problems(const std::vector<Problem>& problems, std::ostream& err);
void refuse_to_overwrite_input(const std::filesystem::path& output, const std::filesystem::path& argument,
                               const LevelSource& source, const FileSet& used);

} // namespace two_swords
