// The words of a line of buttons, as a script and a driver both write them.
#pragma once

#include <two_swords/world/command.hpp>

#include <filesystem>
#include <string_view>

namespace two_swords {

// Takes the first word off a trimmed line, and leaves the rest trimmed.
std::string_view take_word(std::string_view& line);

// `right+attack`, or `-` for none. Throws FileError about that line of that file.
Command parse_buttons(std::string_view text, const std::filesystem::path& file, int line);

} // namespace two_swords
