#include <two_swords/content/catalogue.hpp>

#include <two_swords/content/level_file.hpp>
#include <two_swords/content/pack.hpp>
#include <two_swords/text/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

namespace two_swords {
namespace {

constexpr std::string_view first_arena = "glade";
constexpr std::size_t longest_description = 160;

bool has_map_extension(const std::filesystem::path& file) {
    const std::string extension = canonical(file.extension().string());
    return extension == ".tmx" || extension == ".tmj";
}

// Editors and archivers leave hidden files and backups beside the real ones.
bool is_litter(const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    return name.starts_with('.') || name.ends_with('~') || name.ends_with(".bak") || name.ends_with(".tmp");
}

CatalogueEntry unread_entry(LevelSource source) {
    const std::string stem = source.file.stem().string();
    return {.stem = stem, .name = as_label(stem), .source = std::move(source)};
}

// Nothing for a floor of a tower.
std::optional<CatalogueEntry> describe_arena(LevelSource source, const Folders& folders, const ImageSizer& size_image) {
    CatalogueEntry entry = unread_entry(std::move(source));
    const LevelReading reading = read_level(entry.source, folders, size_image);
    const Level& level = reading.level;
    if (level.floor) return std::nullopt;
    if (!level.name.empty()) entry.name = level.name;
    entry.author = level.author;
    const Properties& properties = reading.map.traits.properties;
    if (const auto found = properties.find("description"); found != properties.end())
        entry.description = as_label(found->second.value, longest_description);
    entry.width = level.width;
    entry.height = level.height;
    entry.has_spring = !level.springs.empty();
    if (const Problem* error = reading.problems.first_error()) entry.error = error->message();
    return entry;
}

std::vector<CatalogueEntry> describe_pack(const std::filesystem::path& file, const Folders& folders,
                                          const ImageSizer& size_image) {
    std::vector<CatalogueEntry> entries;
    try {
        const Pack pack = load_pack(file);
        for (const LevelSource& source : pack.levels) {
            auto arena = describe_arena(source, folders, size_image);
            if (!arena) continue;
            CatalogueEntry& entry = entries.emplace_back(std::move(*arena));
            entry.pack = pack.name.empty() ? as_label(file.stem().string()) : pack.name;
            if (entry.author.empty()) entry.author = pack.author;
        }
    } catch (const FileError& error) {
        entries.emplace_back(unread_entry({file})).error = error.what();
    }
    return entries;
}

std::vector<CatalogueEntry> describe_level_file(const std::filesystem::path& file, const Folders& folders,
                                                const ImageSizer& size_image) {
    if (!has_map_extension(file) || is_pack(file)) return describe_pack(file, folders, size_image);
    const auto arena = describe_arena({file}, folders, size_image);
    return arena ? std::vector{*arena} : std::vector<CatalogueEntry>{};
}

// "cup/arena" for a level in cup.pack.
std::string stem_with_pack(const CatalogueEntry& entry) {
    return entry.source.file.parent_path().stem().string() + "/" + entry.source.file.stem().string();
}

// Loose maps keep their stems, and a level of a pack has its own only if that is free.
void give_packed_levels_stems(std::vector<CatalogueEntry>& entries) {
    std::set<std::string> taken;
    for (const CatalogueEntry& entry : entries)
        if (entry.pack.empty()) taken.insert(entry.stem);
    for (CatalogueEntry& entry : entries)
        if (!entry.pack.empty() && !taken.insert(entry.stem).second) entry.stem = stem_with_pack(entry);
}

bool is_listed_before(const CatalogueEntry& a, const CatalogueEntry& b) {
    const auto key = [](const CatalogueEntry& entry) {
        const bool is_first = entry.pack.empty() && entry.stem == first_arena && entry.playable();
        return std::tuple{!is_first, canonical(entry.pack.empty() ? entry.name : entry.pack), !entry.pack.empty()};
    };
    return key(a) < key(b);
}

std::optional<LevelSource> find_listed(const std::vector<CatalogueEntry>& entries, std::string_view argument) {
    const std::string wanted = canonical(argument);
    // Lower is better, and `no_match` is none.
    constexpr int no_match = 6;
    const auto rank = [&](const CatalogueEntry& entry) {
        const int flaw = entry.playable() ? 0 : 1;
        if (entry.stem == argument) return flaw;
        if (canonical(entry.stem) == wanted || (!entry.pack.empty() && canonical(stem_with_pack(entry)) == wanted))
            return 2 + flaw;
        return canonical(entry.name) == wanted ? 4 + flaw : no_match;
    };
    const auto best = std::ranges::min_element(entries, {}, rank);
    if (best == entries.end() || rank(*best) == no_match) return std::nullopt;
    // A pack that cannot be opened has one entry, for itself, and opening it again throws the reason.
    return best->source.bytes ? best->source : levels_in(best->source.file).front();
}

} // namespace

std::vector<std::filesystem::path> level_files_in(const std::filesystem::path& home,
                                                  const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    if (home.empty()) return files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry{home / folder, error}, end; !error && entry != end;
         entry.increment(error))
        if (const auto& file = entry->path(); !is_litter(file) && (has_map_extension(file) || is_pack(file)))
            files.push_back(file);
    std::ranges::sort(files);
    return files;
}

std::vector<CatalogueEntry> list_arenas(const Folders& folders, const ImageSizer& size_image) {
    std::vector<CatalogueEntry> entries;
    std::set<std::filesystem::path> replaced;
    std::error_code ignored;
    const bool one_folder = std::filesystem::equivalent(folders.data, folders.installed, ignored);
    for (const auto& home : {one_folder ? std::filesystem::path{} : folders.data, folders.installed})
        for (const std::filesystem::path& file : level_files_in(home, "levels")) {
            if (replaced.contains(file.filename())) continue;
            const auto found = describe_level_file(file, folders, size_image);
            if (!found.empty() && found.front().playable()) replaced.insert(file.filename());
            entries.insert(entries.end(), found.begin(), found.end());
        }
    give_packed_levels_stems(entries);
    std::ranges::stable_sort(entries, is_listed_before);
    return entries;
}

LevelSource find_level(std::string_view argument, const Folders& folders) {
    const std::filesystem::path path{argument};
    std::error_code ignored;
    if (std::filesystem::is_regular_file(path, ignored) && (path.has_extension() || path.has_parent_path()))
        return levels_in(path).front();

    // The usual case is answered without reading every level.
    const std::string stem{argument.empty() ? first_arena : argument};
    const std::filesystem::path loose = std::filesystem::path{"levels"} / (stem + ".tmx");
    if (const auto file = folders.find(loose);
        !path.has_parent_path() && file == folders.installed / loose && std::filesystem::is_regular_file(file, ignored))
        return {file};

    const std::vector<CatalogueEntry> entries = list_arenas(folders);
    if (argument.empty()) {
        const auto first = std::ranges::find_if(entries, &CatalogueEntry::playable);
        if (first == entries.end()) throw FileError{folders.installed / "levels", 0, "there is no level to play"};
        return first->source;
    }
    if (auto listed = find_listed(entries, argument)) return *listed;
    if (std::filesystem::exists(path, ignored)) return levels_in(path).front();
    throw FileError{path, 0, "there is no such file or level; `two-swords level list` names the levels"};
}

} // namespace two_swords
