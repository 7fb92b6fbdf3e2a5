#include <two_swords/authoring/painting.hpp>

#include "draft_layers.hpp"

#include <two_swords/authoring/draft_objects.hpp>
#include <two_swords/authoring/own_tiles.hpp>

#include <algorithm>
#include <cstdlib>

namespace two_swords {
namespace {

void add_shipped_tileset(Draft& draft) {
    TileKey& key = draft.key.edit();
    const std::uint32_t first = key.first_free;
    for (const auto& [number, type] : draft.installed_key->types) {
        key.types[first + number - 1] = type;
        key.shipped.try_emplace(type, first + number - 1);
    }
    add_tileset_element(
        draft, [](XmlElement& tileset) { tileset.SetAttribute("source", std::string{shipped_tileset}.c_str()); });
    key.first_free += draft.installed_key->first_free - 1;
}

std::size_t scenery_layer_above(Draft& draft, Plane plane, std::size_t ground) {
    if (draft.scenery_layer[plane] <= ground) draft.scenery_layer[plane] = add_top_layer(draft, plane, "scenery");
    return *draft.scenery_layer[plane];
}

// Visits the layer and the type of each typed tile at a spot, from the bottom up.
template <typename Visit>
void for_each_typed_tile(const Draft& draft, Spot spot, Visit visit) {
    for (std::size_t layer = 0; layer < draft.layers.size(); ++layer)
        if (draft.layers[layer]->plane == spot.plane)
            if (const auto type = draft.type_of(draft.layers[layer]->at(spot.cell))) visit(layer, *type);
}

bool carries_scenery(Terrain ground) {
    return ground == Terrain::floor || ground == Terrain::path || ground == Terrain::bridge || ground == Terrain::tube;
}

template <typename Cells>
void paint_cells(Draft& draft, const Brush& brush, const Cells& cells) {
    const Plane plane = brush.plane_painted();
    for (const Reflection reflection : reflections_of(brush.symmetry)) {
        const auto type = brush.type ? std::optional{reflection.of(*brush.type)} : std::nullopt;
        std::vector<Spot> erased;
        for (const Cell cell : cells) {
            if (!draft.contains(cell)) continue;
            const Spot spot{reflection.of(cell, draft), plane};
            if (!brush.own.empty()) {
                put_own_tile(draft, spot, reflection.of(brush.own));
                continue;
            }
            if (!type || std::holds_alternative<Terrain>(*type)) put_own_tile(draft, spot, {});
            set_content(draft, spot, type ? painted_over(content_at(draft, spot), *type) : Content::bare(plane));
            if (!type) erased.push_back(spot);
        }
        std::ranges::sort(erased);
        remove_objects_if(draft, [&](Spot spot) { return std::ranges::binary_search(erased, spot); });
    }
}

} // namespace

std::optional<TileType> Content::topmost() const {
    if (cover) return cover;
    return ground == Terrain::air ? std::nullopt : std::optional<TileType>{ground};
}

Content painted_over(Content old, TileType type) {
    if (const auto* terrain = std::get_if<Terrain>(&type)) return {*terrain};
    return {carries_scenery(old.ground) ? old.ground : Terrain::floor, type};
}

Content content_at(const Draft& draft, Spot spot) {
    Content content = Content::bare(spot.plane);
    if (!draft.contains(spot.cell)) return content;
    for_each_typed_tile(draft, spot, [&](std::size_t, TileType type) {
        if (const auto* terrain = std::get_if<Terrain>(&type))
            content = {*terrain};
        else
            content = {content.ground == Terrain::air ? Terrain::floor : content.ground, type};
    });
    return content;
}

void set_content(Draft& draft, Spot spot, Content content) {
    if (!draft.contains(spot.cell) || content_at(draft, spot) == content) return;
    // Scenery on plain floor takes the floor's place, so that a map of one layer stays one that can be typed.
    const bool stands_alone = content.cover && content.ground == Terrain::floor;
    std::optional<std::size_t> ground;
    for_each_typed_tile(draft, spot, [&](std::size_t layer, TileType type) {
        if (type == TileType{content.ground} && !(stands_alone && layer == draft.ground_layer[spot.plane]))
            ground = layer;
    });
    for_each_typed_tile(draft, spot, [&](std::size_t layer, TileType) {
        if (layer != ground) draft.put(layer, spot.cell, {});
    });
    if (content.ground == Terrain::air) return;

    if (!ground) {
        ground = ground_layer_of(draft, spot.plane);
        draft.put(*ground, spot.cell, tile_for(draft, stands_alone ? *content.cover : content.ground));
        if (stands_alone) return;
    }
    if (!content.cover) return;
    const std::size_t above = scenery_layer_above(draft, spot.plane, *ground);
    draft.put(above, spot.cell, tile_for(draft, *content.cover));
}

Plane Brush::plane_painted() const {
    if (type == TileType{Terrain::bridge}) return Plane::upper;
    const bool is_low =
        type == TileType{Terrain::stairs} || type == TileType{Terrain::tube} || type == TileType{Feature::lift};
    return is_low ? Plane::lower : plane;
}

void paint_cell(Draft& draft, const Brush& brush, Cell cell) {
    paint_cells(draft, brush, std::array{cell});
}

void paint_line(Draft& draft, const Brush& brush, Cell from, Cell to) {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    std::vector<Cell> cells{from};
    for (int x = 0, y = 0; x < across || y < down;) {
        ++((2 * x + 1) * down < (2 * y + 1) * across ? x : y);
        cells.push_back({from.x + (to.x < from.x ? -x : x), from.y + (to.y < from.y ? -y : y)});
    }
    paint_cells(draft, brush, cells);
}

void paint_rectangle(Draft& draft, const Brush& brush, Rect area) {
    std::vector<Cell> cells;
    for_each_cell(intersection(area, draft.area()), [&](Cell cell) { cells.push_back(cell); });
    paint_cells(draft, brush, cells);
}

void paint_fill(Draft& draft, const Brush& brush, Cell start) {
    if (!draft.contains(start)) return;
    const Plane plane = brush.plane_painted();
    const Content like = content_at(draft, {start, plane});
    const std::uint32_t like_own = own_tile_at(draft, {start, plane}).number();
    std::vector<Cell> cells;
    std::vector<bool> seen(static_cast<std::size_t>(draft.width) * draft.height);
    const auto reach = [&](Cell cell) {
        if (!draft.contains(cell) || seen[cell.y * draft.width + cell.x]) return;
        seen[cell.y * draft.width + cell.x] = true;
        if (content_at(draft, {cell, plane}) == like &&
            (brush.own.empty() || own_tile_at(draft, {cell, plane}).number() == like_own))
            cells.push_back(cell);
    };
    reach(start);
    for (std::size_t next = 0; next < cells.size();) {
        const Cell cell = cells[next++];
        for (Direction way : every<Direction>())
            reach(next_to(cell, way));
    }
    paint_cells(draft, brush, cells);
}

Rect cells_between(Cell a, Cell b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1};
}

TileNumber tile_for(Draft& draft, TileType type) {
    if (!draft.installed_key->shipped.contains(type) && !draft.key->shipped.contains(type)) return {};
    if (!draft.key->shipped.contains(type)) add_shipped_tileset(draft);
    return {draft.key->shipped.at(type)};
}

std::size_t ground_layer_of(Draft& draft, Plane plane) {
    if (!draft.ground_layer[plane]) draft.ground_layer[plane] = add_top_layer(draft, plane, "plane");
    return *draft.ground_layer[plane];
}

} // namespace two_swords
