// `replay --gif`: part of a recording as an animated GIF, with no display.
#pragma once

#include <two_swords/platform/folders.hpp>

#include <filesystem>
#include <iosfwd>
#include <optional>
#include <string>

namespace two_swords {

struct GifRequest {
    std::string output;
    std::optional<std::string> from; // In seconds, as they were typed.
    std::optional<std::string> to;
};

// Throws UsageError for a bad range, and FileError for a bad replay or a file that cannot be written.
void save_replay_as_gif(const std::filesystem::path& replay, const GifRequest& request, const Folders& folders,
                        std::ostream& err);

} // namespace two_swords
