#include <two_swords/authoring/recovery.hpp>

#include "tmx_elements.hpp"

#include <two_swords/platform/safe_write.hpp>
#include <two_swords/xml/xml.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

constexpr const char* recovery_root = "two-swords-recovery";

Recovery read_recovery(const std::filesystem::path& kept_in) {
    const XmlFile xml = XmlFile::load(kept_in, recovery_root);
    const XmlElement& root = xml.root();
    if (xml.integer(root, "version", 1, INT32_MAX) > recovery_version)
        xml.fail(root, "version", "this is from a newer version of the game");
    if (!root.GetText()) xml.fail(root, "there is no map in it");
    const std::filesystem::path file = xml.text(root, "file");
    // Saving a named level asks nothing, and this could name any file.
    const bool is_map = canonical(file.extension().string()) == ".tmx";
    return {kept_in, file, xml.integer_or(root, "named", 0, 1, 1) == 1 && is_map, root.GetText()};
}

} // namespace

std::filesystem::path unused_recovery_file(const Folders& folders) {
    std::error_code ignored;
    for (int number = 1;; ++number)
        if (auto file = folders.data / "recovery" / fmt::format("level-{}.xml", number); !exists(file, ignored))
            return file;
}

void keep_recovery(const Recovery& recovery) {
    tinyxml2::XMLDocument document;
    XmlElement& root = *document.InsertEndChild(document.NewElement(recovery_root))->ToElement();
    root.SetAttribute("version", recovery_version);
    root.SetAttribute("file", recovery.file.string().c_str());
    root.SetAttribute("named", recovery.was_named ? 1 : 0);
    root.SetText(recovery.text.c_str());
    write_file(recovery.kept_in, print_as_tiled(document));
}

std::vector<Recovery> find_recoveries(const Folders& folders, std::vector<std::string>& complaints) {
    std::vector<Recovery> found;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator{folders.data / "recovery", ignored}) {
        try {
            if (entry.path().extension() == ".xml") found.push_back(read_recovery(entry.path()));
        } catch (const FileError& error) {
            complaints.push_back(
                fmt::format("recovery/{} cannot be used: {}", entry.path().filename().string(), error.cause()));
        }
    }
    std::ranges::sort(found, std::greater{},
                      [&](const Recovery& one) { return last_write_time(one.kept_in, ignored); });
    return found;
}

} // namespace two_swords
