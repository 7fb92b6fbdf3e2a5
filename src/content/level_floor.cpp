// The part of a map that makes it a floor of the Tower: its rooms, and its objects, read by the table of their kinds.
#include "level_meaning.hpp"

#include <two_swords/tiled/level_values.hpp>
#include <two_swords/world/mod.hpp>
#include <two_swords/world/setup.hpp>
#include <two_swords/world/tower/state.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace two_swords {
namespace {

constexpr int most_room_enemies = 16; // Which leaves room for those that a boss summons.

// The level's floor is shared as a constant, but while it is being read nobody else has it.
Floor& floor_being_read(LevelReading& reading) {
    return *std::const_pointer_cast<Floor>(reading.level.floor);
}

void check_rooms_fit(LevelReading& reading) {
    const Level& level = reading.level;
    const Floor& floor = *level.floor;
    const Cell rooms = count_rooms(level);
    if (level.width % floor.room_width != 0 || level.height % floor.room_height != 0)
        reading.report(Severity::error,
                       fmt::format("the map is {}x{}, which is not a whole number of {}x{} rooms", level.width,
                                   level.height, floor.room_width, floor.room_height),
                       fmt::format("make it {}x{}, or change room_width and room_height", rooms.x * floor.room_width,
                                   rooms.y * floor.room_height));
    if (rooms.x * rooms.y > most_floor_rooms)
        reading.report(Severity::error, "the floor is over the limit of 1,024 rooms", "make it smaller");
}

void check_floor_object(LevelReading& reading, const FloorObject& object, const LevelReading::Marker& at) {
    const std::string_view kind = name_of(object.kind);
    const bool floats = object.kind == ObjectKind::enemy && ways_in(reading.level, object).floats &&
                        !reading.level.tile(object.spot.cell).is_barrier(object.spot.plane);
    // Something may be hidden under a bush or a rock, but nobody can start there.
    const bool is_hidden = is_solid(reading.level.tile(object.spot.cell).scenery[object.spot.plane]) &&
                           object.kind != ObjectKind::enemy && object.kind != ObjectKind::door;
    if (const auto obstacle = obstacle_at(reading.level, object.spot);
        obstacle && !is_bodiless(object.kind) && !floats && !is_hidden)
        reading.report(Severity::error, at, fmt::format("the {} is {}", kind, *obstacle),
                       "move it to open ground, or to the other plane");
    if (object.need == Need::flag && object.flags.empty())
        reading.report(Severity::error, at, fmt::format("the {} needs a flag but names none", kind),
                       "give it the property 'flag'");
    if (const auto to = object.properties.find("to"); to != object.properties.end() && !object.to)
        reading.report(Severity::error, at, fmt::format("there is no teleporter named {}", quoted_text(to->second)),
                       "give that name to the teleporter that this one leads to");
}

void check_floor_objects(LevelReading& reading) {
    const Floor& floor = *reading.level.floor;
    std::map<std::pair<Cell, bool>, int> crowds;
    std::set<std::string_view> teleporters;
    for (std::size_t index = 0; index < floor.objects.size(); ++index) {
        const FloorObject& object = floor.objects[index];
        const LevelReading::Marker& at = reading.objects[index];
        check_floor_object(reading, object, at);
        if (object.kind == ObjectKind::teleporter && !object.name.empty() && !teleporters.insert(object.name).second)
            reading.report(Severity::error, at, "a second teleporter is named " + quoted_text(object.name),
                           "rename it");
        const bool is_enemy = object.kind == ObjectKind::enemy;
        const int limit = is_enemy ? most_room_enemies : Fixtures::capacity;
        if (++crowds[{object.memo.room, is_enemy}] == limit + 1)
            reading.report(Severity::error, at,
                           fmt::format("the room is over the limit of {} {}", limit, is_enemy ? "enemies" : "objects"),
                           "remove some");
    }
    if (floor.flags.size() >= most_floor_flags)
        reading.report(Severity::error, fmt::format("the floor is over the limit of {} flags", most_floor_flags - 1),
                       "use fewer");
}

} // namespace

void read_floor_properties(LevelReading& reading) {
    const PropertyReader properties{reading.map.traits, reading.problems};
    const Property* mode = properties.find("mode");
    if (!mode || parse_name<Mode>(mode->value) == Mode::duel) return;
    if (parse_name<Mode>(mode->value) != Mode::tower) return properties.refuse(*mode, "use duel or tower");

    Floor floor;
    floor.number = properties.integer("floor", 1, Floor::highest_number).value_or(floor.number);
    floor.room_width =
        properties.integer("room_width", Floor::least_room_side, Floor::most_room_side).value_or(floor.room_width);
    floor.room_height =
        properties.integer("room_height", Floor::least_room_side, Floor::most_room_side).value_or(floor.room_height);
    reading.level.floor = std::make_shared<Floor>(std::move(floor));
}

void place_floor_object(LevelReading& reading, ObjectKind kind, std::string_view name, const Traits& traits,
                        LevelReading::Marker at) {
    if (reading.level.tile(at.spot.cell).is_stairs()) at.spot.plane = Plane::lower;
    FloorObject object{kind, canonical(as_label(name)), at.spot};
    if (!reading.level.floor) return place_in_arena(reading, std::move(object), traits, at);
    if (reading.objects.size() == most_floor_objects)
        throw LimitError{*reading.map.traits.where.file, at.line,
                         "the floor is over the limit of 1,024 objects; remove some"};
    read_object_properties(reading, object, traits, at, reading.problems);
    floor_being_read(reading).objects.push_back(std::move(object));
    reading.objects.push_back(at);
}

void finish_floor(LevelReading& reading) {
    if (!reading.level.floor) return;
    finish(floor_being_read(reading));
    check_rooms_fit(reading);
    if (reading.map.is_complete) check_floor_objects(reading);
}

} // namespace two_swords
