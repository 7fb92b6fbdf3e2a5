// A level may have a demonstration: a replay that lies beside it, which the arena screen shows.
#pragma once

#include <filesystem>
#include <string_view>

namespace two_swords {

constexpr std::string_view replay_extension = ".replay";

// NAME.replay, beside NAME.tmx.
inline std::filesystem::path demo_of(std::filesystem::path level_file) {
    return level_file.replace_extension(replay_extension);
}

} // namespace two_swords
