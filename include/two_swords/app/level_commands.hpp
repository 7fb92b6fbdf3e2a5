// The `level` commands. None needs a display. Each tells what is wrong on `err`, and returns the exit status.
#pragma once

#include <two_swords/formats/folders.hpp>

#include <filesystem>
#include <iosfwd>
#include <string>
#include <vector>

namespace two_swords {

int list_levels(const Folders& folders, std::ostream& out, std::ostream& err);

// Never overwrites a file.
int new_level(const Folders& folders, const std::filesystem::path& file, std::ostream& out, std::ostream& err);

// Each of `files` is a map, a pack, or a name from the list.
int check_levels(const Folders& folders, const std::vector<std::string>& files, std::ostream& out, std::ostream& err);

struct RenderRequest {
    std::string file;
    std::string output;
    bool tiles_only = false;
};
int render_level(const Folders& folders, const RenderRequest& request, std::ostream& err);

struct PackRequest {
    std::vector<std::string> files;
    std::string output;
    std::string name;   // If empty, the output's stem.
    std::string author; // If empty, the first that a level names.
};
int pack_levels(const Folders& folders, const PackRequest& request, std::ostream& out, std::ostream& err);

} // namespace two_swords
