// What the parts of the TMX reader share: the files of the map being read, and the attributes that recur in them.
#pragma once

#include <two_swords/tiled/tmx.hpp>
#include <two_swords/xml/xml.hpp>

#include <set>

namespace two_swords {

// Far enough for any map, and near enough that sums of pixels fit in an int.
constexpr int furthest_cell = 100'000;
constexpr double furthest_pixel = 1e7;
// In one layer. Chunks are of one size and stick out past the tiles, by less than the map's own size on each side.
constexpr std::int64_t most_cells_in_chunks = std::int64_t{4} * max_map_side * max_map_side;
constexpr std::string_view shipped_picture = "two-swords.png";
constexpr std::string_view shipped_object_picture = "two-swords-objects.png";

// A map, a tileset or a template.
struct TiledFile {
    XmlFile xml;
    std::filesystem::path key; // Its path from the map's folder.
    std::shared_ptr<const std::filesystem::path> name;

    // From XML or JSON.
    static TiledFile parse(std::string_view bytes, const std::filesystem::path& file, std::filesystem::path key,
                           std::string_view root_name);

    FileLine place(const XmlElement& element) const { return {name, element.GetLineNum()}; }
    [[noreturn]] void over_limit(const XmlElement& element, const std::string& cause) const;

    // Of the file that an attribute names.
    std::filesystem::path key_in(const XmlElement& element, const char* attribute) const;

    // These give `fallback`, or nothing, if the attribute is left out.
    double decimal(const XmlElement& element, const char* attribute, double fallback) const;
    bool flag(const XmlElement& element, const char* attribute, bool fallback) const;
    std::optional<std::uint32_t> colour(const XmlElement& element, const char* attribute) const;
    TileNumber tile_number(const XmlElement& element) const;

    Traits traits(const XmlElement& element) const;
};

// Fetches the files that a map names, each once, within the limits.
class MapFiles {
public:
    MapFiles(const LevelSource& source, const Folders& folders, const ImageSizer& size_image)
        : source_{&source}, folders_{&folders}, size_image_{&size_image} {}

    // Both take the file that an attribute of `element` names, and blame that line if it is missing.
    TiledFile open(const TiledFile& from, const XmlElement& element, const char* attribute, std::string_view root_name);
    TilePicture picture(const TiledFile& from, const XmlElement& image);

    // Counts what an element costs to keep, since a map may name one big tileset many times.
    void charge(const TiledFile& from, const XmlElement& element, std::size_t bytes);

    // How much reading has taken so far, roughly, as bytes parsed or filled.
    std::size_t work() const { return work_; }
    void note_work(std::size_t bytes) { work_ += bytes; }

    // The shipped tileset, picture and templates then come from the installed game, whatever is beside the map.
    void pass_over_copies() { passes_over_copies_ = true; }

    const FileSet& all() const { return fetched_; }

    // Of what does nothing, in the tilesets and templates.
    Problems warnings;

private:
    SharedBytes find(const std::filesystem::path& key) const;
    Point measure(const TiledFile& from, const XmlElement& image, const TilePicture& picture);
    void count_against_limit(const TiledFile& from, const XmlElement& element, std::size_t bytes);
    SharedBytes fetch(const TiledFile& from, const XmlElement& element, const char* attribute);

    const LevelSource* source_;
    const Folders* folders_;
    const ImageSizer* size_image_;
    FileSet fetched_;
    std::map<SharedBytes, Point> sizes_;
    std::size_t bytes_ = 0;
    std::size_t work_ = 0;
    std::int64_t pixels_ = 0;
    bool passes_over_copies_ = false;
};

void warn_of_stray_markup(const TiledFile& file, Problems& problems);

// As MapFiles::work() counts it, for a map of a pack, whether or not the map is sound.
std::size_t work_of_reading(const LevelSource& source);

std::size_t size_in_memory(const Traits& traits);

// What is wrong with tilesets. It is held back until it is known which tiles are used, since a fault in the others need
// not stop a level.
class TilesetFaults {
public:
    // With no `id`, it is in the tileset as a whole.
    void add(const Tileset& tileset, std::optional<int> id, const FileError& error);

    void note_use(TileRef tile);
    void note_use_of_all();

    // Returns whether any was an error.
    bool report(Problems& problems) const;

private:
    using Key = std::pair<std::uint32_t, std::optional<int>>; // The tileset's first number, and the tile.

    std::vector<std::pair<Key, FileError>> faults_;
    std::set<Key> used_;
    std::set<Key> followed_; // The tiles whose frames have been noted.
};

// The tilesets that a map or a template names or holds, in order of their first numbers.
std::vector<Tileset> read_tilesets(const TiledFile& file, MapFiles& files, TilesetFaults& faults);

// Fills in the layer's area, cells and rows. `extent` is the box around the tiles of an infinite map so far.
void read_cells(const TiledFile& file, const XmlElement& element, bool infinite, TileLayer& layer, Rect& extent,
                Problems& problems);

// Refuses a map, a layer or a chunk with too many cells.
Point read_size_in_cells(const TiledFile& file, const XmlElement& element);

// Nothing if it is hidden. Throws FileError if it cannot be drawn.
std::optional<LoosePicture> read_image_layer(const TiledFile& file, const XmlElement& layer, const LayerStyle& style,
                                             MapFiles& files);
Lettering read_lettering(const XmlElement& text);

// Gives each property that is a reference to an object the name of that object, and the object a name if it has none.
void follow_references(std::vector<MapObject>& objects);

// Reads objects, and the templates that they are made from.
class ObjectReader {
public:
    ObjectReader(const TiledFile& map, MapFiles& files, Problems& problems, TmxPlacement placement)
        : map_{&map}, files_{&files}, problems_{&problems}, placement_{placement} {}

    // Adds the objects of one layer to `map`, and their tiles to its loose ones.
    void read_layer(const XmlElement& layer, const LayerStyle& style, TmxMap& map);

private:
    // An object as one element describes it.
    struct Shape {
        std::string name;
        Traits traits;
        Traits tile_traits;
        Offset size;
        Point anchor;                 // In halves of its size.
        std::optional<Offset> middle; // Of a polygon, from its position.
        double rotation = 0;
        double opacity = 1;
        TileNumber tile; // As the map numbers it.
        Offset size_of_tile;
        bool visible = true;
        std::optional<Lettering> lettering;
    };

    static void overlay(Shape& shape, const TiledFile& file, const XmlElement& element,
                        const std::vector<Tileset>& tilesets);
    const Shape& from_template(const XmlElement& element, const std::vector<Tileset>& tilesets);
    TileNumber renumbered(TileNumber tile, const std::vector<Tileset>& from, const std::vector<Tileset>& to);
    std::optional<LoosePicture> read(const XmlElement& element, const LayerStyle& style, TmxMap& map);

    const TiledFile* map_;
    MapFiles* files_;
    Problems* problems_;
    TmxPlacement placement_;
    std::map<std::filesystem::path, Shape> templates_;
    std::map<std::filesystem::path, std::uint32_t> first_numbers_; // Of the map's tilesets, by their keys.
};

} // namespace two_swords
