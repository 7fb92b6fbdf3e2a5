#include "xml_encoding.hpp"

#include <two_swords/platform/charsets.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/text/unicode.hpp>
#include <two_swords/xml/xml_text.hpp>

namespace two_swords {
namespace {

using namespace std::string_view_literals;

std::string_view declared_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32";
    const std::string_view start = trim(bytes.substr(0, 256));
    const std::string_view declaration = start.starts_with("<?xml") ? start.substr(0, start.find("?>")) : "";
    const auto quote = declaration.find_first_of("\"'", declaration.find("encoding"));
    if (quote == std::string_view::npos) return {};
    const std::string_view rest = declaration.substr(quote + 1);
    return rest.substr(0, rest.find(declaration[quote]));
}

// Empty if decode_text() does as well. A text editor that saves as UTF-8 leaves the old declaration, so UTF-8 wins.
std::string encoding_to_convert_from(std::string_view bytes) {
    const std::string_view declared = declared_encoding(bytes);
    const std::string name = canonical(declared);
    for (const std::string_view usual : {"", "utf_8", "utf_16", "us_ascii", "iso_8859_1", "windows_1252"})
        if (name == usual) return {};
    return as_utf8(bytes) == bytes ? "" : std::string{declared};
}

} // namespace

std::string decode_xml(std::string_view bytes) {
    const std::string encoding = encoding_to_convert_from(bytes);
    const auto text = encoding.empty() ? std::nullopt : converted_to_utf8(bytes, encoding);
    return decode_text(text ? *text : bytes);
}

std::optional<std::string> unusable_encoding(std::string_view bytes) {
    const std::string encoding = encoding_to_convert_from(bytes);
    if (encoding.empty() || converted_to_utf8(bytes, encoding)) return std::nullopt;
    return std::string{declared_encoding(bytes)};
}

} // namespace two_swords
