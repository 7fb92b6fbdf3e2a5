#include "cargo.hpp"

#include <two_swords/authoring/bundling.hpp>
#include <two_swords/authoring/file_names.hpp>
#include <two_swords/content/level_file.hpp>
#include <two_swords/content/mod_file.hpp>
#include <two_swords/content/rules_file.hpp>
#include <two_swords/content/towers.hpp>
#include <two_swords/core/hash.hpp>
#include <two_swords/replay/replay_file.hpp>
#include <two_swords/text/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords {

Cargo pack_cargo(const std::string& name, bool is_tower, const std::vector<LevelSource>& levels,
                 const Folders& folders) {
    Pack pack{name};
    for (const LevelSource& level : levels)
        pack.levels.push_back(gathered(level, folders));
    const auto is_shipped = [&](const LevelSource& level) {
        return is_within(full_path_of(level.file), full_path_of(folders.installed / "levels"));
    };
    Parcel parcel{name, is_tower, std::ranges::all_of(levels, is_shipped), pack_to_bytes(pack, levels.front().file)};
    if (parcel.bytes.size() > Parcel::largest)
        throw FileError{levels.front().file, 0,
                        fmt::format("it is over the limit of {} MiB for playing online", Parcel::largest >> 20U)};
    return unpack_cargo(std::move(parcel), folders);
}

Cargo unpack_cargo(Parcel parcel, const Folders& folders) {
    // A mod is known by where it is, and two parcels' mods must not pass for one.
    const std::uint64_t mark = hash_text(parcel.bytes);
    const Pack pack = parse_pack(parcel.bytes, fmt::format("{:016x}.pack", mark));
    Cargo cargo{std::move(parcel), mark, {.name = pack.name}};
    std::vector<std::shared_ptr<const Level>>& levels = cargo.tower.floors;
    for (const LevelSource& source : pack.levels)
        levels.push_back(cargo.parcel.is_tower ? load_floor(source, static_cast<int>(levels.size()) + 1, folders)
                                               : std::make_shared<const Level>(load_level(source, folders)));
    return cargo;
}

HostsRules pack_house_rules(const Folders& folders) {
    const LevelSource own{folders.data / "assets/rules.xml"};
    const auto find = [&](const std::filesystem::path& key) { return own.find(key); };
    return {read_mod({"the host's rules.xml", "the host", *own.read()}, own.file, find, folders)->source};
}

std::shared_ptr<const Tuning> unpack_rules(const HostsRules& rules, const Folders& folders) {
    return std::make_shared<const Tuning>(with_mod(load_rules(folders.installed / "assets/rules.xml"),
                                                   rules.changes ? read_mod_again(*rules.changes, folders) : nullptr));
}

std::string bare_replay(Recording recording) {
    Level level = *recording.setup.level;
    level.art.reset();
    recording.setup.level = std::make_shared<const Level>(std::move(level));
    return replay_to_bytes(recording, "the round");
}

} // namespace two_swords
