#include <two_swords/content/tile_art.hpp>

#include "level_meaning.hpp"

#include <two_swords/text/text.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace two_swords {
namespace {

// Works out, a cell at a time, what the theme draws and what the author's tiles do.
class ArtSorter {
public:
    ArtSorter(const TmxMap& map, const Level& level)
        : art_{map.tiles, {}, level}, level_{&level}, objects_{&map.objects}, meanings_{map.tiles.tilesets} {}

    TileArt sort() {
        std::erase_if(art_.map.loose, [&](const LoosePicture& loose) { return !is_decoration(loose); });
        for (LoosePicture& loose : art_.map.loose) {
            loose.depth = static_cast<int>(loose.layers_below);
            if (std::holds_alternative<Mural>(loose.content)) murals_.push_back(&loose);
        }
        if (!murals_.empty() || art_.map.background) art_.map.theme_depths.resize(level_->tiles.size());
        for_each_cell(art_.map.area, [&](Cell cell) { sort_cell(cell); });
        for (TileLayer& layer : art_.map.layers)
            sort_overhang(layer);
        drop_bare_layers();
        finish(art_.themed);
        return std::move(art_);
    }

private:
    // What has been seen of one plane of a cell, looking down through the layers.
    struct Above {
        bool terrain = false;
        bool scenery = false;
        bool theme_decides = false; // The tile that gives the terrain is visible, and the theme's to draw.
    };

    // An object that plays a part is the game's to draw.
    bool is_decoration(const LoosePicture& loose) {
        if (std::holds_alternative<Mural>(loose.content)) return true;
        const auto* tile = std::get_if<TileNumber>(&loose.content);
        const Meaning meaning = meaning_of((*objects_)[loose.object].traits.type);
        return (!tile || meanings_[*tile].is_authors) && std::holds_alternative<std::monostate>(meaning);
    }

    bool is_under_mural(Cell cell) const {
        const Offset middle{(cell.x + 0.5) * art_.map.grid.x, (cell.y + 0.5) * art_.map.grid.y};
        return std::ranges::any_of(murals_, [&](const LoosePicture* loose) {
            const auto& mural = std::get<Mural>(loose->content);
            return (mural.repeats_x || std::abs(middle.x - loose->centre.x) <= loose->size.x / 2) &&
                   (mural.repeats_y || std::abs(middle.y - loose->centre.y) <= loose->size.y / 2);
        });
    }

    // A tile that is off the map plays no part, but the author's own may reach into view.
    void sort_overhang(TileLayer& layer) {
        if (intersection(layer.area, art_.map.area) == layer.area) return;
        for_each_cell(layer.area, [&](Cell cell) {
            if (!art_.map.area.contains({cell.x, cell.y}) && !meanings_[layer.at(cell)].is_authors)
                layer.cells[layer.index(cell)] = {};
        });
    }

    void drop_bare_layers() {
        std::vector<TileLayer> kept;
        std::vector<std::size_t> kept_below{0};
        for (TileLayer& layer : art_.map.layers) {
            if (layer.style.visible && !std::ranges::all_of(layer.cells, &TileNumber::empty))
                kept.push_back(std::move(layer));
            kept_below.push_back(kept.size());
        }
        art_.map.layers = std::move(kept);
        for (LoosePicture& loose : art_.map.loose)
            loose.layers_below = kept_below[loose.layers_below];
    }

    void sort_cell(Cell cell) {
        const Cell in_level{cell.x - art_.map.area.x, cell.y - art_.map.area.y};
        EnumArray<Plane, Above> above;
        bool has_art = is_under_mural(cell);
        int theme_depth = 0;
        for (TileLayer& layer : std::views::reverse(art_.map.layers)) {
            const TileNumber tile = layer.at(cell);
            if (tile.empty()) continue;
            const Plane plane = layer.style.plane;
            if (stays_in_layer(tile, layer.style, {in_level, plane}, above[plane]))
                has_art = true;
            else
                layer.cells[layer.index(cell)] = {};
            if (theme_depth == 0 && layer.style.visible && !meanings_[tile].is_authors)
                theme_depth = static_cast<int>(&layer - art_.map.layers.data()) + 1;
        }
        for (Plane plane : every<Plane>())
            if (has_art && !above[plane].theme_decides)
                art_.themed.edit(in_level).terrain[plane] = Tile{}.terrain[plane];
        // Scenery is not the terrain painter's concern, and on the upper plane it would bring a floor back.
        art_.themed.edit(in_level).scenery = {};
        // Hidden terrain that has nothing of the author's over it must be seen, whatever the background.
        if (art_.themed.tile(in_level).terrain != Tile{}.terrain) theme_depth = std::max(theme_depth, 1);
        if (!art_.map.theme_depths.empty())
            art_.map.theme_depths[in_level.y * level_->width + in_level.x] = static_cast<std::uint8_t>(theme_depth);
    }

    bool stays_in_layer(TileNumber tile, const LayerStyle& style, Spot spot, Above& above) {
        const TileMeaning& known = meanings_[tile];
        const bool is_shown_art = known.is_authors && style.visible;
        if (const auto* scenery = std::get_if<Scenery>(&known.meaning)) {
            const bool stands =
                !above.scenery && !above.terrain && level_->tile(spot.cell).scenery[spot.plane] == *scenery;
            if (stands && is_shown_art) art_.scenery[spot] = {tile, style};
            above.scenery = true;
            return false;
        }
        if (std::holds_alternative<Terrain>(known.meaning) && !above.terrain) {
            above.theme_decides = !known.is_authors && style.visible;
            above.terrain = true;
        }
        return is_shown_art && !above.theme_decides;
    }

    TileArt art_;
    const Level* level_;
    const std::vector<MapObject>* objects_;
    TileMeanings meanings_;
    std::vector<const LoosePicture*> murals_;
};

} // namespace

std::shared_ptr<const TileArt> make_tile_art(const TmxMap& map, const Level& level, const LevelSource& source) {
    const auto is_tile = [](const LoosePicture& loose) { return std::holds_alternative<TileNumber>(loose.content); };
    const bool has_only_tiles = !map.tiles.background && std::ranges::all_of(map.tiles.loose, is_tile);
    if (has_only_tiles && std::ranges::all_of(map.tiles.tilesets, &Tileset::is_shipped)) return nullptr;
    TileArt art = ArtSorter{map, level}.sort();
    if (!art.map.background && art.map.layers.empty() && art.map.loose.empty() && art.scenery.empty()) return nullptr;
    art.source = {"level.tmx", source.read(), shared_files(map.files)};
    return std::make_shared<const TileArt>(std::move(art));
}

} // namespace two_swords
