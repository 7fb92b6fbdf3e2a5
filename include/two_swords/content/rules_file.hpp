// Reads the shipped assets/rules.xml, which must hold everything, and a player's own rules, which lie over it. Whatever
// theirs leaves out is as it was shipped in the version that it names, so it plays the same in every later release.
#pragma once

#include <two_swords/platform/folders.hpp>
#include <two_swords/world/tuning.hpp>

#include <filesystem>
#include <string_view>

namespace two_swords {

// All of these throw FileError at the first value that is missing, unknown or out of range.
Tuning load_rules(const std::filesystem::path& shipped);
Tuning load_rules(const std::filesystem::path& own, const std::filesystem::path& shipped);

// What the game is played by: the data folder's rules, if it has any that are sound, or else the installed ones.
struct HouseRules {
    Tuning tuning;
    bool are_changed = false; // From those installed.
};
// Throws only if the installed ones are bad. Bad ones of the player's are refused as any override is.
HouseRules load_house_rules(const Folders& folders);

// As load_rules(), from the bytes of the first file.
Tuning parse_rules(std::string_view bytes, const std::filesystem::path& shipped);
Tuning parse_rules(std::string_view bytes, const std::filesystem::path& own, const std::filesystem::path& shipped);

// Nothing if it is no such value as that number may have.
std::optional<int> parse_rule_value(std::string_view text, const NamedNumber& number);
// Such as "a whole number from 0 to 999".
std::string range_in_words(const NamedNumber& number);

} // namespace two_swords
