#include <two_swords/content/towers.hpp>

#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/level_file.hpp>
#include <two_swords/content/pack.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/text/unicode.hpp>
#include <two_swords/world/tower/floor.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace two_swords {
namespace {

TowerEntry load_tower(Tower tower, std::vector<LevelSource> sources, const Folders& folders) {
    TowerEntry entry{std::move(tower), std::move(sources)};
    auto& floors = entry.tower.floors;
    try {
        for (const LevelSource& source : entry.sources)
            floors.push_back(load_floor(source, static_cast<int>(floors.size()) + 1, folders));
    } catch (const FileError& error) {
        floors.clear();
        entry.error = error.what();
    }
    return entry;
}

// A pack called tower.pack must not share the shipped tower's saves.
std::string tower_id_of(const std::filesystem::path& file) {
    const std::string stem = as_utf8(file.stem().string());
    return canonical(stem) == shipped_tower ? as_utf8(file.filename().string()) : stem;
}

TowerEntry load_packed_tower(const std::filesystem::path& file, Pack pack, const Folders& folders) {
    const std::string id = tower_id_of(file);
    return load_tower({id, pack.name.empty() ? id : pack.name, pack.author}, std::move(pack.levels), folders);
}

std::optional<TowerEntry> load_loose_floors(const Folders& folders) {
    std::map<std::filesystem::path, LevelSource> by_name;
    for (const auto& home : {folders.installed, folders.data})
        for (const auto& file : level_files_in(home, "levels/tower"))
            if (!is_pack(file)) by_name[file.filename()] = {file};
    if (by_name.empty()) return std::nullopt;
    std::vector<LevelSource> sources;
    sources.reserve(by_name.size());
    for (auto& [name, source] : by_name)
        sources.push_back(std::move(source));
    return load_tower({std::string{shipped_tower}, "The Tower"}, std::move(sources), folders);
}

// A pack that cannot be opened is listed among the arenas, with its error, since nothing says what it holds.
std::optional<TowerEntry> load_if_tower(const std::filesystem::path& file, const Folders& folders) {
    try {
        Pack pack = load_pack(file);
        const auto is_floor = [&](const LevelSource& source) {
            return read_level(source, folders).level.floor != nullptr;
        };
        if (std::ranges::any_of(pack.levels, is_floor)) return load_packed_tower(file, std::move(pack), folders);
    } catch (const FileError&) {
        return std::nullopt;
    }
    return std::nullopt;
}

TowerEntry find_any_tower(std::string_view argument, const Folders& folders) {
    const std::filesystem::path path{argument};
    if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored))
        return load_packed_tower(path, is_pack(path) ? load_pack(path) : Pack{.levels = {{path}}}, folders);
    if (argument.empty() || canonical(argument) == shipped_tower)
        if (auto shipped = load_loose_floors(folders)) return std::move(*shipped);
    for (TowerEntry& entry : list_towers(folders))
        if (argument.empty() || canonical(entry.tower.id) == canonical(argument) ||
            canonical(entry.tower.name) == canonical(argument))
            return std::move(entry);
    if (argument.empty()) throw FileError{folders.installed / "levels" / "tower", 0, "there is no tower to climb"};
    throw FileError{path, 0, "there is no such file or tower"};
}

} // namespace

std::shared_ptr<const Level> load_floor(const LevelSource& source, int number, const Folders& folders) {
    Level level = load_level(source, folders);
    if (!level.floor)
        throw FileError{source.file, 0,
                        "this is an arena, not a floor of a tower; give the map the property mode = tower"};
    Floor floor = *level.floor;
    floor.number = number;
    finish(floor);
    level.floor = std::make_shared<const Floor>(std::move(floor));
    return std::make_shared<const Level>(std::move(level));
}

std::vector<TowerEntry> list_towers(const Folders& folders) {
    KnownPacks none;
    return list_towers(folders, none);
}

std::vector<TowerEntry> list_towers(const Folders& folders, KnownPacks& known) {
    const KnownPacks before = std::exchange(known, {});
    std::vector<TowerEntry> entries;
    std::set<std::string> ids;
    for (const auto& home : {folders.data, folders.installed})
        for (const auto& file : level_files_in(home, "levels")) {
            if (!is_pack(file) || ids.contains(tower_id_of(file))) continue;
            const FileStamp stamp = FileStamp::of(file);
            const auto old = before.find(file);
            const bool is_unchanged = old != before.end() && old->second.stamp == stamp;
            const KnownPack& pack = known[file] =
                is_unchanged ? old->second : KnownPack{stamp, load_if_tower(file, folders)};
            if (!pack.tower) continue;
            ids.insert(pack.tower->tower.id);
            entries.push_back(*pack.tower);
        }
    std::ranges::stable_sort(entries, {}, [](const TowerEntry& entry) { return canonical(entry.tower.name); });
    if (auto shipped = load_loose_floors(folders)) entries.insert(entries.begin(), std::move(*shipped));
    return entries;
}

TowerEntry find_tower(std::string_view argument, const Folders& folders) {
    TowerEntry entry = find_any_tower(argument, folders);
    // Reading its floors again throws the error as it was, with its file and line.
    if (!entry.playable())
        for (const LevelSource& source : entry.sources)
            load_floor(source, 1, folders);
    if (entry.tower.floors.empty()) throw FileError{argument, 0, "the tower has no floors"};
    return entry;
}

} // namespace two_swords
