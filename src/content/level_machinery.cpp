// An arena's switches, doors and teleporters. The first release let an arena have any object of the Tower's, and passed
// over it. So one that cannot work is left out with a warning, and is never an error.
#include "level_meaning.hpp"

#include <two_swords/tiled/level_values.hpp>
#include <two_swords/world/tower/queries.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

// Why it is left out, and what to do about that. Nothing if it works.
std::optional<std::pair<std::string, std::string>> fault_in(const Level& level, const Floor& all,
                                                            const FloorObject& object) {
    const auto has_switch = [&](auto is_right) {
        return std::ranges::any_of(
            all.objects, [&](const FloorObject& other) { return other.kind == ObjectKind::lever && is_right(other); });
    };
    if (const auto obstacle = obstacle_at(level, object.spot);
        obstacle && (object.kind != ObjectKind::lever || !level.tile(object.spot.cell).has_footing(object.spot.plane)))
        return {{"is " + *obstacle, "move it to open ground, or to the other plane"}};
    const bool is_bulky = object.kind == ObjectKind::door || object.press == SwitchPress::strike;
    if (is_bulky && std::ranges::count(level.spawns, object.spot, &Spawn::spot) > 0)
        return {{"is on a spawn", "move one"}};
    if (!suits_arena(object.need))
        return {{fmt::format("needs '{}', which an arena does not have", name_of(object.need)),
                 "use switches, flag, fairies or one_way"}};
    if (object.need == Need::flag && object.flags.empty())
        return {{"needs a flag but names none", "give it the property 'flag'"}};
    if (object.need == Need::switches &&
        !has_switch([&](const FloorObject& lever) { return object.group.empty() || lever.group == object.group; }))
        return {{"needs switches, but has none",
                 object.group.empty() ? "add one" : "add one of the group " + quoted_text(object.group)}};
    for (const int flag : object.flags)
        if (!has_switch([&](const FloorObject& lever) { return lever.sets == flag; }))
            return {{fmt::format("waits for the flag {}, which no switch sets", quoted_text(all.flags[flag])),
                     "name it in a switch's 'sets'"}};
    return std::nullopt;
}

// Leaving out a switch may leave a door with none.
void leave_out_faulty(LevelReading& reading, Floor& all) {
    for (std::size_t index = 0; index < all.objects.size(); ++index) {
        const auto fault = fault_in(reading.level, all, all.objects[index]);
        if (!fault) continue;
        reading.report(Severity::warning, reading.objects[index],
                       fmt::format("the {} is left out, since it {}", name_of(all.objects[index].kind), fault->first),
                       fault->second);
        reading.objects.erase(reading.objects.begin() + static_cast<std::ptrdiff_t>(index));
        all.objects.erase(all.objects.begin() + static_cast<std::ptrdiff_t>(index));
        all = machinery_of(reading.level, std::move(all.objects));
        return leave_out_faulty(reading, all);
    }
}

void warn_if_idle(LevelReading& reading, const Floor& all, int index) {
    const FloorObject& object = all.objects[index];
    const auto warn = [&](std::string what, std::string advice) {
        reading.report(Severity::warning, reading.objects[index], std::move(what), std::move(advice));
    };
    if (object.kind == ObjectKind::lever) {
        if (std::ranges::none_of(all.objects, [&](const FloorObject& other) { return is_worked_by(other, object); }))
            warn("the switch works nothing", "add a door, or give one the flag that this switch sets");
    } else if (object.sets) {
        warn(fmt::format("the property 'sets' of a {} does nothing in an arena", name_of(object.kind)),
             "only a switch sets a flag here");
    }
    if (object.kind != ObjectKind::teleporter) return;
    if (const auto to = object.properties.find("to");
        to != object.properties.end() && (!object.to || object.to == index))
        warn(fmt::format("there is no other teleporter named {}", quoted_text(to->second)),
             "give that name to the teleporter that this one leads to");
    else if (!object.to && std::ranges::count(all.objects, std::optional{index}, &FloorObject::to) == 0)
        warn("the teleporter leads nowhere, and none leads to it", "give it the name of another in its property 'to'");
}

} // namespace

void place_in_arena(LevelReading& reading, FloorObject object, const Traits& traits, const LevelReading::Marker& at) {
    const std::string_view kind = name_of(object.kind);
    if (!suits_arena(object.kind))
        return reading.report(Severity::warning, at, fmt::format("the {} does nothing in an arena", kind),
                              "remove it, or give the map the property mode = tower");
    if (reading.objects.size() == Fixtures::capacity)
        return reading.report(
            Severity::warning, at,
            fmt::format("the {} is left out, since it is over the limit of {} switches, doors and teleporters", kind,
                        Fixtures::capacity),
            "remove some");
    Problems problems;
    read_object_properties(reading, object, traits, at, problems);
    for (Problem problem : problems.all()) {
        if (std::exchange(problem.severity, Severity::warning) == Severity::error)
            problem.what = fmt::format("the {} is left out, since {}", kind, problem.what);
        reading.problems.add(std::move(problem));
    }
    if (problems.first_error()) return;
    Floor machinery = reading.level.machinery ? *reading.level.machinery : Floor{};
    machinery.objects.push_back(std::move(object));
    reading.level.machinery = std::make_shared<const Floor>(std::move(machinery));
    reading.objects.push_back(at);
}

void finish_machinery(LevelReading& reading) {
    Level& level = reading.level;
    if (!level.machinery) return;
    Floor all = machinery_of(level, level.machinery->objects);
    leave_out_faulty(reading, all);
    for (int index = 0; index < std::ssize(all.objects); ++index)
        warn_if_idle(reading, all, index);
    level.machinery = all.objects.empty() ? nullptr : std::make_shared<const Floor>(std::move(all));
}

} // namespace two_swords
