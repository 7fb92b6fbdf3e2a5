// The two places where the game's files are: the player's own folder, and where the game is installed. Both hold
// assets/ and levels/, and the player's is looked in first.
#pragma once

#include <filesystem>

namespace two_swords {

struct Folders {
    std::filesystem::path data;
    std::filesystem::path installed;

    // For example find("assets/rules.xml"). If neither has it, the installed path, for the error to name.
    std::filesystem::path find(const std::filesystem::path& relative) const {
        std::error_code ignored;
        return !data.empty() && std::filesystem::exists(data / relative, ignored) ? data / relative
                                                                                  : installed / relative;
    }
};

} // namespace two_swords
