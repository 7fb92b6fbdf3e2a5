// The parsers that are fuzzed. Each reads an input and then uses what it accepted, as the game would. All of this runs
// from the top of the source tree, where the shipped files are.
#pragma once

#include <two_swords/core/enums.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace two_swords::fuzz {

enum class Target : std::uint8_t { levels, json, packs, rules, settings, saves, replays, scripts, messages };
constexpr auto enum_names(Target) {
    return name_list("levels", "json", "packs", "rules", "settings", "saves", "replays", "scripts", "messages");
}

// Returns whether the input was accepted without complaint. Any exception is a find: among them std::logic_error, for a
// message that is not one line of plain text, or for something that was saved and did not read back the same.
bool run(Target target, std::string_view input);

// Inputs to start from, all of which are accepted.
std::vector<std::string> seeds_for(Target target);

} // namespace two_swords::fuzz
