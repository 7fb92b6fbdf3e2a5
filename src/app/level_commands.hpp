// The `level` commands. None needs a display. Each tells a level's problems on `err`, and throws FileError
// for a file that stops it altogether.
#pragma once

#include <two_swords/platform/folders.hpp>

#include <filesystem>
#include <iosfwd>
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
    std::string name;   // If empty, the output's stem.
    std::string author; // If empty, the first that a level names.
};
void pack_levels(const Folders& folders, const PackRequest& request, std::ostream& out, std::ostream& err);

} // namespace two_swords
