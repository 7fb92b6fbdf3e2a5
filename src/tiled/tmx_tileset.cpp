#include <two_swords/tiled/level_values.hpp>
#include <two_swords/tiled/tmx_reader.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

namespace two_swords {
namespace {

constexpr int greatest_tile_number = 0x0FFFFFFF;
constexpr int longest_frame = 100'000'000;
// They are read again for each cell where the tile stands for an object.
constexpr std::size_t largest_tile_traits = std::size_t{32} << 10U;
// About what the shipped one takes, which a map may use without bringing it.
constexpr std::size_t least_cost_of_tileset = std::size_t{8} << 10U;
constexpr std::size_t cost_of_fault = 512; // To keep one, but for its words.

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
    for (auto& [name, property] : tile.traits.properties)
        property.is_of_tile = true;
    if (size_in_memory(tile.traits) > largest_tile_traits)
        file.over_limit(element, "the tile's type and properties are over the limit of 32 KiB; remove some");
    files.charge(file, element, sizeof tile + tile.traits.properties.size() * sizeof(Property));
    if (const XmlElement* animation = element.FirstChildElement("animation"))
        for (const XmlElement* frame : children(*animation, "frame"))
            tile.animation.push_back({xml.integer(*frame, "tileid", 0, greatest_tile_number),
                                      xml.integer_or(*frame, "duration", 0, longest_frame, 0)});
    const XmlElement* shapes = element.FirstChildElement("objectgroup");
    tile.has_shapes = shapes && shapes->FirstChildElement("object");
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
    tileset.name = as_label(attribute_or_empty(element, "name"));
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
        const auto shipped = shipped_name(tileset.picture->file.filename());
        tileset.is_shipped = shipped == shipped_picture || shipped == shipped_object_picture;
        cut_into_tiles(tileset);
    }
}

// Does one step of reading a tileset, or one of its tiles. If it fails, that is noted and the answer is false.
struct TilesetAttempt {
    const TiledFile* file;
    const XmlElement* element;
    MapFiles* files;
    TilesetFaults* faults;

    template <typename Step>
    bool operator()(const Tileset& tileset, std::optional<int> id, Step step) const {
        try {
            step();
            return true;
        } catch (const LimitError&) {
            throw;
        } catch (const FileError& error) {
            files->charge(*file, *element, cost_of_fault + 3 * std::strlen(error.what()));
            faults->add(tileset, id, error);
            return false;
        }
    }
};

void read_tileset(const TiledFile& file, const XmlElement& element, const TilesetAttempt& attempt, Tileset& tileset) {
    bool whole = attempt(tileset, {}, [&] { read_tileset_layout(file, element, *attempt.files, tileset); });
    for (const XmlElement* tile : children(element, "tile"))
        whole &= attempt(tileset, {}, [&] {
            const int id = file.xml.integer(*tile, "id", 0, greatest_tile_number);
            TileDetails& details = tileset.tiles[id];
            attempt(tileset, id, [&] { details = read_tile_details(file, *tile, *attempt.files); });
        });
    tileset.is_broken = !whole;
    PropertyReader{file.traits(element), attempt.files->warnings}.warn_of_others("a tileset", {});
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

void TilesetFaults::add(const Tileset& tileset, std::optional<int> id, const FileError& error) {
    faults_.emplace_back(Key{tileset.first_number, id}, error);
}

void TilesetFaults::note_use(TileRef tile) {
    if (faults_.empty() || !tile.tileset) return;
    const std::uint32_t first = tile.tileset->first_number;
    used_.emplace(first, std::nullopt);
    const TileDetails* details = tile.tileset->details(tile.id);
    if (!details || !followed_.emplace(first, tile.id).second) return;
    used_.emplace(first, tile.id);
    for (const TileFrame& frame : details->animation)
        used_.emplace(first, frame.id);
}

void TilesetFaults::note_use_of_all() {
    for (const auto& [key, error] : faults_)
        used_.insert(key);
}

bool TilesetFaults::report(Problems& problems) const {
    bool any_error = false;
    for (const auto& [key, error] : faults_) {
        if (used_.contains(key)) {
            problems.add(error);
            any_error = true;
        } else {
            problems.add({Severity::warning, error.file(), error.line(),
                          fmt::format("in a {} that is not used, {}", key.second ? "tile" : "tileset", error.cause())});
        }
    }
    return any_error;
}

std::vector<Tileset> read_tilesets(const TiledFile& file, MapFiles& files, TilesetFaults& faults) {
    std::vector<Tileset> tilesets;
    for (const XmlElement* element : children(file.xml.root(), "tileset")) {
        files.charge(file, *element, least_cost_of_tileset);
        Tileset& tileset = tilesets.emplace_back(Tileset{.is_broken = true});
        const TilesetAttempt attempt{&file, element, &files, &faults};
        attempt(tileset, {}, [&] {
            tileset.first_number = file.xml.integer(*element, "firstgid", 1, greatest_tile_number);
            if (!element->Attribute("source")) return read_tileset(file, *element, attempt, tileset);
            const TiledFile external = files.open(file, *element, "source", "tileset");
            tileset.key = external.key;
            read_tileset(external, external.xml.root(), attempt, tileset);
        });
    }
    std::ranges::stable_sort(tilesets, {}, &Tileset::first_number);
    return tilesets;
}

} // namespace two_swords
