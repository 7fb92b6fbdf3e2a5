// A map in the editor: the whole of its file, with the cells and the objects taken out where they are easy to change.
// It is a plain value, and cheap to copy. Its cells count from its top left, even in an infinite map.
#pragma once

#include <two_swords/authoring/kept_xml.hpp>
#include <two_swords/authoring/shared.hpp>
#include <two_swords/tiled/tmx.hpp>
#include <two_swords/world/ids.hpp>

#include <functional>
#include <map>
#include <variant>

namespace two_swords {

// What can be painted.
using TileType = std::variant<Terrain, Scenery, Feature>;

std::string_view name_of_type(TileType type);
std::optional<TileType> parse_tile_type(std::string_view name);

// The numbers of one of the author's own tilesets.
struct OwnTileset {
    std::string name;
    std::uint32_t first = 0;
    std::uint32_t end = 0;

    bool operator==(const OwnTileset&) const = default;
};

// A shipped tile that shows an object in Tiled.
struct TiledPicture {
    std::uint32_t number = 0;
    bool hangs = false; // The object is then placed by its bottom edge.

    bool operator==(const TiledPicture&) const = default;
};

// What the map's tile numbers stand for.
struct TileKey {
    std::map<std::uint32_t, TileType> types;
    std::map<TileType, std::uint32_t> shipped;   // The numbers to paint with.
    std::map<std::string, TiledPicture> objects; // By picture_name().
    std::vector<OwnTileset> own;
    std::uint32_t first_free = 1;

    bool is_own(TileNumber tile) const;
    bool operator==(const TileKey&) const = default;
};

struct DraftLayer {
    using Row = std::vector<std::uint32_t>;

    Plane plane = Plane::lower;
    std::vector<Shared<Row>> rows;                                // As they are shown.
    Point shift;                                                  // The whole cells by which its offset moves it.
    Shared<std::vector<std::pair<Cell, std::uint32_t>>> overhang; // The tiles that this puts off the map.

    TileNumber at(Cell cell) const { return {(*rows[cell.y])[cell.x]}; }
    bool operator==(const DraftLayer&) const = default;
};

// An object that the file has as a tile. It is written as one again for as long as a tile can say all about it.
struct ObjectTile {
    std::size_t layer = 0;
    std::uint32_t tile = 0;
    std::uint32_t in_its_place = 0;

    bool operator==(const ObjectTile&) const = default;
};

// By their canonical names.
using DraftProperties = std::map<std::string, std::string, std::less<>>;

struct DraftObject {
    std::string type; // Canonical.
    Spot spot;
    DraftProperties properties; // With those of its template and its tile.
    std::string name;
    KeptXml element;
    std::optional<ObjectTile> as_tile;

    // Empty if it is left out.
    std::string property(std::string_view wanted) const;
    bool operator==(const DraftObject&) const = default;
};

using ObjectKey = int;

// Its type, and then whichever property decides its picture in Tiled: "spawn2", "enemyboar".
std::string picture_name(const DraftObject& object);

// Where the editor paints an author's own tiles, among the draft's layers.
struct OwnLayers {
    std::size_t ground = 0;
    std::size_t cover = 0;

    bool operator==(const OwnLayers&) const = default;
};

struct Draft {
    std::filesystem::path folder;       // What the paths in it start from.
    SharedFiles packed;                 // If it is from a pack, all that they can lead to.
    Shared<KeptXml> file;               // Each <layer> and <object> in it has the slot of its entry below.
    Shared<DraftProperties> properties; // The map's own.
    int width = 0;
    int height = 0;
    Point grid{tile_size, tile_size};
    Cell origin; // Of an infinite map, as Tiled counts.
    bool infinite = false;

    Shared<TileKey> key;
    Shared<TileKey> installed_key; // Of the shipped tileset alone, for a map that does not use it yet.
    Shared<TileKey> objects_key;   // Likewise, of the shipped pictures for objects.
    std::vector<Shared<DraftLayer>> layers;
    EnumArray<Plane, std::optional<std::size_t>> ground_layer; // Where the editor paints.
    EnumArray<Plane, std::optional<std::size_t>> scenery_layer;
    EnumArray<Plane, std::optional<OwnLayers>> own_layers;
    std::map<ObjectKey, Shared<DraftObject>> objects;
    ObjectKey next_object = 0;
    ObjectKey first_new_object = 0; // Those before it have their places in the file.

    bool operator==(const Draft&) const = default;

    Rect area() const { return {0, 0, width, height}; }
    bool contains(Cell cell) const { return area().contains({cell.x, cell.y}); }

    // Empty if it is left out.
    std::string property(std::string_view name) const;
    void edit_map(const std::function<void(XmlElement&)>& change) { file.edit().edit(change); }

    // A layer of a finite map has only as many cells as the map, so one that is moved leaves some of the map bare.
    bool covers(const DraftLayer& layer, Cell cell) const {
        return infinite || contains({cell.x - layer.shift.x, cell.y - layer.shift.y});
    }

    void put(std::size_t layer, Cell cell, TileNumber tile);
    std::optional<TileType> type_of(TileNumber tile) const;
};

// A value for a property, with its type as Tiled names it, such as "int". A blank one removes the property.
struct PropertyValue {
    std::string text;
    std::string_view type;
};

void set_map_property(Draft& draft, std::string_view name, const PropertyValue& value);
bool is_tower_floor(const Draft& draft);

} // namespace two_swords
