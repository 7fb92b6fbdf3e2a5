// Tiled's JSON maps, tilesets and templates say what its XML ones do, under nearly the same names. So they are put into
// XML, with each element on the line that it came from, and there is only one reader.
#pragma once

#include <two_swords/xml/xml.hpp>

namespace two_swords {

// By how it begins.
bool is_json(std::string_view bytes);

// `root_name` is "map", "tileset" or "template". Throws FileError.
XmlFile parse_tiled_json(std::string_view bytes, const std::filesystem::path& file, std::string_view root_name);

} // namespace two_swords
