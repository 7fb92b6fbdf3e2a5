// A Tiled map as it is written, before any of it means anything to the game. Encodings, chunks, groups and templates
// are undone in reading, so that what is left is a flat list of layers and a flat list of objects.
#pragma once

#include <two_swords/codec/image_size.hpp>
#include <two_swords/platform/folders.hpp>
#include <two_swords/tiled/level_source.hpp>
#include <two_swords/tiled/problems.hpp>

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace two_swords {

constexpr int max_layers = 64;
constexpr int max_objects = 10'000;
constexpr std::string_view too_many_objects = "the map is over the limit of 10,000 objects; remove some";
constexpr std::string_view shipped_tileset = "two-swords.tsx";
constexpr std::string_view shipped_object_tileset = "two-swords-objects.tsx"; // Pictures for objects, in Tiled.

// Where under the installed levels/ a file of the game's own would be, if this is one.
std::optional<std::filesystem::path> shipped_name(const std::filesystem::path& key);

// The file that a path leads to from a folder. Out of a linked folder, the system takes ".." up from where the link
// leads, and Tiled from where the link is. This gives the first of those that is there.
std::filesystem::path file_reached(const std::filesystem::path& folder, const std::filesystem::path& path);

// What a cell of a layer holds: a tile's number in the map, 0 for none, under three bits that flip it.
struct TileNumber {
    static constexpr std::uint32_t x_bit = 0x80000000U;
    static constexpr std::uint32_t y_bit = 0x40000000U;
    static constexpr std::uint32_t diagonal_bit = 0x20000000U; // It is applied first.

    std::uint32_t bits = 0;

    constexpr std::uint32_t number() const { return bits & 0x0FFFFFFFU; }
    constexpr std::uint32_t flips() const { return bits - number(); }
    constexpr bool empty() const { return number() == 0; }
    constexpr bool flips_x() const { return (bits & x_bit) != 0; }
    constexpr bool flips_y() const { return (bits & y_bit) != 0; }
    constexpr bool flips_diagonally() const { return (bits & diagonal_bit) != 0; }

    bool operator==(const TileNumber&) const = default;
};

// The tile as it lies after those flips too.
constexpr TileNumber flipped(TileNumber tile, TileNumber flips) {
    if (flips.flips_diagonally() && tile.flips_x() != tile.flips_y())
        tile.bits ^= TileNumber::x_bit | TileNumber::y_bit;
    return {tile.bits ^ flips.flips()};
}

// A line of the map, or of a tileset or template that it uses.
struct FileLine {
    std::shared_ptr<const std::filesystem::path> file;
    int line = 0;
};

struct Property {
    std::string name; // As written.
    std::string value;
    FileLine where;
    bool is_of_tile = false;   // Rather than of an object or a template.
    bool is_reference = false; // To an object. It is read as that object's name.
    std::string numbered_enum; // The name of its enum in Tiled, if that is saved as a number.
};

// By canonical name.
using Properties = std::map<std::string, Property, std::less<>>;

// A type and properties: what gives a tile or an object its meaning.
struct Traits {
    std::string type; // As written.
    Properties properties;
    FileLine where;
    std::vector<Property> overruled; // By a later one of the same name.
};

struct TilePicture {
    std::filesystem::path file;
    SharedBytes bytes;
    Point size;
    std::optional<std::uint32_t> colour_key;
};

struct TileFrame {
    int id = 0;
    int milliseconds = 0;
};

// What a tileset says about one tile in particular.
struct TileDetails {
    Traits traits;
    std::vector<TileFrame> animation;
    std::optional<TilePicture> picture; // In a collection of images.
    Rect part;                          // Of that picture.
    bool has_shapes = false;            // From Tiled's collision editor.
};

// Where a tile's pixels are. `picture` is null if it has none.
struct TileCut {
    const TilePicture* picture = nullptr;
    Rect part;
};

struct Tileset {
    std::uint32_t first_number = 1;
    std::string name;
    std::filesystem::path key; // Its file's path from the map's folder, unless it is embedded.
    bool is_broken = false;    // It could not be read.
    bool is_shipped = false;   // Its picture is the game's own, which stands for the theme's art.
    Point tile_size;
    Point offset;
    int margin = 0;
    int spacing = 0;
    int columns = 0;
    int count = 0;
    bool fits_grid = false;   // Tiles are stretched to the map's cells,
    bool keeps_shape = false; // or only as far as they can be without distortion.
    Point anchor{0, 2};       // Of tile objects, in halves of their size from the top left.
    std::optional<TilePicture> picture;
    std::map<int, TileDetails> tiles;

    bool has(int id) const { return id < count || tiles.contains(id); }
    const TileDetails* details(int id) const;
    TileCut cut(int id) const;
};

// A tile in its tileset. `tileset` is null if the number is in none.
struct TileRef {
    const Tileset* tileset = nullptr;
    int id = 0;
};

// `tilesets` must be in order of their first numbers.
TileRef find_tile(const std::vector<Tileset>& tilesets, TileNumber tile);

struct Offset {
    double x = 0;
    double y = 0;
};

// What a layer has from itself and from the groups around it.
struct LayerStyle {
    bool visible = true;
    double opacity = 1;
    std::uint32_t tint = 0xffffffff;
    Offset offset;
    Plane plane = Plane::lower;
};

// The lines on which the rows of a layer, or of one chunk, are written.
struct RowLines {
    Rect area;
    std::vector<int> lines;
};

struct TileLayer {
    std::string name;
    int line = 0;
    LayerStyle style;
    Rect area;                     // In cells.
    std::vector<TileNumber> cells; // Row by row.
    std::vector<RowLines> rows;
    std::vector<std::uint16_t> chunk_of_cell; // Which of `rows`, if there are several.
    Point shift; // The whole cells of its offset. `area` is moved by them, and `style` has only what is left over.

    std::size_t index(Cell cell) const { return static_cast<std::size_t>(cell.y - area.y) * area.w + cell.x - area.x; }
    TileNumber at(Cell cell) const { return area.contains({cell.x, cell.y}) ? cells[index(cell)] : TileNumber{}; }
    int line_of(Cell cell) const;
};

// The picture of an image layer.
struct Mural {
    TilePicture picture;
    bool repeats_x = false;
    bool repeats_y = false;
};

// What a text object says. Its defaults are Tiled's.
struct Lettering {
    static constexpr std::size_t longest = 4000;

    std::string words;
    std::uint32_t colour = 0xff000000;
    double size = 16; // In the map's pixels.
    bool is_bold = false;
    bool wraps = false;
    Point alignment; // In halves of its box.
};

// What is drawn anywhere, at any size and at any angle: a tile that is placed as an object, an image layer or a text.
struct LoosePicture {
    std::variant<TileNumber, Mural, Lettering> content;
    Offset centre; // In the map's pixels.
    Offset size;
    double rotation = 0; // Clockwise about its centre, in degrees.
    LayerStyle style;
    std::size_t layers_below = 0;
    std::size_t object = 0; // Which of the map's objects it is, unless it is a mural.
    int depth = 0;          // See TileMap::theme_depths.
};

struct MapObject {
    std::string name;
    Traits traits;              // Its own, over its template's, over its tile's.
    Offset centre;              // In the map's pixels.
    Plane plane = Plane::lower; // Of its layer.
    TileNumber tile;
    bool has_text = false;
    std::optional<std::int64_t> id;
};

// All that it takes to draw a map's tiles.
struct TileMap {
    Point grid{tile_size, tile_size};
    Rect area; // In cells. In an infinite map, the box around its tiles.
    bool infinite = false;
    bool draws_leftward = false;
    bool draws_upward = false;
    std::optional<std::uint32_t> background;
    std::vector<Tileset> tilesets;
    std::vector<TileLayer> layers;   // Bottom first.
    std::vector<LoosePicture> loose; // The visible ones, bottom first.

    // For a level's art, in which the theme has drawn its tiles before the rest is drawn. For each cell, row by row:
    // how many of the map's layers lead up to the topmost such tile. A mural of less depth is behind it, as the
    // background is.
    std::vector<std::uint8_t> theme_depths;

    // The cell counts from the area's corner.
    int theme_depth_at(Cell cell) const {
        const bool is_known = !theme_depths.empty() && Rect{0, 0, area.w, area.h}.contains({cell.x, cell.y});
        return is_known ? theme_depths[static_cast<std::size_t>(cell.y) * area.w + cell.x] : 0;
    }
};

struct TmxMap {
    TileMap tiles;
    Traits traits;
    std::vector<MapObject> objects;
    FileSet files;           // Everything else that was read for it.
    bool is_complete = true; // False if a whole layer, or a tileset that is used, could not be read.
    bool is_moved = false;   // Whether TmxPlacement::as_shown put something in another cell.
};

enum class TmxParts : std::uint8_t { everything, tiles_only };

// Whether offsets and flips bear on what is in a cell, or only on the picture. Version 0.1 read every map as written.
enum class TmxPlacement : std::uint8_t { as_shown, as_written };

// Notes what is wrong in `problems` and reads on. Throws FileError only when nothing more can be read.
TmxMap read_tmx(const LevelSource& source, const Folders& folders, const ImageSizer& size_image, Problems& problems,
                TmxParts parts = TmxParts::everything, TmxPlacement placement = TmxPlacement::as_shown);

} // namespace two_swords
