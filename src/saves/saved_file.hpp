// An XML file in the player's folder, which outlasts damage, a full disk and a newer version of the game.
#pragma once

#include <two_swords/xml/saved_node.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace two_swords {

constexpr std::size_t largest_saved_file = std::size_t{4} << 20U;

struct SavedFormat {
    const char* root = "";
    int version = 1;
    // For a format in which sound XML can still make no sense as a whole.
    std::optional<SavedNode::Flaw> (*find_damage)(XmlElement& root) = nullptr;
};

// A value as XML that is in no file, and back. It has a describe().
template <typename Value>
XmlElement& written_in(tinyxml2::XMLDocument& document, Value value) {
    XmlElement& element = *document.NewElement("value");
    describe(SavedNode::for_writing(element), value);
    return element;
}

template <typename Value>
Value read_from(XmlElement& element) {
    Value value;
    std::vector<SavedNode::Flaw> ignored;
    describe(SavedNode::for_reading(element, ignored), value);
    return value;
}

// A damaged file may be one that somebody is in the middle of editing, so it is mended only when it is needed.
enum class IfDamaged : std::uint8_t { leave, mend };

// One saved file, and beside it the last good copy, NAME.bak. Nothing here throws: whatever goes wrong becomes a
// sentence for the player in `messages`, which must outlive this. A trouble that lasts is told of once.
class SavedFile {
public:
    SavedFile(std::filesystem::path file, SavedFormat format, std::vector<std::string>& messages);

    // Returns whether the file has changed since it was last read or written here. If so it has been read through
    // `describe`, unless it is absent. To mend a file is to set it aside, and put the last good copy in its place.
    bool read_if_changed(const DescribeSaved& describe, IfDamaged if_damaged);

    // Both go by the last reading, which should be fresh, and return whether it is done. A file from a newer version,
    // or one that could not be read, is left alone.
    bool write(const DescribeSaved& describe);
    bool remove();

    const std::filesystem::path& path() const { return file_; }
    bool is_absent() const { return !bytes_ && !obstacle_; }
    bool is_left_alone() const { return obstacle_.has_value(); }

private:
    bool take(std::optional<std::string> bytes, const DescribeSaved& describe);
    std::optional<std::string> mend(const FileError& damage, const std::string& damaged_bytes);
    bool write_good_copy() const;
    void leave_alone(const std::string& obstacle, const std::string& message);
    bool fail(const std::string& cause);
    void tell_once(const std::string& message);

    std::filesystem::path file_;
    SavedFormat format_;
    std::vector<std::string>& messages_;
    std::optional<std::string> bytes_;    // As last read or written.
    std::optional<std::string> obstacle_; // Why what is on disk must be left alone.
    std::set<std::string> told_;
    bool has_failed_ = false;
};

} // namespace two_swords
