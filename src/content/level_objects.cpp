#include "level_meaning.hpp"

#include <two_swords/tiled/level_values.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace two_swords {
namespace {

using Marker = LevelReading::Marker;

void place_spawn(LevelReading& reading, const Traits& traits, const Marker& at) {
    const PropertyReader properties{traits, reading.problems, as_in_tiled(reading, at.spot)};
    properties.warn_of_others("a spawn", {"player", "facing", "plane"});
    const auto facing = properties.choice<Direction>("facing");
    // On a floor of the Tower there is only one player that it could be for.
    const bool says_whose = properties.find("player") != nullptr;
    const auto player = !says_whose && reading.level.floor ? 1 : properties.integer("player", 1, most_participants);
    if (!says_whose && !player)
        reading.report(Severity::error, at, "the spawn does not say whose it is",
                       advice_on_missing("player", "from 1 to 4"));
    if (!player) return;
    const Participant who = all_participants.at(*player - 1);
    if (const auto& first = reading.spawns[who]) {
        const Cell cell = as_in_tiled(reading, first->spot).cell;
        reading.report(Severity::error, at, fmt::format("player {} has a second spawn", *player),
                       fmt::format("remove it, or the one at ({}, {})", cell.x, cell.y));
        return;
    }
    reading.spawns[who] = at;
    if (reading.level.floor && who != Participant::one)
        reading.report(Severity::warning, at, fmt::format("the spawn of player {} does nothing on a floor", *player),
                       "remove it");
    Lineup<Spawn>& spawns = reading.level.spawns;
    if (!spawns.has(who) && !reading.level.floor) spawns.resize(*player);
    if (spawns.has(who)) spawns[who] = {at.spot, facing.value_or(Spawn{}.facing)};
}

void place_pickup(LevelReading& reading, const Traits& traits, const Marker& at) {
    const PropertyReader properties{traits, reading.problems, as_in_tiled(reading, at.spot)};
    properties.warn_of_others("a pickup", {"item", "plane"});
    const Property* item = properties.find("item");
    const Loot loot = item ? parse_name<Loot>(item->value).value_or(Loot::nothing) : Loot::nothing;
    if (loot != Loot::nothing) {
        reading.pickups.push_back(at);
        reading.level.loot.push_back({at.spot, loot});
        return;
    }
    const std::string items = all_names<Loot>().substr(name_of(Loot::nothing).size() + 2);
    if (item)
        properties.refuse(*item, "use one of " + items);
    else
        reading.report(Severity::error, at, "the pickup does not say what it is",
                       advice_on_missing("item", "one of " + items));
}

// Text, or a tile of the author's own.
bool is_only_to_be_seen(const LevelReading& reading, const MapObject& object) {
    return object.has_text || TileMeanings{reading.map.tiles.tilesets}[object.tile].is_authors;
}

void place_map_object(LevelReading& reading, const MapObject& object) {
    const TileMap& tiles = reading.map.tiles;
    const Traits& traits = object.traits;
    Marker at{{{static_cast<int>(std::floor(object.centre.x / tiles.grid.x)) - tiles.area.x,
                static_cast<int>(std::floor(object.centre.y / tiles.grid.y)) - tiles.area.y},
               object.plane},
              traits.where.line};
    const Meaning meaning = meaning_of(traits.type);
    const PropertyReader properties{traits, reading.problems, as_in_tiled(reading, at.spot)};
    if (std::holds_alternative<std::monostate>(meaning)) {
        if (!traits.type.empty())
            reading.report(Severity::warning, at, "unknown type " + quoted_text(traits.type),
                           advice_on_type(traits.type));
        else if (!std::holds_alternative<std::monostate>(meaning_of(object.name)) &&
                 !is_only_to_be_seen(reading, object))
            reading.report(Severity::warning, at,
                           fmt::format("the object named {} has no type", quoted_text(object.name)),
                           fmt::format("set its type (or class) to '{}'", canonical(object.name)));
        else if (!is_only_to_be_seen(reading, object))
            reading.report(Severity::warning, at, "an object has no type, and so does nothing",
                           "give it a type (or class), or remove it");
        else
            properties.warn_of_others("an object with no type", {});
        return;
    }
    if (object.has_text)
        reading.report(Severity::warning, at, fmt::format("the text of the {} is not drawn", canonical(traits.type)),
                       "put it in an object with no type");
    at.spot.plane = properties.plane().value_or(object.plane);
    if (std::holds_alternative<Scenery>(meaning)) properties.warn_of_others("scenery", {"plane"});
    if (!reading.level.contains(at.spot.cell))
        reading.report(Severity::error, at, fmt::format("the {} is outside the map", canonical(traits.type)),
                       "move it inside");
    else if (const auto* type = std::get_if<ObjectType>(&meaning))
        place_object(reading, *type, traits, at);
    else if (const auto* kind = std::get_if<ObjectKind>(&meaning))
        place_floor_object(reading, *kind, object.name, traits, at);
    else if (const auto* scenery = std::get_if<Scenery>(&meaning))
        reading.level.edit(at.spot.cell).scenery[at.spot.plane] = *scenery;
    else
        reading.report(Severity::warning, at, fmt::format("an object cannot be {}", canonical(traits.type)),
                       "paint it on a tile layer");
}

void report_missing_spawn(LevelReading& reading, Participant who) {
    const int player = number_of(who);
    const auto is_found = [](const auto& spawn) { return spawn.has_value(); };
    // If none is found, they are likely in the layer or the tileset that could not be read.
    if (!reading.map.is_complete && std::ranges::none_of(reading.spawns, is_found)) return;
    if (who == Participant::three)
        reading.report(Severity::error, reading.spawns[Participant::four].value(),
                       "player 4 has a spawn, but player 3 has none", "add one with player = 3, or make this that one");
    else
        reading.report(Severity::error, fmt::format("player {} has no spawn", player),
                       fmt::format("paint the spawn tile, or add an object of type 'spawn' with player = {}", player));
}

void check_spawn(LevelReading& reading, Participant who, const Marker& spawn) {
    if (const auto obstacle = obstacle_at(reading.level, spawn.spot); obstacle && reading.map.is_complete)
        reading.report(Severity::error, spawn, fmt::format("the spawn of player {} is {}", number_of(who), *obstacle),
                       "move it to open ground, or to the other plane");
    for (Participant earlier : std::span{all_participants}.first(index_of(who)))
        if (const auto& other = reading.spawns[earlier]; other && other->spot == spawn.spot)
            return reading.report(Severity::error, spawn,
                                  reading.level.spawns.size() == 2
                                      ? "both spawns are in one cell"
                                      : fmt::format("the spawns of players {} and {} are in one cell",
                                                    number_of(earlier), number_of(who)),
                                  "move them apart");
}

} // namespace

Spot as_in_tiled(const LevelReading& reading, Spot spot) {
    const Rect area = reading.map.tiles.area;
    return {{spot.cell.x + area.x, spot.cell.y + area.y}, spot.plane};
}

std::optional<std::string> obstacle_at(const Level& level, Spot spot) {
    const Tile& tile = level.tile(spot.cell);
    if (is_solid(tile.scenery[spot.plane])) return fmt::format("inside a {}", name_of(tile.scenery[spot.plane]));
    if (tile.feature[spot.plane] == Feature::pit) return "in a pit";
    if (tile.feature[spot.plane] == Feature::cracked_wall) return "inside a cracked wall";
    if (tile.has_footing(spot.plane)) return std::nullopt;
    if (tile.terrain[Plane::lower] == Terrain::wall || tile.terrain[spot.plane] == Terrain::wall)
        return "inside a wall";
    if (tile.is_barrier(spot.plane)) return "inside a plateau";
    return tile.terrain[spot.plane] == Terrain::water ? "in water" : "in the air";
}

void LevelReading::report(Severity severity, const Marker& at, std::string what, std::string advice) {
    problems.add(
        {severity, *map.traits.where.file, at.line, std::move(what), as_in_tiled(*this, at.spot), std::move(advice)});
}

void LevelReading::report(Severity severity, std::string what, std::string advice) {
    problems.add(
        {severity, *map.traits.where.file, map.traits.where.line, std::move(what), std::nullopt, std::move(advice)});
}

void place_object(LevelReading& reading, ObjectType type, const Traits& traits, Marker at) {
    // Tiles that stand for objects count toward the limit too.
    if (reading.springs.size() + reading.pickups.size() >= max_objects && type != ObjectType::spawn)
        throw LimitError{*reading.map.traits.where.file, at.line, std::string{too_many_objects}};
    if (reading.level.tile(at.spot.cell).is_stairs()) at.spot.plane = Plane::lower;
    if (type == ObjectType::spawn) return place_spawn(reading, traits, at);
    if (type == ObjectType::pickup) return place_pickup(reading, traits, at);
    PropertyReader{traits, reading.problems, as_in_tiled(reading, at.spot)}.warn_of_others("a spring", {"plane"});
    reading.springs.push_back(at);
    reading.level.springs.push_back(at.spot);
}

void place_objects(LevelReading& reading) {
    for (const MapObject& object : reading.map.objects)
        place_map_object(reading, object);
}

void check_spawns(LevelReading& reading) {
    for (Participant who : reading.level.spawns.participants()) {
        if (reading.level.floor && who != Participant::one) return;
        if (const auto& spawn = reading.spawns[who])
            check_spawn(reading, who, *spawn);
        else
            report_missing_spawn(reading, who);
    }
}

} // namespace two_swords
