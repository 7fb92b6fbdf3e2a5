#include <two_swords/authoring/recovery.hpp>

#include "tmx_elements.hpp"

#include <two_swords/core/hash.hpp>
#include <two_swords/platform/folder_lock.hpp>
#include <two_swords/platform/platform.hpp>
#include <two_swords/platform/safe_write.hpp>
#include <two_swords/xml/xml.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

constexpr const char* recovery_root = "two-swords-recovery";
constexpr std::chrono::milliseconds patience_with_lock{250};

Recovery read_recovery(const std::filesystem::path& kept_in) {
    std::string bytes = read_file(kept_in);
    const XmlFile xml = XmlFile::parse(bytes, kept_in, recovery_root);
    const XmlElement& root = xml.root();
    if (xml.integer(root, "version", 1, INT32_MAX) > recovery_version)
        xml.fail(root, "version", "this is from a newer version of the game");
    if (!root.GetText()) xml.fail(root, "there is no map in it");
    const std::filesystem::path file = xml.text(root, "file");
    // Saving a named level asks nothing, and this could name any file.
    const bool is_map = canonical(file.extension().string()) == ".tmx";
    return {kept_in,
            file,
            xml.integer_or(root, "named", 0, 1, 1) == 1 && is_map,
            root.GetText(),
            std::string{attribute_or_empty(root, "based_on")},
            std::move(bytes)};
}

std::filesystem::path unused_recovery_file(const std::filesystem::path& data_folder) {
    std::error_code ignored;
    for (int number = 1;; ++number)
        if (auto file = data_folder / "recovery" / fmt::format("level-{}.xml", number); !exists(file, ignored))
            return file;
}

} // namespace

std::string fingerprint_of(std::string_view map) {
    return fmt::format("{:016x}", hash_text(map));
}

void RecoveryCopy::take_over(const Recovery& recovery) {
    file_ = recovery.kept_in;
    left_there_ = recovery.bytes;
}

void RecoveryCopy::set(const Recovery& recovery) {
    tinyxml2::XMLDocument document;
    XmlElement& root = *document.InsertEndChild(document.NewElement(recovery_root))->ToElement();
    root.SetAttribute("version", recovery_version);
    root.SetAttribute("file", recovery.file.string().c_str());
    root.SetAttribute("named", recovery.was_named ? 1 : 0);
    root.SetAttribute("based_on", recovery.based_on.c_str());
    root.SetText(recovery.text.c_str());
    wanted_ = print_as_tiled(document);
    has_complained_ = false;
}

void RecoveryCopy::write() {
    if (left_there_ == wanted_ && is_ours()) return;
    const FolderLock lock{data_folder_, patience_with_lock};
    const std::filesystem::path file = is_ours() ? file_ : unused_recovery_file(data_folder_);
    try {
        write_file(file, wanted_);
        file_ = file;
        left_there_ = wanted_;
    } catch (const FileError&) {
        if (!std::exchange(has_complained_, true)) throw;
    }
}

void RecoveryCopy::discard() {
    if (!file_.empty()) {
        const FolderLock lock{data_folder_, patience_with_lock};
        std::error_code ignored;
        if (is_ours()) remove(file_, ignored);
    }
    *this = RecoveryCopy{data_folder_};
}

bool RecoveryCopy::is_ours() const {
    try {
        return !file_.empty() && read_file(file_) == left_there_;
    } catch (const FileError&) {
        return false;
    }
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
    std::ranges::sort(found, std::greater{}, [&](const Recovery& one) { return written_at(one.kept_in); });
    return found;
}

} // namespace two_swords
