// A pack as a ZIP file: maps side by side, the files that they use where their paths lead, and a pack.xml. One that was
// zipped by hand may have a folder around all that, and lack the pack.xml.
#include "catalogue_reading.hpp"
#include "pack_forms.hpp"

#include <two_swords/codec/zip.hpp>
#include <two_swords/content/catalogue.hpp>
#include <two_swords/text/unicode.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace two_swords {
namespace {

// The path that a name stands for. Since a pack may be unpacked, it must lead to a place within the pack on any system.
std::filesystem::path path_in_pack(const std::string& name, const std::filesystem::path& file) {
    const std::string words = as_utf8(name);
    std::filesystem::path path = key_reached({}, words);
    if (!path.has_filename() || path.has_root_path() || *path.begin() == ".." || path == "." ||
        path.generic_string().find(":/") == 1 || printable(words) != words)
        throw FileError{file, 0,
                        fmt::format("a file in a pack cannot be called {}; use a plain path that stays inside the pack",
                                    quoted_text(name))};
    return path;
}

// What archivers and file managers add of their own.
bool is_archivers_litter(const std::filesystem::path& path) {
    const std::string name = path.filename().string();
    return *path.begin() == "__MACOSX" || name == ".DS_Store" || name == "Thumbs.db" || name.starts_with("._");
}

FileSet files_in_zip(std::string_view bytes, const std::filesystem::path& file) {
    FileSet files;
    for (ZipEntry& entry : read_zip(bytes, file, max_file_size)) {
        const std::filesystem::path path = path_in_pack(entry.name, file);
        if (is_archivers_litter(path)) continue;
        if (!files.emplace(path.generic_string(), std::make_shared<const std::string>(std::move(entry.bytes))).second)
            throw FileError{file, 0,
                            fmt::format("the pack has two files called {}; remove one", quoted_text(entry.name))};
    }
    return files;
}

// The outermost that has a pack.xml, or failing that a map.
std::filesystem::path folder_of_levels(const FileSet& files) {
    std::set<std::tuple<bool, std::ptrdiff_t, std::filesystem::path>> folders;
    for (const auto& [name, bytes] : files)
        if (const std::filesystem::path path = name; path.filename() == pack_index || has_map_extension(path))
            folders.emplace(has_map_extension(path), std::ranges::count(name, '/'), path.parent_path());
    return folders.empty() ? std::filesystem::path{} : std::get<std::filesystem::path>(*folders.begin());
}

// `names` are those of the files that are side by side in `place`.
Pack list_levels(const SharedBytes& index, const std::set<std::string>& names, const std::filesystem::path& place) {
    if (!index) {
        Pack pack{as_label(as_utf8(place.stem().string()))};
        for (const std::string& name : names)
            if (has_map_extension(name)) pack.levels.push_back({place / name});
        return pack;
    }
    const XmlFile xml = XmlFile::parse(*index, place / pack_index, pack_root);
    Pack pack = read_pack_heading(xml);
    for (const XmlElement* element : children(xml.root())) {
        if (element->Name() != std::string_view{"level"})
            xml.fail(*element, fmt::format("unknown element {}; list each map as <level name=\"...\"/>",
                                           quoted_text(element->Name())));
        const std::string name = read_level_name(xml, *element);
        if (!names.contains(name))
            xml.fail(*element, fmt::format("the level {} is missing; put it beside {}, or correct the name",
                                           quoted_text(name), pack_index));
        pack.levels.push_back({place / name});
    }
    return pack;
}

} // namespace

Pack parse_zip_pack(std::string_view bytes, const std::filesystem::path& file) {
    const FileSet stored = files_in_zip(bytes, file);
    const std::filesystem::path folder = folder_of_levels(stored);
    FileSet files;
    std::set<std::string> beside;
    for (const auto& [name, content] : stored) {
        const std::filesystem::path key = std::filesystem::path{name}.lexically_relative(folder);
        files[key.generic_string()] = content;
        if (!key.has_parent_path()) beside.insert(key.string());
    }
    const auto index = files.find(std::string{pack_index});
    Pack pack = list_levels(index == files.end() ? nullptr : index->second, beside, file);
    pack.files = shared_files(std::move(files));
    for (LevelSource& level : pack.levels)
        level = {level.file, pack.files->at(level.file.filename().string()), pack.files};
    return pack;
}

Pack pack_in_folder(const std::filesystem::path& folder) {
    const std::filesystem::path place = (folder / "").parent_path();
    std::set<std::string> names;
    for (const std::filesystem::path& file : visible_files_in(place))
        names.insert(file.filename().string());
    return list_levels(LevelSource{place / pack_index}.find(pack_index), names, place);
}

std::string index_of_pack(const Pack& pack) {
    tinyxml2::XMLPrinter printer;
    print_pack_heading(printer, pack, pack_version);
    for (const LevelSource& level : pack.levels) {
        printer.OpenElement("level");
        printer.PushAttribute("name", as_utf8(level.file.filename().string()).c_str());
        printer.CloseElement();
    }
    printer.CloseElement();
    return printer.CStr();
}

std::string zipped_pack(const FileSet& files, const std::filesystem::path& file) {
    std::vector<ZipEntry> entries;
    std::size_t size = 0;
    for (const auto& [name, bytes] : files) {
        size += bytes->size();
        if (size > max_file_size) refuse_big_pack(file);
        entries.push_back({name, *bytes});
    }
    std::string bytes = write_zip(entries);
    if (bytes.size() > max_file_size) refuse_big_pack(file);
    parse_pack(bytes, file); // What could not be read again is not written.
    return bytes;
}

} // namespace two_swords
