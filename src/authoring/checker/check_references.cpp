// Whether the flags, switches and torches that a floor's objects wait for are there.
#include "checks.hpp"
#include "foray.hpp"

#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/pack.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/text/unicode.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

using FlagNames = std::set<std::string>;

FlagNames flags_set_on(const Floor& floor) {
    FlagNames flags;
    for (const FloorObject& object : floor.objects)
        for (const std::optional<int>& flag : {object.sets, object.asks})
            if (flag) flags.insert(floor.flags[*flag]);
    return flags;
}

// The levels of its pack or its folder. A floor in the player's levels/tower/ joins the installed ones.
std::vector<LevelSource> levels_beside(const LevelSource& source, const Folders& folders) {
    std::error_code ignored;
    const std::filesystem::path folder = source.file.has_parent_path() ? source.file.parent_path() : ".";
    std::vector<LevelSource> levels;
    if (std::filesystem::is_regular_file(folder, ignored)) {
        Problems{}.attempt([&] { levels = levels_in(folder); });
        return levels;
    }
    const auto add_maps_in = [&](const std::filesystem::path& place) {
        for (const std::filesystem::path& file : level_files_in(place))
            if (!is_pack(file)) levels.push_back({file});
    };
    add_maps_in(folder);
    if (std::filesystem::equivalent(folder, folders.data / "levels/tower", ignored))
        add_maps_in(folders.installed / "levels/tower");
    return levels;
}

// A folder may hold thousands of arenas, which are far quicker to search than to parse.
bool may_be_floor(const LevelSource& source) {
    bool may = false;
    Problems{}.attempt([&] { may = lower_case(decode_text(*source.read())).find("tower") != std::string::npos; });
    return may;
}

const FlagFiles& flags_beside(const LevelSource& source, const Folders& folders, KnownFlags& known) {
    if (known.of_new_pack) return *known.of_new_pack;
    const auto [place, is_new] = known.by_place.try_emplace(source.file.parent_path());
    if (is_new)
        place->second = flags_set_in(levels_beside(source, folders), folders, !pack_around(source.file).empty());
    return place->second;
}

// Nobody goes back down a tower. But a quest is in the log all the way up, and whoever only asks for it holds nobody
// up.
bool may_wait_for_later_floor(const FloorObject& object) {
    return object.kind == ObjectKind::quest || (object.asks && !object.sets);
}

// The floor's own file does not count, since the editor's copy may be newer.
void check_flag_from_elsewhere(LevelReading& reading, std::size_t object, const std::string& flag,
                               const LevelSource& source, const FlagFiles& others) {
    const auto found = others.setters.find(flag);
    std::set<std::filesystem::path> setters =
        found == others.setters.end() ? std::set<std::filesystem::path>{} : found->second;
    setters.erase(source.file.filename());
    if (setters.empty())
        return reading.report(Severity::error, reading.objects[object], "nothing sets the flag " + quoted_text(flag),
                              "name it in an object's 'sets', on this floor or another of its pack or folder");
    const auto own_place = std::ranges::find(others.order, source.file.filename());
    if (own_place == others.order.end() || may_wait_for_later_floor(reading.level.floor->objects[object])) return;
    if (std::none_of(others.order.begin(), own_place, [&](const auto& earlier) { return setters.contains(earlier); }))
        reading.report(Severity::error, reading.objects[object],
                       fmt::format("the flag {} is set only on a later floor, {}", quoted_text(flag),
                                   quoted_text(setters.begin()->string())),
                       "set it on this floor or an earlier one, or put the floors in another order");
}

void check_room_needs(LevelReading& reading, const FloorObject& object, const LevelReading::Marker& at) {
    const Level& level = reading.level;
    const auto lacks = [&](std::string_view what, std::string advice) {
        reading.report(Severity::error, at,
                       fmt::format("the {} needs {}, but its room has none", name_of(object.kind), what),
                       std::move(advice));
    };
    if (object.need == Need::switches && switches_for(*level.floor, object).empty())
        lacks(object.group.empty() ? "switches" : "switches of the group " + quoted_text(object.group),
              "add one, or have a switch in another room set a flag");
    if (object.need == Need::torches && !room_holds(level, object.memo.room, Scenery::torch) &&
        !room_holds(level, object.memo.room, Scenery::lit_torch))
        lacks("torches", "paint a torch there");
    if (object.kind == ObjectKind::lever && object.press == SwitchPress::rock &&
        !room_holds(level, object.memo.room, Scenery::rock))
        lacks("a rock", "paint one there, or change how the switch is pressed");
}

} // namespace

FlagFiles flags_set_in(const std::vector<LevelSource>& levels, const Folders& folders, bool are_in_order) {
    FlagFiles flags;
    for (const LevelSource& other : levels) {
        if (are_in_order) flags.order.push_back(other.file.filename());
        if (!may_be_floor(other)) continue;
        const LevelReading reading = read_level(other, folders);
        if (!reading.level.floor) continue;
        for (const std::string& flag : flags_set_on(*reading.level.floor))
            flags.setters[flag].insert(other.file.filename());
    }
    return flags;
}

std::set<std::string> flags_set_beside(const LevelSource& source, const Folders& folders) {
    std::set<std::string> flags;
    for (const auto& [flag, files] : flags_set_in(levels_beside(source, folders), folders, false).setters)
        if (files.size() > files.count(source.file.filename())) flags.insert(flag);
    return flags;
}

std::vector<bool> check_references(LevelReading& reading, const LevelSource& source, const Folders& folders,
                                   KnownFlags& known) {
    const Floor& floor = *reading.level.floor;
    const FlagNames set_here = flags_set_on(floor);

    for (std::size_t index = 0; index < floor.objects.size(); ++index) {
        const FloorObject& object = floor.objects[index];
        check_room_needs(reading, object, reading.objects[index]);
        std::vector<int> awaited = object.flags;
        if (object.ends) awaited.push_back(*object.ends);
        for (const int flag : awaited)
            if (!set_here.contains(floor.flags[flag]))
                check_flag_from_elsewhere(reading, index, floor.flags[flag], source,
                                          flags_beside(source, folders, known));
    }
    // A flag that nothing sets has had its error, and should not cause others.
    std::vector<bool> given;
    given.reserve(floor.flags.size());
    for (const std::string& flag : floor.flags)
        given.push_back(!set_here.contains(flag));
    return given;
}

} // namespace two_swords
