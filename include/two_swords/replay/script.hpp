// A script for `simulate`: the buttons that each player holds from a tick on, one change to a line.
#pragma once

#include <two_swords/core/ticks.hpp>
#include <two_swords/world/command.hpp>

#include <filesystem>
#include <string_view>
#include <vector>

namespace two_swords {

struct ScriptLine {
    Ticks tick = 0;
    Participant who = Participant::one;
    Command buttons;

    bool operator==(const ScriptLine&) const = default;
};

// In order of tick.
using Script = std::vector<ScriptLine>;

// Throws FileError at the first bad line, such as one for a hero beyond `heroes`.
Script parse_script(std::string_view bytes, const std::filesystem::path& file, int heroes = most_participants);

// Makes the changes that the script has for that tick.
void follow_script(const Script& script, Ticks tick, Commands& held);

} // namespace two_swords
