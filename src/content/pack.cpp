#include <two_swords/content/pack.hpp>

#include <two_swords/codec/encoding.hpp>
#include <two_swords/content/demo.hpp>
#include <two_swords/text/unicode.hpp>
#include <two_swords/tiled/tmx_reader.hpp>
#include <two_swords/xml/xml.hpp>

#include <fmt/format.h>

#include <fstream>
#include <set>

namespace two_swords {
namespace {

constexpr const char* pack_root = "two-swords-pack";
constexpr std::size_t most_levels_in_a_pack = 256;
constexpr std::size_t most_work_for_a_pack = 2 * max_file_size;

std::string pack_too_big() {
    return fmt::format("the pack is over the size limit of {} MiB, packed or unpacked; split it in two",
                       max_file_size >> 20U);
}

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
    check_pack_work(pack, file);
}

std::vector<SharedBytes> unpack_contents(const XmlFile& xml) {
    std::vector<SharedBytes> contents;
    std::size_t room = max_file_size;
    for (const XmlElement* element : children(xml.root(), "content")) {
        auto bytes = from_base64(element->GetText() ? element->GetText() : "");
        if (bytes) bytes = expand_zlib(*bytes, room);
        if (!bytes) xml.fail(*element, "the pack is damaged; get a new copy, or make it again with `level pack`");
        if (bytes->size() > room) xml.fail(*element, pack_too_big());
        room -= bytes->size();
        bytes->shrink_to_fit();
        contents.push_back(std::make_shared<const std::string>(std::move(*bytes)));
    }
    return contents;
}

// Numbers the contents of a pack, so that what several levels share is stored once.
struct PackContents {
    std::map<std::string_view, int> numbers;
    std::vector<std::string_view> in_order;
    std::size_t size = 0;

    int number_of(std::string_view bytes) {
        const auto [found, is_new] = numbers.try_emplace(bytes, static_cast<int>(in_order.size()) + 1);
        if (is_new) {
            in_order.push_back(bytes);
            size += bytes.size();
        }
        return found->second;
    }
};

void print_pack_level(tinyxml2::XMLPrinter& printer, const LevelSource& level, PackContents& contents) {
    printer.OpenElement("level");
    printer.PushAttribute("name", as_utf8(level.file.filename().string()).c_str());
    printer.PushAttribute("content", contents.number_of(*level.bytes));
    for (const auto& [name, bytes] : level.packed.value_or(FileSet{})) {
        printer.OpenElement("uses");
        printer.PushAttribute("name", name.c_str());
        printer.PushAttribute("content", contents.number_of(*bytes));
        printer.CloseElement();
    }
    printer.CloseElement();
}

} // namespace

bool is_pack(const std::filesystem::path& file) {
    if (canonical(file.extension().string()) == ".pack") return true;
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored)) return false;
    std::string start(512, '\0');
    std::ifstream{file, std::ios::binary}.read(start.data(), static_cast<std::streamsize>(start.size()));
    return lower_case(decode_text(start)).find(fmt::format("<{}", pack_root)) != std::string::npos;
}

Pack load_pack(const std::filesystem::path& file) {
    return parse_pack(read_file(file), file);
}

Pack parse_pack(std::string_view bytes, const std::filesystem::path& file) {
    const XmlFile xml = XmlFile::parse(bytes, file, pack_root);
    const XmlElement& root = xml.root();
    if (const int version = xml.integer(root, "version", 1, INT32_MAX); version > pack_version)
        xml.fail(root, fmt::format("the pack is of version {}, and this game reads up to {}; update the game", version,
                                   pack_version));
    const std::vector<SharedBytes> contents = unpack_contents(xml);
    const auto content_of = [&](const XmlElement& element) {
        return contents[xml.integer(element, "content", 1, static_cast<int>(contents.size())) - 1];
    };

    Pack pack{as_label(xml.text(root, "name")), as_label(attribute_or_empty(root, "author"))};
    for (const XmlElement* element : children(root, "level")) {
        const std::string name = as_label(xml.text(*element, "name"));
        if (name.find_first_not_of('.') == std::string::npos || name.find_first_of("/\\") != std::string::npos ||
            std::filesystem::path{name}.has_root_name())
            xml.fail(*element,
                     fmt::format("a level cannot be called {}; use a file's name without folders", quoted_text(name)));
        LevelSource& level = pack.levels.emplace_back(LevelSource{file / name, content_of(*element), FileSet{}});
        for (const XmlElement* used : children(*element, "uses"))
            (*level.packed)[std::string{xml.text(*used, "name")}] = content_of(*used);
    }
    check_pack_levels(pack, file);
    return pack;
}

std::string pack_to_text(const Pack& pack, const std::filesystem::path& file) {
    check_pack_levels(pack, file);
    tinyxml2::XMLPrinter printer;
    printer.PushDeclaration(R"(xml version="1.0" encoding="UTF-8")");
    printer.OpenElement(pack_root);
    printer.PushAttribute("version", pack_version);
    printer.PushAttribute("name", as_label(as_utf8(pack.name)).c_str());
    printer.PushAttribute("author", as_label(as_utf8(pack.author)).c_str());
    PackContents contents;
    for (const LevelSource& level : pack.levels)
        print_pack_level(printer, level, contents);
    if (contents.size > max_file_size) throw FileError{file, 0, pack_too_big()};
    for (const std::string_view bytes : contents.in_order) {
        printer.OpenElement("content");
        printer.PushText(to_base64(compress_zlib(bytes)).c_str());
        printer.CloseElement();
    }
    printer.CloseElement();
    std::string text = printer.CStr();
    if (text.size() > max_file_size) throw FileError{file, 0, pack_too_big()};
    return text;
}

std::vector<LevelSource> levels_in(const std::filesystem::path& file) {
    if (canonical(file.extension().string()) == replay_extension)
        throw FileError{file, 0, "this is a replay, not a level; `two-swords replay` shows it"};
    return is_pack(file) ? load_pack(file).levels : std::vector{LevelSource{file}};
}

} // namespace two_swords
