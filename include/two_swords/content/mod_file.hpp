// Reads the rules file that a level names. It has the form of any other, and lies over the shipped rules in the same
// way.
#pragma once

#include <two_swords/codec/image_size.hpp>
#include <two_swords/platform/folders.hpp>
#include <two_swords/tiled/level_source.hpp>
#include <two_swords/world/mod.hpp>

#include <functional>

namespace two_swords {

// By its path from the rules file's folder. Null if there is no such file.
using FindModFile = std::function<SharedBytes(const std::filesystem::path& key)>;

// `source` needs no files, since it is given those that are found. Its name is used if the rules have none. Both throw
// FileError.
std::shared_ptr<const Mod> read_mod(ModSource source, const std::filesystem::path& file, const FindModFile& find,
                                    const Folders& folders, const ImageSizer& size_image = size_from_header);
std::shared_ptr<const Mod> read_mod_again(const ModSource& source, const Folders& folders);

// Whether that number of the rules has any effect when one level sets it.
bool counts_in_level(std::string_view rule, bool is_floor);

// Such as "blast damage 20, a new hero". Empty if the rules are not changed.
std::string changes_in_words(const Level& level);

} // namespace two_swords
