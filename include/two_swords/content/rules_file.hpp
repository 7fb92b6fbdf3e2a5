// Reads the shipped assets/rules.xml, which must hold everything, and a player's own rules, which lie over it. Whatever
// theirs leaves out is as shipped, so a file written for one release still opens when the next has more in it.
#pragma once

#include <two_swords/platform/folders.hpp>
#include <two_swords/world/tuning.hpp>

#include <filesystem>
#include <string_view>

namespace two_swords {

// All of these throw FileError at the first value that is missing, unknown or out of range.
Tuning load_rules(const std::filesystem::path& shipped);
Tuning load_rules(const std::filesystem::path& own, const std::filesystem::path& shipped);
// The data folder's, if it has any, over the installed ones.
Tuning load_rules_in(const Folders& folders);

// As load_rules(), from the bytes of the first file.
Tuning parse_rules(std::string_view bytes, const std::filesystem::path& shipped);
Tuning parse_rules(std::string_view bytes, const std::filesystem::path& own, const std::filesystem::path& shipped);

} // namespace two_swords
