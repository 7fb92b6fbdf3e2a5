// What a file of XML may hold that tinyxml2 does not read: other encodings, entities of the file's own, and processing
// instructions. XmlFile sees to all of them; these are for a caller that needs more than it gives.
#pragma once

#include <tinyxml2.h>

#include <optional>
#include <string>
#include <string_view>

namespace two_swords {

// The encoding that the file declares, if it is unknown here or the bytes are not in it. Such a file is read as though
// it declared none, so its letters may come out wrong.
std::optional<std::string> unusable_encoding(std::string_view bytes);

// Reads again what was printed from an XmlFile, without the checks that a stranger's file needs.
tinyxml2::XMLError parse_printed_xml(tinyxml2::XMLDocument& document, std::string text);

} // namespace two_swords
