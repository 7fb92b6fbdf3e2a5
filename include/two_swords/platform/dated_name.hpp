// Names for the pictures that a player saves, which sort by when they were taken.
#pragma once

#include <filesystem>
#include <string_view>

namespace two_swords {

// Such as 2026-05-01_20-15-00.png, with a number added if the folder has that already.
std::filesystem::path unused_dated_name(const std::filesystem::path& folder, std::string_view extension);

} // namespace two_swords
