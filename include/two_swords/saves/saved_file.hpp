// An XML file in the player's folder, which outlasts damage, a full disk and a newer version of the game.
#pragma once

#include <two_swords/xml/saved_node.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace two_swords {

constexpr std::size_t largest_saved_file = std::size_t{4} << 20U;

struct SavedFormat {
    const char* root = "";
    int version = 1;
};

// One saved file, and beside it the last good copy, NAME.bak. Nothing here throws: whatever goes wrong becomes a
// sentence for the player in `messages`, which must outlive this.
class SavedFile {
public:
    SavedFile(std::filesystem::path file, SavedFormat format, std::vector<std::string>& messages);

    // Returns whether there was anything to read. A damaged file is set aside, and the last good copy read instead.
    bool load(const DescribeSaved& describe);

    // Returns whether it is now on disk. A file from a newer version, or one that could not be read, is left alone.
    bool save(const DescribeSaved& describe);

    void remove();
    bool is_absent() const;

private:
    std::optional<XmlFile> read();
    std::optional<XmlFile> recover(const FileError& damage);
    std::optional<std::string> why_keep() const;
    void report_failure(const std::filesystem::path& file, const std::string& cause);

    std::filesystem::path file_;
    SavedFormat format_;
    std::vector<std::string>& messages_;
    std::optional<XmlFile> xml_; // As last read or written.
    bool unread_ = false;        // Something is on disk that could be neither read nor set aside.
};

} // namespace two_swords
