// The system's own fonts, for the letters that the game's lack.
#pragma once

#include <filesystem>
#include <vector>

namespace two_swords {

// Those that are installed, in the order in which to try them.
std::vector<std::filesystem::path> system_fonts();

} // namespace two_swords
