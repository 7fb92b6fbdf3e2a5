// Where this system keeps the game's files and the player's.
#pragma once

#include <filesystem>
#include <string>

namespace two_swords {

// Beside the program in a build folder, and otherwise where it was installed, wherever that tree has been moved to.
std::filesystem::path installed_folder();

// A line to follow an error, or nothing. Windows will start a program from inside a zip, without what lies beside it.
std::string advice_on_missing_files(const std::filesystem::path& installed);

// Made if need be. Where it cannot be, the game must still play, so this is then a path that nothing can be saved
// under.
std::filesystem::path default_data_folder();

} // namespace two_swords
