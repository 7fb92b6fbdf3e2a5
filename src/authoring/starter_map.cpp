#include <two_swords/authoring/starter_map.hpp>

#include <two_swords/authoring/file_names.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/text/unicode.hpp>
#include <two_swords/tiled/tmx.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

std::string tileset_path_for(const std::filesystem::path& file, const Folders& folders) {
    std::error_code ignored;
    if (std::filesystem::exists(file.parent_path() / shipped_tileset, ignored)) return std::string{shipped_tileset};
    return full_path_of(folders.installed / "levels" / shipped_tileset).generic_string();
}

// The starter is edited as text, since a rewrite through the XML library would lose its layout.
void replace_attribute_value(std::string& text, std::string_view old_value, std::string_view new_value) {
    std::string escaped;
    for (const char c : new_value)
        escaped += c == '&' || c == '<' || c == '"' ? fmt::format("&#{};", int{c}) : std::string(1, c);
    if (const auto at = text.find(fmt::format("\"{}\"", old_value)); at != std::string::npos)
        text.replace(at + 1, old_value.size(), escaped);
}

} // namespace

std::string starter_map(const std::filesystem::path& file, const Folders& folders) {
    std::string text = decode_text(read_file(folders.installed / "levels/templates/new-level.tmx"));
    replace_attribute_value(text, fmt::format("../{}", shipped_tileset), tileset_path_for(file, folders));
    replace_attribute_value(text, "New Level", title_from_stem(file));
    return text;
}

} // namespace two_swords
