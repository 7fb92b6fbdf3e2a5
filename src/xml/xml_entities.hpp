#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace two_swords {

// Puts the entities that the file declares in place of their names, keeping every line where it is. Any other & that
// tinyxml2 does not know becomes &amp;, since after an entity it would come out as some other letter. An entity that
// names another file is never fetched. Throws FileError if they come to too much.
std::string with_entities_expanded(std::string_view text, const std::filesystem::path& file);

} // namespace two_swords
