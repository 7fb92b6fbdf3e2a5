// Looking through a folder for levels, which the lists of arenas and of towers both do.
#pragma once

#include <filesystem>
#include <vector>

namespace two_swords {

// The maps and packs in that folder of `home`, by name. None if `home` is empty.
std::vector<std::filesystem::path> level_files_in(const std::filesystem::path& home,
                                                  const std::filesystem::path& folder);

} // namespace two_swords
