// Where a level is read from: a file, an editor's unsaved text, or a pack. A map names other files (tilesets,
// pictures, templates), and they come from the same place.
#pragma once

#include <two_swords/text/text.hpp>

#include <filesystem>
#include <map>
#include <memory>
#include <string>

namespace two_swords {

using SharedBytes = std::shared_ptr<const std::string>;

// The files that a map uses, by their paths from the map's folder.
using FileSet = std::map<std::string, SharedBytes>;
using SharedFiles = std::shared_ptr<const FileSet>;

inline SharedFiles shared_files(FileSet files) {
    return std::make_shared<const FileSet>(std::move(files));
}

// The key in a FileSet of the file that a path leads to, when it is written in the file with the key `from`.
std::filesystem::path key_reached(const std::filesystem::path& from, std::string_view written);

struct LevelSource {
    std::filesystem::path file;
    SharedBytes bytes;  // The map, if it is not to be read from `file`.
    SharedFiles packed; // If given, the map can use these files and no others of its author's.

    // The map, wherever it is. Throws FileError if its file cannot be read.
    SharedBytes read() const { return bytes ? bytes : std::make_shared<const std::string>(read_file(file)); }

    // Where a file that the map names would be, and what is there. Null if there is nothing.
    std::filesystem::path path_of(const std::filesystem::path& key) const;
    SharedBytes find(const std::filesystem::path& key) const;

    static LevelSource in_memory(std::filesystem::path name, std::string text) {
        return {std::move(name), std::make_shared<const std::string>(std::move(text))};
    }
};

} // namespace two_swords
