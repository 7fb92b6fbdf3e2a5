#include "level_meaning.hpp"

#include <two_swords/tiled/level_values.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <new>
#include <ranges>
#include <set>
#include <tuple>

namespace two_swords {
namespace {

void read_map_properties(LevelReading& reading, const LevelSource& source) {
    const PropertyReader properties{reading.map.traits, reading.problems};
    Level& level = reading.level;
    level.name = properties.find("name") ? properties.label("name") : as_label(source.file.stem().string());
    level.author = properties.label("author");
    level.max_strays = properties.integer("max_strays", 0, Level::most_strays);
    if (const auto seconds = properties.integer("time_limit", 1, Level::most_seconds))
        level.time_limit = *seconds * ticks_per_second;
    if (const Property* tint = properties.find("tint")) {
        level.tint = parse_colour(tint->value);
        if (!level.tint) properties.refuse(*tint, "use a colour such as #80c0ff");
    }
}

// Gives meaning to the tiles of each layer in turn, so that the topmost typed tile decides.
class LayerPainter {
public:
    LayerPainter(LevelReading& reading, TmxPlacement placement)
        : reading_{&reading}, placement_{placement}, meanings_{reading.map.tiles.tilesets} {}

    void paint(const TileLayer& layer) {
        const Rect area = reading_->map.tiles.area;
        check_fit(layer);
        for_each_cell(intersection(layer.area, area), [&](Cell cell) {
            const TileMeaning& tile = meanings_[layer.at(cell)];
            if (tile.traits) paint_tile(tile, layer, cell, {{cell.x - area.x, cell.y - area.y}, layer.style.plane});
            if (!layer.at(cell).empty() && (tile.traits || !tile.is_authors) &&
                seen_.insert(layer.at(cell).number()).second)
                warn_of_first_use(tile, layer, cell);
        });
    }

private:
    void check_fit(const TileLayer& layer) {
        const TileMap& tiles = reading_->map.tiles;
        const auto warn = [&](const std::string& what, std::string advice) {
            reading_->problems.add({Severity::warning, *reading_->map.traits.where.file, layer.line,
                                    fmt::format("layer {} {}", quoted_text(layer.name), what), std::nullopt,
                                    std::move(advice)});
        };
        if (layer.area.empty()) return;
        if (!tiles.infinite && (layer.area.w != tiles.area.w || layer.area.h != tiles.area.h))
            warn(fmt::format("is {}x{} but the map is {}x{}", layer.area.w, layer.area.h, tiles.area.w, tiles.area.h),
                 "give them the same width and height");
        else if (intersection(layer.area, tiles.area) != layer.area && has_typed_tile_outside(layer, tiles.area))
            warn("is moved so that some of its tiles are off the map",
                 "they are ignored, so erase them or move it back");
        const Offset left_over = layer.style.offset;
        if ((left_over.x != 0 || left_over.y != 0) && has_typed_tile_outside(layer, {}))
            warn("is offset by part of a cell",
                 fmt::format("each tile plays in the nearest cell, so use a multiple of {} across and {} down",
                             tiles.grid.x, tiles.grid.y));
    }

    bool has_typed_tile_outside(const TileLayer& layer, Rect area) {
        bool found = false;
        for_each_cell(layer.area, [&](Cell cell) {
            found = found || (!area.contains({cell.x, cell.y}) &&
                              !std::holds_alternative<std::monostate>(meanings_[layer.at(cell)].meaning));
        });
        return found;
    }

    TileNumber flips_of(const TileLayer& layer, Cell cell) const {
        return placement_ == TmxPlacement::as_shown ? layer.at(cell) : TileNumber{};
    }

    Traits traits_of(const TileMeaning& tile, const TileLayer& layer, Cell cell) const {
        Traits traits = *tile.traits;
        turn_facing(traits, flips_of(layer, cell));
        return traits;
    }

    void paint_tile(const TileMeaning& tile, const TileLayer& layer, Cell cell, Spot spot) {
        Tile& target = reading_->level.edit(spot.cell);
        if (const auto* terrain = std::get_if<Terrain>(&tile.meaning)) {
            target.terrain[spot.plane] = *terrain;
            target.scenery[spot.plane] = Scenery::none;
            target.feature[spot.plane] = Feature::none;
        } else if (const auto* feature = std::get_if<Feature>(&tile.meaning)) {
            if (Terrain& under = target.terrain[spot.plane];
                under == Terrain::wall || under == Terrain::water || under == Terrain::stairs)
                under = Terrain::floor;
            target.scenery[spot.plane] = Scenery::none;
            target.feature[spot.plane] = as_flipped(*feature, flips_of(layer, cell));
        } else if (const auto* kind = std::get_if<ObjectKind>(&tile.meaning)) {
            if (target.terrain[spot.plane] == Terrain::air) target.terrain[spot.plane] = Terrain::floor;
            if (reading_->level.floor || !reading_->problems.is_full(Severity::warning))
                place_floor_object(*reading_, *kind, "", traits_of(tile, layer, cell), {spot, layer.line_of(cell)});
        } else if (const auto* scenery = std::get_if<Scenery>(&tile.meaning)) {
            target.scenery[spot.plane] = *scenery;
        } else if (const auto* type = std::get_if<ObjectType>(&tile.meaning)) {
            // Like scenery, it stands on the terrain below it, or on floor.
            if (target.terrain[spot.plane] == Terrain::air) target.terrain[spot.plane] = Terrain::floor;
            if (!reading_->problems.is_full(Severity::error))
                place_object(*reading_, *type, traits_of(tile, layer, cell), {spot, layer.line_of(cell)});
        }
    }

    // Of whatever in a tile does nothing. One that stands for an object is looked over as that.
    void warn_of_first_use(const TileMeaning& tile, const TileLayer& layer, Cell cell) {
        const Spot spot{cell, layer.style.plane};
        const auto warn = [&](const FileLine& where, std::string what, std::string advice) {
            reading_->problems.add(
                {Severity::warning, *where.file, where.line, std::move(what), spot, std::move(advice)});
        };
        const bool is_typed = tile.traits && !tile.traits->type.empty();
        if (!is_typed && !tile.is_authors && reading_->map.is_complete &&
            find_tile(reading_->map.tiles.tilesets, layer.at(cell)).tileset)
            warn({reading_->map.traits.where.file, layer.line_of(cell)},
                 fmt::format("tile {} is blank, and does nothing", layer.at(cell).number()),
                 "paint another, or 0 for none");
        if (!tile.traits) return;
        const Traits& traits = *tile.traits;
        if (is_typed && std::holds_alternative<std::monostate>(tile.meaning))
            warn(traits.where, "unknown type " + quoted_text(traits.type), advice_on_type(traits.type));
        else if (!std::holds_alternative<ObjectType>(tile.meaning) && !std::holds_alternative<ObjectKind>(tile.meaning))
            PropertyReader{traits, reading_->problems, spot}.warn_of_others("such a tile", {});
        if (tile.has_shapes && !is_typed)
            warn(traits.where, "a tile's collision shapes do nothing", "give it the type 'wall', which fills its cell");
    }

    LevelReading* reading_;
    TmxPlacement placement_;
    TileMeanings meanings_;
    std::set<std::uint32_t> seen_;
};

void give_meaning(LevelReading& reading, const LevelSource& source, TmxPlacement placement) {
    LayerPainter painter{reading, placement};
    for (const TileLayer& layer : reading.map.tiles.layers)
        painter.paint(layer);
    place_objects(reading);
    warn_of_misplaced_tiles(reading);
    finish(reading.level);
    check_spawns(reading);
    finish_floor(reading);
    finish_machinery(reading);
    reading.level.art = make_tile_art(reading.map, reading.level, source);
}

bool has_same_cells(const Level& a, const Level& b) {
    const auto content = [](const Tile& tile) { return std::tuple{tile.terrain, tile.scenery, tile.feature}; };
    return a.area() == b.area() && std::ranges::equal(a.tiles, b.tiles, {}, content, content);
}

} // namespace

FileSet LevelReading::files() const {
    FileSet all = map.files;
    all.insert(mod_files.begin(), mod_files.end());
    return all;
}

int LevelReading::line_of(Spot spot) const {
    const Cell cell{spot.cell.x + map.tiles.area.x, spot.cell.y + map.tiles.area.y};
    TileMeanings meanings{map.tiles.tilesets};
    for (const TileLayer& layer : std::views::reverse(map.tiles.layers)) {
        const Meaning& meaning = meanings[layer.at(cell)].meaning;
        const bool is_ground = std::holds_alternative<Terrain>(meaning) || std::holds_alternative<Feature>(meaning);
        if (layer.style.plane == spot.plane && is_ground) return layer.line_of(cell);
    }
    return map.traits.where.line;
}

LevelReading read_level(const LevelSource& source, const Folders& folders, const ImageSizer& size_image,
                        TmxPlacement placement) {
    LevelReading reading;
    const auto give_up = [&](const FileError& error) {
        reading = {.problems = std::move(reading.problems)};
        reading.problems.add(error);
    };
    try {
        reading.map = read_tmx(source, folders, size_image, reading.problems, TmxParts::everything, placement);
        reading.level = Level::blank(reading.map.tiles.area.w, reading.map.tiles.area.h);
        read_map_properties(reading, source);
        read_floor_properties(reading);
        read_level_mod(reading, source, folders, size_image);
        warn_of_map_properties(reading);
        give_meaning(reading, source, placement);
    } catch (const FileError& error) {
        give_up(error);
    } catch (const std::bad_alloc&) {
        give_up({source.file, 0, "there is not enough memory to read the level; make it smaller"});
    }
    return reading;
}

LevelReading read_level(const LevelSource& source, const Folders& folders, const ImageSizer& size_image) {
    LevelReading shown = read_level(source, folders, size_image, TmxPlacement::as_shown);
    if (!shown.problems.first_error() || !shown.map.is_moved) return shown;
    LevelReading written = read_level(source, folders, size_image, TmxPlacement::as_written);
    return std::move(written.problems.first_error() ? shown : written);
}

std::shared_ptr<const TileArt> read_art_of(const Level& stored, const LevelSource& source, const Folders& folders) {
    const Level shown = read_level(source, folders, size_from_header, TmxPlacement::as_shown).level;
    if (has_same_cells(shown, stored)) return shown.art;
    const Level written = read_level(source, folders, size_from_header, TmxPlacement::as_written).level;
    return written.area() == stored.area() ? written.art : nullptr;
}

Feature as_flipped(Feature feature, TileNumber flips) {
    if (const auto way = slide_direction(feature))
        for (Feature slide : every<Feature>())
            if (slide_direction(slide) == as_flipped(*way, flips)) return slide;
    return feature;
}

Level load_level(const LevelSource& source, const Folders& folders, const ImageSizer& size_image) {
    LevelReading reading = read_level(source, folders, size_image);
    reading.problems.throw_if_errors();
    return std::move(reading.level);
}

} // namespace two_swords
