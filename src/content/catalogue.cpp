#include <two_swords/content/catalogue.hpp>

#include "catalogue_reading.hpp"

#include <two_swords/content/pack.hpp>
#include <two_swords/text/text.hpp>

#include <algorithm>
#include <set>

namespace two_swords {
namespace {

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

// The map that a stem names, which is the usual case, without reading every level.
std::optional<LevelSource> find_loose(const std::string& stem, const Folders& folders) {
    const std::filesystem::path loose = std::filesystem::path{"levels"} / (stem + ".tmx");
    const std::filesystem::path file = folders.find(loose);
    std::error_code ignored;
    if (std::filesystem::path{stem}.has_parent_path() || !is_regular_file(file, ignored)) return std::nullopt;
    if (file == folders.installed / loose) return LevelSource{file};
    const LevelFileReport own = report_on(file, folders);
    return !own.is_pack && own.replaces_namesake() ? std::optional{LevelSource{file}} : std::nullopt;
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
    if (home.empty()) return {};
    std::vector<std::filesystem::path> files = visible_files_in(home / folder);
    std::erase_if(files, [](const auto& file) { return !has_map_extension(file) && !is_pack(file); });
    return files;
}

std::vector<CatalogueEntry> list_arenas(const Folders& folders, const ImageSizer& size_image) {
    std::vector<CatalogueEntry> entries;
    std::set<std::filesystem::path> replaced;
    for (const auto& files : {own_level_files(folders), installed_level_files(folders)})
        for (const std::filesystem::path& file : files) {
            if (replaced.contains(file.filename())) continue;
            const LevelFileReport report = report_on(file, folders, size_image);
            if (report.replaces_namesake()) replaced.insert(file.filename());
            entries.insert(entries.end(), report.arenas.begin(), report.arenas.end());
        }
    give_packed_levels_stems(entries);
    std::ranges::stable_sort(entries, {}, listing_order);
    return entries;
}

LevelSource find_level(std::string_view argument, const Folders& folders) {
    const std::filesystem::path path{argument};
    std::error_code ignored;
    if (std::filesystem::is_regular_file(path, ignored) && (path.has_extension() || path.has_parent_path()))
        return levels_in(path).front();
    if (!pack_around(path).empty()) return level_in_pack(path);

    if (auto loose = find_loose(std::string{argument.empty() ? first_arena : argument}, folders)) return *loose;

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
