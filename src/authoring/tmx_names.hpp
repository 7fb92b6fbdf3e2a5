#pragma once

#include <two_swords/xml/xml.hpp>

namespace two_swords {

// A map with Tiled's names in lower case, as Tiled needs them, and those that other tools added spelt as they were.
XmlFile parse_keeping_foreign_names(std::string_view bytes, const std::filesystem::path& file);

} // namespace two_swords
