#include <two_swords/platform/overrides.hpp>
#include <two_swords/tiled/level_values.hpp>
#include <two_swords/tiled/tmx_reader.hpp>
#include <two_swords/xml/xml_text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace two_swords {
namespace {

// What it costs to make a level of the map afterwards.
constexpr std::size_t bytes_in_a_level_cell = 12;

std::uint32_t multiply_tints(std::uint32_t a, std::uint32_t b) {
    std::uint32_t product = 0;
    for (unsigned shift = 0; shift < 32; shift += 8)
        product |= ((a >> shift & 255U) * (b >> shift & 255U) + 127) / 255 << shift;
    return product;
}

// To the nearest, so that a tile goes to the cell that holds most of it. One that is halfway stays behind.
int whole_cells_in(double offset, int side) {
    return static_cast<int>(std::copysign(std::ceil(std::abs(offset) / side - 0.5), offset));
}

bool is_layer(const XmlElement& element) {
    const std::string_view kind = element.Name();
    return kind == "layer" || kind == "objectgroup" || kind == "imagelayer";
}

// Counts layers and objects before anything is spent on them.
struct MapCensus {
    int layers = 0;
    int objects = 0;

    void count(const TiledFile& file, const XmlElement& parent) {
        for (const XmlElement* element : children(parent)) {
            if (is_layer(*element) && ++layers > max_layers)
                file.over_limit(*element,
                                fmt::format("the map is over the limit of {} layers; merge some", max_layers));
            if (element->Name() == std::string_view{"object"} && ++objects > max_objects)
                file.over_limit(*element, std::string{too_many_objects});
            if (element->Name() == std::string_view{"group"} || is_layer(*element)) count(file, *element);
        }
    }
};

class TmxReader {
public:
    TmxReader(const TiledFile& file, MapFiles& files, Problems& problems, TmxParts parts, TmxPlacement placement)
        : file_{&file}, files_{&files}, problems_{&problems}, objects_{file, files, problems, placement},
          tiles_only_{parts == TmxParts::tiles_only}, placement_{placement} {}

    TmxMap read() {
        const XmlElement& root = file_->xml.root();
        read_header(root);
        MapCensus{}.count(*file_, root);
        map_.traits = file_->traits(root);
        map_.tiles.tilesets = read_tilesets(*file_, *files_, faults_);
        read_layers(root, {});
        follow_references(map_.objects);
        if (!tiles_only_) warn_of_markup();
        for (const MapObject& object : map_.objects)
            faults_.note_use(find_tile(map_.tiles.tilesets, object.tile));
        if (!map_.is_complete) faults_.note_use_of_all(); // There is no telling what the lost layer holds.
        if (faults_.report(*problems_)) map_.is_complete = false;
        if (map_.tiles.infinite) map_.tiles.area = extent_;
        if (!tiles_only_ && placement_ == TmxPlacement::as_shown) move_layers();
        files_->note_work(bytes_in_a_level_cell * map_.tiles.area.w * map_.tiles.area.h);
        map_.files = files_->all();
        return std::move(map_);
    }

private:
    void read_header(const XmlElement& root) {
        const XmlFile& xml = file_->xml;
        if (const char* way = root.Attribute("orientation"); way && canonical(way) != "orthogonal")
            xml.fail(root, "orientation",
                     fmt::format("{} maps are not supported; in Tiled's map properties, set the orientation to "
                                 "orthogonal",
                                 quoted_text(way)));
        TileMap& tiles = map_.tiles;
        tiles.infinite = file_->flag(root, "infinite", false);
        if (!tiles.infinite) {
            const Point size = read_size_in_cells(*file_, root);
            tiles.area = {0, 0, size.x, size.y};
        }
        tiles.grid = {xml.integer(root, "tilewidth", 1, max_image_side),
                      xml.integer(root, "tileheight", 1, max_image_side)};
        const std::string order = canonical(attribute_or_empty(root, "renderorder"));
        tiles.draws_leftward = order.starts_with("left");
        tiles.draws_upward = order.ends_with("up");
        const std::string_view background = attribute_or_empty(root, "backgroundcolor");
        if (tiles_only_ || background.empty()) return;
        tiles.background = parse_colour(background);
        if (!tiles.background)
            problems_->add({Severity::warning, *file_->name, xml.line_of(root, "backgroundcolor"),
                            fmt::format("the background colour {} is not drawn", quoted_text(background)), std::nullopt,
                            "use a colour such as #80c0ff"});
    }

    void warn_of_markup() const {
        warn_of_stray_markup(*file_, *problems_);
        for (const Problem& warning : files_->warnings.all())
            problems_->add(warning);
    }

    LayerStyle read_style(const XmlElement& element, LayerStyle style) const {
        style.visible = file_->flag(element, "visible", true) && style.visible;
        style.opacity *= std::clamp(file_->decimal(element, "opacity", 1), 0.0, 1.0);
        if (const auto tint = file_->colour(element, "tintcolor")) style.tint = multiply_tints(style.tint, *tint);
        style.offset.x =
            std::clamp(style.offset.x + file_->decimal(element, "offsetx", 0), -furthest_pixel, furthest_pixel);
        style.offset.y =
            std::clamp(style.offset.y + file_->decimal(element, "offsety", 0), -furthest_pixel, furthest_pixel);
        if (tiles_only_) return style;
        warn_of_effects(element);
        const Traits traits = file_->traits(element);
        const PropertyReader properties{traits, *problems_};
        properties.warn_of_others("a layer", {"plane"});
        if (!traits.type.empty())
            problems_->add({Severity::warning, *file_->name, element.GetLineNum(),
                            fmt::format("the class {} of a layer does nothing", quoted_text(traits.type)), std::nullopt,
                            "give it to the layer's tiles or objects"});
        style.plane = properties.plane().value_or(style.plane);
        return style;
    }

    void warn_of_effects(const XmlElement& layer) const {
        const auto warn = [&](std::string_view effect, std::string advice) {
            problems_->add(
                {Severity::warning, *file_->name, layer.GetLineNum(),
                 fmt::format("the {} of layer {} is ignored", effect, quoted_text(attribute_or_empty(layer, "name"))),
                 std::nullopt, std::move(advice)});
        };
        const auto factor = [&](const char* name) {
            return parse_decimal(attribute_or_empty(layer, name)).value_or(1);
        };
        if (factor("parallaxx") != 1 || factor("parallaxy") != 1)
            warn("parallax", "set both factors to 1, to see it in Tiled where it plays");
        if (const std::string mode = canonical(attribute_or_empty(layer, "mode")); !mode.empty() && mode != "normal")
            warn("blend mode", "set it to normal, to see it in Tiled as it is drawn");
    }

    // Puts the tiles of each layer in the cells where its offset shows them.
    void move_layers() {
        TileMap& tiles = map_.tiles;
        Rect extent;
        for (TileLayer& layer : tiles.layers) {
            Offset& offset = layer.style.offset;
            layer.shift = {whole_cells_in(offset.x, tiles.grid.x), whole_cells_in(offset.y, tiles.grid.y)};
            offset = {offset.x - layer.shift.x * tiles.grid.x, offset.y - layer.shift.y * tiles.grid.y};
            layer.area = layer.area.moved(layer.shift);
            extent = rect_around(extent, layer.area);
            map_.is_moved |= layer.shift != Point{};
        }
        if (!tiles.infinite || extent.empty()) return;
        if (extent.w <= max_map_side && extent.h <= max_map_side)
            tiles.area = extent;
        else
            problems_->add(
                {Severity::error, *file_->name, map_.traits.where.line,
                 fmt::format("the layers' offsets spread the tiles over {}x{}, over the limit of {}x{} cells", extent.w,
                             extent.h, max_map_side, max_map_side),
                 std::nullopt, "make them smaller"});
    }

    void read_layers(const XmlElement& parent, const LayerStyle& around) {
        for (const XmlElement* element : children(parent)) {
            const std::string_view kind = element->Name();
            const bool was_read = problems_->attempt([&] {
                if (kind == "group") read_layers(*element, read_style(*element, around));
                if (kind == "layer") read_tile_layer(*element, read_style(*element, around));
                if (kind == "objectgroup" && !tiles_only_)
                    objects_.read_layer(*element, read_style(*element, around), map_);
                if (kind == "imagelayer" && !tiles_only_) read_mural(*element, around);
            });
            if (was_read) continue;
            map_.is_complete = false;
            files_->note_work(most_cells_in_chunks); // There is no telling how far it got.
        }
    }

    void read_mural(const XmlElement& element, const LayerStyle& around) {
        try {
            if (auto mural = read_image_layer(*file_, element, read_style(element, around), *files_)) {
                mural->layers_below = map_.tiles.layers.size();
                map_.tiles.loose.push_back(std::move(*mural));
            }
        } catch (const FileError& error) {
            problems_->add({Severity::warning, error.file(), error.line(),
                            fmt::format("image layer {} is not drawn: {}",
                                        quoted_text(attribute_or_empty(element, "name")), error.cause())});
        }
    }

    void read_tile_layer(const XmlElement& element, const LayerStyle& style) {
        TileLayer layer{std::string{attribute_or_empty(element, "name")}, element.GetLineNum(), style};
        read_cells(*file_, element, map_.tiles.infinite, layer, extent_, *problems_);
        files_->note_work(sizeof(TileNumber) * layer.cells.size());
        for (const RowLines& block : layer.rows)
            files_->note_work(static_cast<std::size_t>(block.area.w) * block.area.h);
        check_tile_numbers(layer);
        map_.tiles.layers.push_back(std::move(layer));
    }

    void check_tile_numbers(const TileLayer& layer) {
        std::uint32_t last_good = 0;
        for_each_cell(layer.area, [&](Cell cell) {
            const TileNumber tile = layer.at(cell);
            if (tile.empty() || tile.number() == last_good || problems_->is_full(Severity::error)) return;
            const TileRef found = find_tile(map_.tiles.tilesets, tile);
            faults_.note_use(found);
            if (found.tileset)
                last_good = tile.number();
            else
                problems_->add(
                    {Severity::error, *file_->name, layer.line_of(cell),
                     fmt::format("unknown tile number {} in layer {}", tile.number(), quoted_text(layer.name)),
                     Spot{cell, layer.style.plane},
                     map_.tiles.tilesets.empty() ? "add a tileset to the map"
                                                 : "use a number from one of the map's tilesets, or 0"});
        });
    }

    const TiledFile* file_;
    MapFiles* files_;
    Problems* problems_;
    ObjectReader objects_;
    bool tiles_only_;
    TmxPlacement placement_;
    TilesetFaults faults_;
    TmxMap map_;
    Rect extent_;
};

TiledFile open_map(std::string_view bytes, const std::filesystem::path& file) {
    return TiledFile::parse(bytes, file, {}, "map");
}

// The player's copy of the shipped tileset or its picture, if the map is beside it in their folder of levels.
std::optional<std::filesystem::path> overriding_tileset(const LevelSource& source, const Folders& folders) {
    const std::filesystem::path levels = "levels";
    std::error_code ignored;
    for (const std::string_view name : {shipped_tileset, shipped_picture})
        if (!source.packed && folders.overrides(levels / name) &&
            equivalent(absolute(source.file, ignored).parent_path(), folders.data / levels, ignored))
            return folders.data / levels / name;
    return std::nullopt;
}

} // namespace

TmxMap read_tmx(const LevelSource& source, const Folders& folders, const ImageSizer& size_image, Problems& problems,
                TmxParts parts, TmxPlacement placement) {
    const SharedBytes bytes = source.read();
    const TiledFile file = open_map(*bytes, source.file);
    if (const auto encoding = unusable_encoding(*bytes))
        problems.add({Severity::warning, source.file, 1,
                      fmt::format("the text cannot be read as {}, so its letters may be wrong", quoted_text(*encoding)),
                      std::nullopt, "save it as UTF-8"});
    const auto read = [&](Problems& found, bool with_installed_tileset) {
        MapFiles files{source, folders, size_image};
        if (with_installed_tileset) files.pass_over_copies();
        return TmxReader{file, files, found, parts, placement}.read();
    };
    const auto copy = overriding_tileset(source, folders);
    if (!copy) return read(problems, false);

    // The copy is at fault if the map cannot be read with it, and can without.
    std::optional<FileError> fault;
    for (const bool with_installed_tileset : {false, true}) {
        try {
            Problems found = problems;
            TmxMap map = read(found, with_installed_tileset);
            found.throw_if_errors();
            problems = std::move(found);
            if (fault) refuse_override(folders, *fault);
            return map;
        } catch (const FileError& error) {
            fault = shipped_name(error.file()) ? error : FileError{*copy, 0, error.cause()};
        }
    }
    return read(problems, false);
}

std::size_t work_of_reading(const LevelSource& source) {
    const Folders nowhere;
    const ImageSizer size_image = size_from_header;
    MapFiles files{source, nowhere, size_image};
    files.note_work(source.bytes->size());
    Problems ignored;
    try {
        const TiledFile file = open_map(*source.bytes, source.file);
        TmxReader{file, files, ignored, TmxParts::everything, TmxPlacement::as_shown}.read();
    } catch (const LimitError&) {
        files.note_work(max_file_size); // It may have unpacked that much to find out.
    } catch (const FileError& error) {
        ignored.add(error);
    }
    return files.work();
}

} // namespace two_swords
