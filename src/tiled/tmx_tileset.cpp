#include <two_swords/tiled/tmx_reader.hpp>

#include <algorithm>

namespace two_swords {
namespace {

constexpr int greatest_tile_number = 0x0FFFFFFF;
constexpr int longest_frame = 100'000'000;
// They are read again for each cell where the tile stands for an object.
constexpr std::size_t largest_tile_traits = std::size_t{32} << 10U;
// About what the shipped one takes, which a map may use without bringing it.
constexpr std::size_t least_cost_of_tileset = std::size_t{8} << 10U;

Point read_anchor(const XmlElement& element) {
    const std::string name = canonical(attribute_or_empty(element, "objectalignment"));
    if (name.empty() || name == "unspecified") return Tileset{}.anchor;
    const auto halves = [](bool first, bool last) { return first ? 0 : (last ? 2 : 1); };
    return {halves(name.ends_with("left"), name.ends_with("right")),
            halves(name.starts_with("top"), name.starts_with("bottom"))};
}

// `columns` and `tilecount` may be stale, so the picture decides.
void cut_into_tiles(Tileset& tileset) {
    const auto fitting = [&](int length, int tile) {
        return std::max(0, (length - tileset.margin + tileset.spacing) / (tile + tileset.spacing));
    };
    tileset.columns = fitting(tileset.picture->size.x, tileset.tile_size.x);
    tileset.count = tileset.columns * fitting(tileset.picture->size.y, tileset.tile_size.y);
}

TileDetails read_tile_details(const TiledFile& file, const XmlElement& element, MapFiles& files) {
    const XmlFile& xml = file.xml;
    TileDetails tile{file.traits(element)};
    if (size_in_memory(tile.traits) > largest_tile_traits)
        file.over_limit(element, "the tile's type and properties are over the limit of 32 KiB; remove some");
    files.charge(file, element, sizeof tile + tile.traits.properties.size() * sizeof(Property));
    if (const XmlElement* animation = element.FirstChildElement("animation"))
        for (const XmlElement* frame : children(*animation, "frame"))
            tile.animation.push_back({xml.integer(*frame, "tileid", 0, greatest_tile_number),
                                      xml.integer_or(*frame, "duration", 0, longest_frame, 0)});
    const XmlElement* image = element.FirstChildElement("image");
    if (image && (image->Attribute("source") || image->FirstChildElement("data"))) {
        tile.picture = files.picture(file, *image);
        tile.picture->colour_key.reset(); // Tiled heeds it only in a sheet of tiles.
        const Point size = tile.picture->size;
        const auto side = [&](const char* name, int whole) {
            return xml.integer_or(element, name, 0, max_image_side, whole);
        };
        tile.part = intersection({side("x", 0), side("y", 0), side("width", size.x), side("height", size.y)},
                                 {0, 0, size.x, size.y});
    }
    return tile;
}

void read_tileset_layout(const TiledFile& file, const XmlElement& element, MapFiles& files, Tileset& tileset) {
    const XmlFile& xml = file.xml;
    tileset.margin = xml.integer_or(element, "margin", 0, max_image_side, 0);
    tileset.spacing = xml.integer_or(element, "spacing", 0, max_image_side, 0);
    tileset.fits_grid = canonical(attribute_or_empty(element, "tilerendersize")) == "grid";
    tileset.keeps_shape = canonical(attribute_or_empty(element, "fillmode")) == "preserve_aspect_fit";
    tileset.anchor = read_anchor(element);
    if (const XmlElement* offset = element.FirstChildElement("tileoffset"))
        tileset.offset = {xml.integer_or(*offset, "x", -max_image_side, max_image_side, 0),
                          xml.integer_or(*offset, "y", -max_image_side, max_image_side, 0)};
    if (const XmlElement* image = element.FirstChildElement("image")) {
        tileset.tile_size = {xml.integer(element, "tilewidth", 1, max_image_side),
                             xml.integer(element, "tileheight", 1, max_image_side)};
        tileset.picture = files.picture(file, *image);
        tileset.is_shipped = canonical(tileset.picture->file.filename().string()) == canonical(shipped_picture);
        cut_into_tiles(tileset);
    }
}

void read_tileset(const TiledFile& file, const XmlElement& element, MapFiles& files, Problems& problems,
                  Tileset& tileset) {
    bool whole = problems.attempt([&] { read_tileset_layout(file, element, files, tileset); });
    for (const XmlElement* tile : children(element, "tile"))
        whole &= problems.attempt([&] {
            const int id = file.xml.integer(*tile, "id", 0, greatest_tile_number);
            tileset.tiles[id] = read_tile_details(file, *tile, files);
        });
    tileset.is_broken = !whole;
}

} // namespace

const TileDetails* Tileset::details(int id) const {
    const auto found = tiles.find(id);
    return found == tiles.end() ? nullptr : &found->second;
}

TileCut Tileset::cut(int id) const {
    if (id < count)
        return {&*picture,
                {margin + id % columns * (tile_size.x + spacing), margin + id / columns * (tile_size.y + spacing),
                 tile_size.x, tile_size.y}};
    const TileDetails* tile = details(id);
    return tile && tile->picture && !tile->part.empty() ? TileCut{&*tile->picture, tile->part} : TileCut{};
}

TileRef find_tile(const std::vector<Tileset>& tilesets, TileNumber tile) {
    const auto after = std::ranges::upper_bound(tilesets, tile.number(), {}, &Tileset::first_number);
    if (after == tilesets.begin()) return {};
    const Tileset& tileset = *std::prev(after);
    const auto id = static_cast<int>(tile.number() - tileset.first_number);
    return tileset.has(id) || tileset.is_broken ? TileRef{&tileset, id} : TileRef{};
}

std::vector<Tileset> read_tilesets(const TiledFile& file, MapFiles& files, Problems& problems) {
    std::vector<Tileset> tilesets;
    for (const XmlElement* element : children(file.xml.root(), "tileset")) {
        files.charge(file, *element, least_cost_of_tileset);
        Tileset& tileset = tilesets.emplace_back(Tileset{.is_broken = true});
        problems.attempt([&] {
            tileset.first_number = file.xml.integer(*element, "firstgid", 1, greatest_tile_number);
            if (!element->Attribute("source")) return read_tileset(file, *element, files, problems, tileset);
            const TiledFile external = files.open(file, *element, "source", "tileset");
            tileset.key = external.key;
            read_tileset(external, external.xml.root(), files, problems, tileset);
        });
    }
    std::ranges::stable_sort(tilesets, {}, &Tileset::first_number);
    return tilesets;
}

} // namespace two_swords
