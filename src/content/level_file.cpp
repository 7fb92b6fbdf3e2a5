#include "level_meaning.hpp"

#include <two_swords/tiled/level_values.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <new>
#include <ranges>
#include <set>

namespace two_swords {
namespace {

void read_map_properties(LevelReading& reading, const LevelSource& source) {
    const PropertyReader properties{
        reading.map.traits,
        {"name", "author", "description", "theme", "music", "tint", "time_limit", "max_strays"},
        reading.problems};
    Level& level = reading.level;
    level.name = properties.find("name") ? properties.label("name") : as_label(source.file.stem().string());
    level.author = properties.label("author");
    level.theme = properties.choice<Theme>("theme").value_or(level.theme);
    level.max_strays = properties.integer("max_strays", 0, Level::most_strays);
    if (const auto seconds = properties.integer("time_limit", 1, Level::most_seconds))
        level.time_limit = *seconds * ticks_per_second;
    if (const Property* tint = properties.find("tint")) {
        level.tint = parse_colour(tint->value);
        if (!level.tint) properties.refuse(*tint, "use a colour such as #80c0ff");
    }
    level.music = canonical(properties.label("music"));
}

// Gives meaning to the tiles of each layer in turn, so that the topmost typed tile decides.
class LayerPainter {
public:
    explicit LayerPainter(LevelReading& reading) : reading_{&reading}, meanings_{reading.map.tiles.tilesets} {}

    void paint(const TileLayer& layer) {
        const Rect area = reading_->map.tiles.area;
        if (!reading_->map.tiles.infinite && !layer.area.empty() && layer.area != area)
            reading_->problems.add({Severity::warning, *reading_->map.traits.where.file, layer.line,
                                    fmt::format("layer {} is {}x{} but the map is {}x{}", quoted_text(layer.name),
                                                layer.area.w, layer.area.h, area.w, area.h),
                                    std::nullopt, "give them the same width and height"});
        for_each_cell(intersection(layer.area, area), [&](Cell cell) {
            if (const TileMeaning& tile = meanings_[layer.at(cell)]; tile.traits)
                paint_tile(tile, layer, cell, {{cell.x - area.x, cell.y - area.y}, layer.style.plane});
        });
    }

private:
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
            target.feature[spot.plane] = *feature;
        } else if (const auto* kind = std::get_if<ObjectKind>(&tile.meaning)) {
            if (target.terrain[spot.plane] == Terrain::air) target.terrain[spot.plane] = Terrain::floor;
            if (reading_->level.floor || !reading_->problems.is_full(Severity::warning))
                place_floor_object(*reading_, *kind, "", *tile.traits, {spot, layer.line_of(cell)});
        } else if (const auto* scenery = std::get_if<Scenery>(&tile.meaning)) {
            target.scenery[spot.plane] = *scenery;
        } else if (const auto* type = std::get_if<ObjectType>(&tile.meaning)) {
            // Like scenery, it stands on the terrain below it, or on floor.
            if (target.terrain[spot.plane] == Terrain::air) target.terrain[spot.plane] = Terrain::floor;
            if (!reading_->problems.is_full(Severity::error))
                place_object(*reading_, *type, *tile.traits, {spot, layer.line_of(cell)});
        } else if (const Traits& traits = *tile.traits; !traits.type.empty() && warned_.insert(&traits).second) {
            reading_->problems.add({Severity::warning, *traits.where.file, traits.where.line,
                                    "unknown type " + quoted_text(traits.type), Spot{cell, spot.plane},
                                    advice_on_type(traits.type)});
        }
    }

    LevelReading* reading_;
    TileMeanings meanings_;
    std::set<const Traits*> warned_;
};

void give_meaning(LevelReading& reading, const LevelSource& source) {
    const TileMap& tiles = reading.map.tiles;
    reading.level = Level::blank(tiles.area.w, tiles.area.h);
    read_map_properties(reading, source);
    read_floor_properties(reading);
    LayerPainter painter{reading};
    for (const TileLayer& layer : tiles.layers)
        painter.paint(layer);
    place_objects(reading);
    finish(reading.level);
    check_spawns(reading);
    finish_floor(reading);
    reading.level.art = make_tile_art(reading.map, reading.level, source);
}

} // namespace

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

LevelReading read_level(const LevelSource& source, const Folders& folders, const ImageSizer& size_image) {
    LevelReading reading;
    const auto give_up = [&](const FileError& error) {
        reading = {.problems = std::move(reading.problems)};
        reading.problems.add(error);
    };
    try {
        reading.map = read_tmx(source, folders, size_image, reading.problems);
        give_meaning(reading, source);
    } catch (const FileError& error) {
        give_up(error);
    } catch (const std::bad_alloc&) {
        give_up({source.file, 0, "there is not enough memory to read the level; make it smaller"});
    }
    return reading;
}

Level load_level(const LevelSource& source, const Folders& folders, const ImageSizer& size_image) {
    LevelReading reading = read_level(source, folders, size_image);
    reading.problems.throw_if_errors();
    return std::move(reading.level);
}

} // namespace two_swords
