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
    bool has_shapes = false;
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

// Gives the level its mod, its own numbers, its theme and its music.
void read_level_mod(LevelReading& reading, const LevelSource& source, const Folders& folders,
                    const ImageSizer& size_image);
// Call once the mod is read, and it is known whether the level is a floor.
void warn_of_map_properties(LevelReading& reading);

// What to tell the author of an object that lacks a property which it needs.
std::string advice_on_missing(std::string_view property, std::string_view values);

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
void place_in_arena(LevelReading& reading, FloorObject object, const Traits& traits, const LevelReading::Marker& at);
// By the table of their kinds. What is wrong with a value goes to `problems`.
void read_object_properties(const LevelReading& reading, FloorObject& object, const Traits& traits,
                            const LevelReading::Marker& at, Problems& problems);
// Call these once the level is finished.
void finish_floor(LevelReading& reading);
void finish_machinery(LevelReading& reading);

// Call just before the level is finished, which clears what cannot be where it was painted.
void warn_of_misplaced_tiles(LevelReading& reading);

// Call once the level is finished.
void check_spawns(LevelReading& reading);

// Null if the author has nothing of their own to be drawn.
std::shared_ptr<const TileArt> make_tile_art(const TmxMap& map, const Level& level, const LevelSource& source);

} // namespace two_swords
