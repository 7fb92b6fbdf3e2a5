// Files for tests: the shipped ones, and scratch folders that clean up after themselves.
#pragma once

#include <two_swords/platform/folders.hpp>

#include <filesystem>
#include <string_view>

namespace two_swords {

// Tests run from the top of the source tree, which stands in for the installed game.
inline Folders shipped_folders(const std::filesystem::path& data = {}) {
    return {data, std::filesystem::current_path()};
}

class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }

    // Writes a file, and any folders above it, and returns its path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

} // namespace two_swords
