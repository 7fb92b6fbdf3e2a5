// A pack's first form: one XML file, with each file in it compressed and written as base64.
#include "pack_forms.hpp"

#include <two_swords/codec/encoding.hpp>
#include <two_swords/text/unicode.hpp>

namespace two_swords {
namespace {

std::vector<SharedBytes> unpack_contents(const XmlFile& xml) {
    std::vector<SharedBytes> contents;
    std::size_t room = max_file_size;
    for (const XmlElement* element : children(xml.root(), "content")) {
        auto bytes = from_base64(element->GetText() ? element->GetText() : "");
        if (bytes) bytes = expand_zlib(*bytes, room);
        if (!bytes) xml.fail(*element, "the pack is damaged; get a new copy, or make it again with `level pack`");
        if (bytes->size() > room) refuse_big_pack(xml.path(), element->GetLineNum());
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
    for (const auto& [name, bytes] : level.packed ? *level.packed : FileSet{}) {
        printer.OpenElement("uses");
        printer.PushAttribute("name", name.c_str());
        printer.PushAttribute("content", contents.number_of(*bytes));
        printer.CloseElement();
    }
    printer.CloseElement();
}

} // namespace

Pack parse_xml_pack(std::string_view bytes, const std::filesystem::path& file) {
    const XmlFile xml = XmlFile::parse(bytes, file, pack_root);
    Pack pack = read_pack_heading(xml);
    const std::vector<SharedBytes> contents = unpack_contents(xml);
    const auto content_of = [&](const XmlElement& element) {
        return contents[xml.integer(element, "content", 1, static_cast<int>(contents.size())) - 1];
    };
    for (const XmlElement* element : children(xml.root(), "level")) {
        const std::string name = as_label(read_level_name(xml, *element));
        FileSet files;
        for (const XmlElement* used : children(*element, "uses"))
            files[std::string{xml.text(*used, "name")}] = content_of(*used);
        pack.levels.push_back({file / name, content_of(*element), shared_files(std::move(files))});
    }
    return pack;
}

std::string pack_to_text(const Pack& pack, const std::filesystem::path& file) {
    check_pack_levels(pack, file);
    tinyxml2::XMLPrinter printer;
    print_pack_heading(printer, pack, 1);
    PackContents contents;
    for (const LevelSource& level : pack.levels)
        print_pack_level(printer, level, contents);
    if (contents.size > max_file_size) refuse_big_pack(file);
    for (const std::string_view bytes : contents.in_order) {
        printer.OpenElement("content");
        printer.PushText(to_base64(compress_zlib(bytes)).c_str());
        printer.CloseElement();
    }
    printer.CloseElement();
    std::string text = printer.CStr();
    if (text.size() > max_file_size) refuse_big_pack(file);
    return text;
}

} // namespace two_swords
