// Reads assets/rules.xml, or a player's own version of it.
#pragma once

#include <two_swords/world/tuning.hpp>

#include <filesystem>
#include <string_view>

namespace two_swords {

// Both throw FileError at the first value that is missing, unknown or out of range.
Tuning load_rules(const std::filesystem::path& file);
Tuning parse_rules(std::string_view bytes, const std::filesystem::path& file);

} // namespace two_swords
