// The steps by which a Tiled map becomes a level.
#pragma once

#include <two_swords/content/level_file.hpp>
#include <two_swords/world/tower/floor.hpp>

#include <map>
#include <variant>

namespace two_swords {

enum class ObjectType : std::uint8_t { spawn, fairy_spring, pickup };
constexpr auto enum_names(ObjectType) {
    return name_list("spawn", "fairy_spring", "pickup");
}

// What a type stands for. The first alternative is a type that is blank or unknown.
using Meaning = std::variant<std::monostate, Terrain, Scenery, ObjectType, Feature, ObjectKind>;

Meaning meaning_of(std::string_view type);

// What to tell the author of a type that has no meaning.
std::string advice_on_type(std::string_view type);

struct TileMeaning {
    Meaning meaning;
    const Traits* traits = nullptr;
    bool is_authors = false; // It has a picture, and not from the shipped tileset.
};

// Looks each tile number up once.
class TileMeanings {
public:
    explicit TileMeanings(const std::vector<Tileset>& tilesets) : tilesets_{&tilesets} {}

    const TileMeaning& operator[](TileNumber tile);

private:
    const std::vector<Tileset>* tilesets_;
    std::map<std::uint32_t, TileMeaning> known_;
};

// Adds a spawn, a spring or a pickup, from an object or from a tile that stands for one.
void place_object(LevelReading& reading, ObjectType type, const Traits& traits, LevelReading::Marker at);

void place_objects(LevelReading& reading);

// The spot as Tiled counts it.
Spot as_in_tiled(const LevelReading& reading, Spot spot);

// "inside a wall", if a hero could not stand there.
std::optional<std::string> obstacle_at(const Level& level, Spot spot);

// Makes the level a floor of the Tower, if its map says that it is one. Call it before placing objects.
void read_floor_properties(LevelReading& reading);
void place_floor_object(LevelReading& reading, ObjectKind kind, std::string_view name, const Traits& traits,
                        LevelReading::Marker at);
// Call once the level is finished.
void finish_floor(LevelReading& reading);

// Call once the level is finished.
void check_spawns(LevelReading& reading);

// Null if the author has no visible tile of their own.
std::shared_ptr<const TileArt> make_tile_art(const TmxMap& map, const Level& level, const LevelSource& source);

} // namespace two_swords
