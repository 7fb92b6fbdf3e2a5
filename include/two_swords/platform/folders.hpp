// The two places where the game's files are: the player's own folder, and where the game is installed. Both hold
// assets/ and levels/, and the player's is looked in first.
#pragma once

#include <filesystem>
#include <memory>

namespace two_swords {

class RefusedOverrides;

struct Folders {
    std::filesystem::path data;
    std::filesystem::path installed;
    std::shared_ptr<RefusedOverrides> refused; // Null unless there is a window to show notices in.

    // Whether the data folder has anything at that path, even a link that leads nowhere.
    bool overrides(const std::filesystem::path& relative) const {
        std::error_code ignored;
        return !data.empty() && exists(std::filesystem::symlink_status(data / relative, ignored));
    }

    // For example find("assets/rules.xml"). If neither has it, the installed path, for the error to name.
    std::filesystem::path find(const std::filesystem::path& relative) const {
        return (overrides(relative) ? data : installed) / relative;
    }

    Folders installed_only() const { return {.installed = installed}; }
};

} // namespace two_swords
