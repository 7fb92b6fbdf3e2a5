// Between what an author calls a level or a pack, and the name of its file.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace two_swords {

// "Tom's Old Mill!" becomes "toms-old-mill". It is empty if the title has no letter or digit.
std::string stem_for(std::string_view title);

// "old_mill.tmx" becomes "Old Mill".
std::string title_from_stem(const std::filesystem::path& file);

// From the root, and without any "..". Links are not followed, and the file need not be there.
std::filesystem::path full_path_of(const std::filesystem::path& file);

// Where a path that someone has typed leads from `folder`. As in a shell, "~/" is their home.
std::filesystem::path typed_path(const std::string& typed, const std::filesystem::path& folder);

// By their spelling alone. A folder is within itself.
bool is_within(const std::filesystem::path& file, const std::filesystem::path& folder);

} // namespace two_swords
