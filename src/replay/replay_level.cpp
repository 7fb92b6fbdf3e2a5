#include "replay_setup.hpp"

#include <two_swords/content/saved_mods.hpp>
#include <two_swords/tiled/tmx.hpp>
#include <two_swords/world/tower/floor.hpp>
#include <two_swords/world/tower/state.hpp>

#include <fmt/format.h>

#include <map>
#include <sstream>
#include <tuple>

namespace two_swords {
namespace {

void describe_spot(SavedNode node, Spot& spot, const Level& level) {
    node.number("x", spot.cell.x, 0, level.width - 1);
    node.number("y", spot.cell.y, 0, level.height - 1);
    node.choice("plane", spot.plane);
}

void describe_tile(SavedNode node, Tile& tile) {
    node.choice("lower", tile.terrain[Plane::lower]);
    node.choice("upper", tile.terrain[Plane::upper]);
    node.choice("on_lower", tile.scenery[Plane::lower]);
    node.choice("on_upper", tile.scenery[Plane::upper]);
    node.choice("lower_feature", tile.feature[Plane::lower]);
    node.choice("upper_feature", tile.feature[Plane::upper]);
}

// The number of each cell's tile among `kinds`, which this fills.
std::string number_cells(const Level& level, std::vector<Tile>& kinds) {
    std::string numbers;
    std::map<decltype(std::tuple{Tile{}.terrain.values, Tile{}.scenery.values, Tile{}.feature.values}), std::size_t>
        known;
    for (const Tile& tile : level.tiles) {
        const auto [kind, is_new] =
            known.try_emplace({tile.terrain.values, tile.scenery.values, tile.feature.values}, kinds.size());
        if (is_new) kinds.push_back(tile);
        numbers += std::to_string(kind->second) + ' ';
    }
    return numbers;
}

void fill_cells(SavedNode node, Level& level, const std::vector<Tile>& kinds, const std::string& numbers) {
    level.tiles.assign(static_cast<std::size_t>(level.width) * level.height, Tile{});
    std::istringstream stream{numbers};
    for (Tile& tile : level.tiles) {
        std::size_t number = 0;
        if (!(stream >> number) || number >= kinds.size()) return node.complain("the level's cells are incomplete");
        tile = kinds[number];
    }
}

void describe_cells(SavedNode node, Level& level) {
    std::vector<Tile> kinds;
    std::string numbers = node.reading() ? "" : number_cells(level, kinds);
    node.list("tile", kinds, describe_tile);
    node.child("cells").custom("tiles", numbers, "numbers", [&](std::string_view written) {
        numbers = written;
        return true;
    });
    if (node.reading()) fill_cells(node, level, kinds, numbers);
}

void describe_spawns(SavedNode node, Level& level, int heroes) {
    for (Participant who :
         node.reading() ? all_participants : stored_participants(heroes > 2 ? level.spawns.size() : 2)) {
        const SavedNode spawn = node.child("spawn", "seat", name_of(who));
        if (!level.spawns.has(who) && !spawn.exists()) return;
        if (!level.spawns.has(who)) level.spawns.resize(number_of(who));
        describe_spot(spawn, level.spawns[who].spot, level);
        spawn.choice("facing", level.spawns[who].facing);
    }
}

void describe_looks(SavedNode node, Level& level) {
    node.label("name", level.name);
    node.label("author", level.author);
    node.label("music", level.music);
    node.choice("theme", level.theme);
    describe_skin(node, level.skin);
    if (node.reading() || level.tint)
        node.custom("tint", fmt::format("#{:08x}", level.tint.value_or(0)), "a colour",
                    [&](std::string_view written) { return (level.tint = parse_colour(written)).has_value(); });
}

void describe_floor_object(SavedNode node, FloorObject& object, const Level& level) {
    node.choice("type", object.kind);
    node.label("name", object.name);
    describe_spot(node, object.spot, level);
    std::vector<std::pair<std::string, std::string>> properties{object.properties.begin(), object.properties.end()};
    node.list("property", properties, [](SavedNode row, auto& property) {
        row.text("name", property.first);
        row.text("value", property.second);
    });
    object.properties = {properties.begin(), properties.end()};
}

void describe_floor(SavedNode node, Level& level) {
    Floor floor = level.floor ? *level.floor : Floor{};
    node.number("number", floor.number, 0, highest_floor_stored);
    node.number("room_width", floor.room_width, Floor::least_room_side, Floor::most_room_side);
    node.number("room_height", floor.room_height, Floor::least_room_side, Floor::most_room_side);
    node.list("object", floor.objects,
              [&](SavedNode row, FloorObject& object) { describe_floor_object(row, object, level); });
    if (!node.reading()) return;

    const Cell last_room = floor.room_of({level.width - 1, level.height - 1});
    if (std::ssize(floor.objects) > most_floor_objects || (last_room.x + 1) * (last_room.y + 1) > most_floor_rooms)
        return node.complain("the floor has too many rooms or objects");
    finish(floor);
    level.floor = std::make_shared<const Floor>(std::move(floor));
}

void describe_machinery(SavedNode node, Level& level) {
    std::vector<FloorObject> objects = level.machinery ? level.machinery->objects : std::vector<FloorObject>{};
    node.list("fixture", objects, [&](SavedNode row, FloorObject& object) {
        describe_floor_object(row, object, level);
        if (!suits_arena(object.kind) || level.floor) row.complain("the level has an object that it cannot have");
    });
    if (node.reading() && !objects.empty())
        level.machinery = std::make_shared<const Floor>(machinery_of(level, std::move(objects)));
}

} // namespace

void describe_level(SavedNode node, Level& level, int heroes) {
    describe_looks(node, level);
    describe_optional(node, "time_limit", level.time_limit, 1, Level::most_seconds * ticks_per_second);
    describe_optional(node, "max_strays", level.max_strays, 0, Level::most_strays);
    node.number("width", level.width, 1, max_map_side);
    node.number("height", level.height, 1, max_map_side);
    if (level.width == 0 || level.height == 0) return node.complain("the level has no size");
    describe_cells(node, level);
    describe_spawns(node, level, heroes);
    node.list("spring", level.springs, [&](SavedNode row, Spot& spot) { describe_spot(row, spot, level); });
    node.list("loot", level.loot, [&](SavedNode row, PlacedLoot& loot) {
        describe_spot(row, loot.spot, level);
        row.choice("item", loot.loot);
        if (loot.loot == Loot::nothing) row.complain("the level places an item that is nothing");
    });
    if (level.springs.size() + level.loot.size() > max_objects) node.complain("the level has too many objects");
    if (node.reading() ? node.child("floor").exists() : level.floor != nullptr)
        describe_floor(node.child("floor"), level);
    describe_machinery(node, level);
    if (node.reading()) finish(level);
}

} // namespace two_swords
