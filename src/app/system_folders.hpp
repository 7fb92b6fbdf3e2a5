// Where this system keeps the game's files and the player's.
#pragma once

#include <filesystem>

namespace two_swords {

// Beside the program in a build folder, and otherwise where it was installed, wherever that tree has been moved to.
std::filesystem::path installed_folder();

// Made if need be. Where it cannot be, the game must still play, so this is then a path that nothing can be saved
// under.
std::filesystem::path default_data_folder();

} // namespace two_swords
