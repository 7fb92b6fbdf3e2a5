#include "catalogue_reading.hpp"

#include <two_swords/content/mod_file.hpp>
#include <two_swords/content/pack.hpp>
#include <two_swords/text/text.hpp>

#include <algorithm>

namespace two_swords {
namespace {

constexpr std::size_t longest_description = 160;

// Editors and archivers leave hidden files and backups beside the real ones.
bool is_litter(const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    return name.starts_with('.') || name.ends_with('~') || name.ends_with(".bak") || name.ends_with(".tmp");
}

CatalogueEntry unread_entry(LevelSource source) {
    const std::string stem = source.file.stem().string();
    return {.stem = stem, .name = as_label(stem), .source = std::move(source)};
}

void report_on_pack(LevelFileReport& report, const std::filesystem::path& file, const Folders& folders,
                    const ImageSizer& size_image) {
    try {
        const Pack pack = load_pack(file);
        report.is_pack = true;
        for (const LevelSource& source : pack.levels) {
            const LevelReading reading = read_level(source, folders, size_image);
            report.cells_read += reading.level.tiles.size();
            auto arena = describe_arena(source, reading);
            if (!arena) continue;
            CatalogueEntry& entry = report.arenas.emplace_back(std::move(*arena));
            entry.pack = pack.name.empty() ? as_label(file.stem().string()) : pack.name;
            if (entry.author.empty()) entry.author = pack.author;
        }
    } catch (const FileError& error) {
        report.arenas.emplace_back(unread_entry({file})).error = error.what();
    }
}

void report_on_map(LevelFileReport& report, const std::filesystem::path& file, const Folders& folders,
                   const ImageSizer& size_image) {
    const LevelSource source{file};
    const LevelReading reading = read_level(source, folders, size_image);
    report.cells_read = reading.level.tiles.size();
    if (auto arena = describe_arena(source, reading)) report.arenas.push_back(std::move(*arena));
    for (const auto& [name, bytes] : reading.files())
        report.used.emplace_back(name, FileStamp::of(file.parent_path() / name));
}

} // namespace

bool LevelFileReport::is_up_to_date(const std::filesystem::path& file) const {
    // What could not be read may have been waiting for a file that was missing, and there is no stamp for that.
    if (!is_pack && !arenas.empty() && !arenas.front().playable()) return false;
    return stamp == FileStamp::of(file) && std::ranges::all_of(used, [&](const auto& each) {
               return each.second == FileStamp::of(file.parent_path() / each.first);
           });
}

LevelFileReport report_on(const std::filesystem::path& file, const Folders& folders, const ImageSizer& size_image) {
    LevelFileReport report{.stamp = FileStamp::of(file)}; // Before reading, so that a change meanwhile is not missed.
    if (is_pack(file))
        report_on_pack(report, file, folders, size_image);
    else if (has_map_extension(file))
        report_on_map(report, file, folders, size_image);
    return report;
}

std::optional<CatalogueEntry> describe_arena(const LevelSource& source, const LevelReading& reading) {
    const Level& level = reading.level;
    if (level.floor) return std::nullopt;
    CatalogueEntry entry = unread_entry(source);
    if (!level.name.empty()) entry.name = level.name;
    entry.author = level.author;
    const Properties& properties = reading.map.traits.properties;
    if (const auto found = properties.find("description"); found != properties.end())
        entry.description = as_label(found->second.value, longest_description);
    entry.width = level.width;
    entry.height = level.height;
    entry.heroes = level.spawns.size();
    entry.mod = level.mod;
    entry.changes = changes_in_words(level);
    entry.has_spring = !level.springs.empty();
    if (const Problem* error = reading.problems.first_error()) entry.error = error->message();
    return entry;
}

bool has_map_extension(const std::filesystem::path& file) {
    const std::string extension = canonical(file.extension().string());
    return extension == ".tmx" || extension == ".tmj";
}

std::vector<std::filesystem::path> visible_files_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry{folder, error}, end; !error && entry != end; entry.increment(error))
        if (!is_litter(entry->path())) files.push_back(entry->path());
    std::ranges::sort(files);
    return files;
}

std::vector<std::filesystem::path> own_level_files(const Folders& folders) {
    std::error_code ignored;
    if (folders.data.empty() || std::filesystem::equivalent(folders.data, folders.installed, ignored)) return {};
    return visible_files_in(folders.data / "levels");
}

std::vector<std::filesystem::path> installed_level_files(const Folders& folders) {
    if (folders.installed.empty()) return {};
    return visible_files_in(folders.installed / "levels");
}

std::tuple<bool, std::string, bool> listing_order(const CatalogueEntry& entry) {
    const bool is_first = entry.pack.empty() && entry.stem == first_arena && entry.playable();
    return {!is_first, canonical(entry.pack.empty() ? entry.name : entry.pack), !entry.pack.empty()};
}

} // namespace two_swords
