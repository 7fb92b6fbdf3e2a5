#include "pack_forms.hpp"

#include <two_swords/codec/zip.hpp>
#include <two_swords/content/demo.hpp>
#include <two_swords/text/unicode.hpp>
#include <two_swords/tiled/tmx_reader.hpp>

#include <fmt/format.h>

#include <fstream>
#include <set>

namespace two_swords {
namespace {

constexpr std::size_t most_levels_in_a_pack = 256;
constexpr std::size_t most_work_for_a_pack = 2 * max_file_size;

// Levels may share one content, and a few bytes may unpack to a huge map, so a small pack could take hours to list.
void check_pack_work(const Pack& pack, const std::filesystem::path& file) {
    if (pack.levels.size() == 1) return; // A map has limits of its own.
    std::size_t work = 0;
    for (const LevelSource& level : pack.levels) {
        work += work_of_reading(level);
        if (work <= most_work_for_a_pack) continue;
        throw FileError{file, 0,
                        fmt::format("the pack's levels are over the limit of {} MiB in all, once read; split it in two",
                                    most_work_for_a_pack >> 20U)};
    }
}

} // namespace

bool is_pack(const std::filesystem::path& file) {
    if (const std::string extension = canonical(file.extension().string()); extension == ".pack" || extension == ".zip")
        return true;
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored)) return false;
    std::string start(512, '\0');
    std::ifstream{file, std::ios::binary}.read(start.data(), static_cast<std::streamsize>(start.size()));
    if (file.filename() == pack_index) return false; // It begins as the first version did.
    return lower_case(decode_text(start)).find(fmt::format("<{}", pack_root)) != std::string::npos;
}

Pack load_pack(const std::filesystem::path& file) {
    return parse_pack(read_file(file), file);
}

Pack parse_pack(std::string_view bytes, const std::filesystem::path& file) {
    Pack pack = is_zip(bytes) ? parse_zip_pack(bytes, file) : parse_xml_pack(bytes, file);
    check_pack_levels(pack, file);
    check_pack_work(pack, file);
    return pack;
}

void check_pack_levels(const Pack& pack, const std::filesystem::path& file) {
    if (pack.levels.empty()) throw FileError{file, 0, "the pack has no levels; make it again with `level pack`"};
    if (pack.levels.size() > most_levels_in_a_pack)
        throw FileError{file, 0,
                        fmt::format("the pack is over the limit of {} levels; split it in two", most_levels_in_a_pack)};
    std::set<std::filesystem::path> stems;
    for (const LevelSource& level : pack.levels)
        if (!stems.insert(level.file.stem()).second)
            throw FileError{file, 0,
                            fmt::format("two of the pack's levels are called {}; rename one",
                                        quoted_text(level.file.stem().string()))};
}

Pack read_pack_heading(const XmlFile& xml) {
    const XmlElement& root = xml.root();
    if (const int version = xml.integer(root, "version", 1, INT32_MAX); version > pack_version)
        xml.fail(root, fmt::format("the pack is of version {}, and this game reads up to {}; update the game", version,
                                   pack_version));
    return {as_label(xml.text(root, "name")), as_label(attribute_or_empty(root, "author"))};
}

std::string read_level_name(const XmlFile& xml, const XmlElement& level) {
    std::string name = as_label(xml.text(level, "name"), 255);
    if (name.find_first_not_of('.') == std::string::npos || name.find_first_of("/\\") != std::string::npos ||
        std::filesystem::path{name}.has_root_name())
        xml.fail(level,
                 fmt::format("a level cannot be called {}; use a file's name without folders", quoted_text(name)));
    return name;
}

void print_pack_heading(tinyxml2::XMLPrinter& printer, const Pack& pack, int version) {
    printer.PushDeclaration(R"(xml version="1.0" encoding="UTF-8")");
    printer.OpenElement(pack_root);
    printer.PushAttribute("version", version);
    printer.PushAttribute("name", as_label(as_utf8(pack.name)).c_str());
    printer.PushAttribute("author", as_label(as_utf8(pack.author)).c_str());
}

void refuse_big_pack(const std::filesystem::path& file, int line) {
    throw FileError{file, line,
                    fmt::format("the pack is over the size limit of {} MiB, packed or unpacked; split it in two",
                                max_file_size >> 20U)};
}

std::filesystem::path pack_around(const std::filesystem::path& level) {
    std::error_code ignored;
    return is_regular_file(level.parent_path(), ignored) && is_pack(level.parent_path()) ? level.parent_path() : "";
}

LevelSource level_in_pack(const std::filesystem::path& level) {
    std::string stems;
    for (LevelSource& source : load_pack(level.parent_path()).levels) {
        if (source.file.filename() == level.filename() || source.file.stem() == level.filename())
            return std::move(source);
        stems += (stems.empty() ? "" : ", ") + source.file.stem().string();
    }
    throw FileError{level, 0, "the pack has no such level; it has " + as_label(stems, 200)};
}

std::vector<LevelSource> levels_in(const std::filesystem::path& file) {
    if (canonical(file.extension().string()) == replay_extension)
        throw FileError{file, 0, "this is a replay, not a level; `two-swords replay` shows it"};
    return is_pack(file) ? load_pack(file).levels : std::vector{LevelSource{file}};
}

} // namespace two_swords
