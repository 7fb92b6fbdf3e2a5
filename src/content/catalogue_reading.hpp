// What the ways of listing levels share: reading one file for the catalogue, and the catalogue's order.
#pragma once

#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/file_watch.hpp>
#include <two_swords/content/level_file.hpp>

#include <optional>
#include <tuple>

namespace two_swords {

constexpr std::string_view first_arena = "glade";

// What one file holds.
struct LevelFileReport {
    std::vector<CatalogueEntry> arenas;
    bool is_pack = false;
    std::size_t cells_read = 0;
    FileStamp stamp;
    std::vector<std::pair<std::string, FileStamp>> used; // By their paths from the file's folder.

    // Whether it would hide an installed file of the same name.
    bool replaces_namesake() const { return !arenas.empty() && arenas.front().playable(); }

    // Whether reading `file` again would give the same.
    bool is_up_to_date(const std::filesystem::path& file) const;
};

// Never throws for a bad file. One that is neither a map nor a pack holds nothing.
LevelFileReport report_on(const std::filesystem::path& file, const Folders& folders,
                          const ImageSizer& size_image = size_from_header);

// Nothing for a floor of a tower.
std::optional<CatalogueEntry> describe_arena(const LevelSource& source, const LevelReading& reading);

// All that is in a folder, by name, but for hidden files and backups.
std::vector<std::filesystem::path> visible_files_in(const std::filesystem::path& folder);

// The same, of the player's levels/. None if that is the installed one.
std::vector<std::filesystem::path> own_level_files(const Folders& folders);
std::vector<std::filesystem::path> installed_level_files(const Folders& folders);

// Entries are listed in the order of this, and where it ties in that of their files, the player's first.
std::tuple<bool, std::string, bool> listing_order(const CatalogueEntry& entry);

} // namespace two_swords
