// What a pack's two forms share.
#pragma once

#include <two_swords/content/pack.hpp>
#include <two_swords/xml/xml.hpp>

namespace two_swords {

constexpr const char* pack_root = "two-swords-pack";

Pack parse_xml_pack(std::string_view bytes, const std::filesystem::path& file);
Pack parse_zip_pack(std::string_view bytes, const std::filesystem::path& file);

// A pack with the name and author that the root element gives. It refuses a newer version.
Pack read_pack_heading(const XmlFile& xml);
// Of a <level>: a file's name, without folders.
std::string read_level_name(const XmlFile& xml, const XmlElement& level);
void print_pack_heading(tinyxml2::XMLPrinter& printer, const Pack& pack, int version);

[[noreturn]] void refuse_big_pack(const std::filesystem::path& file, int line = 0);

} // namespace two_swords
