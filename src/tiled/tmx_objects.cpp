#include <two_swords/tiled/tmx_reader.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace two_swords {
namespace {

void overlay_traits(Traits& traits, const Traits& over) {
    if (!over.type.empty()) traits.type = over.type;
    for (const auto& [name, property] : over.properties)
        traits.properties[name] = property;
    traits.where = over.where;
}

// The middle of the box around a polygon's points.
Offset middle_of_points(const TiledFile& file, const XmlElement& polygon) {
    Offset least{furthest_pixel, furthest_pixel};
    Offset most{-furthest_pixel, -furthest_pixel};
    for (std::string_view rest = trim(file.xml.text(polygon, "points")); !rest.empty();) {
        const std::string_view pair = rest.substr(0, rest.find_first_of(" \n\t"));
        rest = trim(rest.substr(pair.size()));
        const auto comma = std::min(pair.find(','), pair.size() - 1);
        const auto x = parse_decimal(pair.substr(0, comma));
        const auto y = parse_decimal(pair.substr(comma + 1));
        if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > furthest_pixel)
            file.xml.fail(polygon, fmt::format("a point must be written as x,y, not {}", quoted_text(pair)));
        least = {std::min(least.x, *x), std::min(least.y, *y)};
        most = {std::max(most.x, *x), std::max(most.y, *y)};
    }
    return {(least.x + most.x) / 2, (least.y + most.y) / 2};
}

Offset rotated_by(Offset v, double degrees) {
    // Quarter turns are kept exact, so that a centre on a cell's edge falls the same way on every machine.
    const double angle = degrees * std::numbers::pi / 180;
    const auto exact = [&](double value) { return std::fmod(degrees, 90) == 0 ? std::round(value) : value; };
    const double cos = exact(std::cos(angle));
    const double sin = exact(std::sin(angle));
    return {v.x * cos - v.y * sin, v.x * sin + v.y * cos};
}

// A template numbers its tiles in its own way. Tiled puts the template's tileset in every map that uses it.
TileNumber renumbered(TileNumber tile, const std::vector<Tileset>& from, const std::vector<Tileset>& to) {
    const TileRef found = find_tile(from, tile);
    if (!found.tileset || found.tileset->key.empty()) return {};
    const auto same = std::ranges::find(to, found.tileset->key, &Tileset::key);
    return same == to.end() ? TileNumber{} : TileNumber{tile.flips() | (same->first_number + found.id)};
}

// How far the tileset's offset moves the picture of an object, which it does in proportion to the object's size.
Offset drawing_offset(TileRef tile, Offset size) {
    const Rect part = tile.tileset->cut(tile.id).part;
    if (part.empty()) return {};
    return {tile.tileset->offset.x * size.x / part.w, tile.tileset->offset.y * size.y / part.h};
}

} // namespace

void ObjectReader::overlay(Shape& shape, const TiledFile& file, const XmlElement& element,
                           const std::vector<Tileset>& tilesets) {
    if (const TileNumber number = file.tile_number(element); !number.empty()) {
        const TileRef tile = find_tile(tilesets, number);
        if (!tile.tileset)
            file.xml.fail(element, fmt::format("the object has the unknown tile number {}; give it a tile from one of "
                                               "the tilesets",
                                               number.number()));
        const Rect part = tile.tileset->cut(tile.id).part;
        const TileDetails* details = tile.tileset->details(tile.id);
        shape.tile_traits = details ? details->traits : Traits{};
        shape.tile = number;
        shape.anchor = tile.tileset->anchor;
        if (shape.size.x == 0 && shape.size.y == 0) shape.size = {1.0 * part.w, 1.0 * part.h};
    }
    if (const char* name = element.Attribute("name")) shape.name = name;
    overlay_traits(shape.traits, file.traits(element));
    shape.size = {file.decimal(element, "width", shape.size.x), file.decimal(element, "height", shape.size.y)};
    shape.rotation = file.decimal(element, "rotation", shape.rotation);
    shape.visible = file.flag(element, "visible", shape.visible);
    for (const char* kind : {"polygon", "polyline"})
        if (const XmlElement* polygon = element.FirstChildElement(kind))
            shape.middle = middle_of_points(file, *polygon);
}

const ObjectReader::Shape& ObjectReader::from_template(const XmlElement& element,
                                                       const std::vector<Tileset>& tilesets) {
    const std::filesystem::path key = map_->key_in(element, "template");
    // It is noted before it is read, so that a bad one is read only once.
    const auto [known, is_new] = templates_.try_emplace(key);
    if (!is_new) return known->second;

    const TiledFile file = files_->open(*map_, element, "template", "template");
    const XmlElement* object = file.xml.root().FirstChildElement("object");
    if (!object) file.xml.fail(file.xml.root(), "the template has no <object>; save it again in Tiled");
    if (object->Attribute("template"))
        file.xml.fail(*object, "a template cannot be made from a template; remove the attribute 'template'");
    const std::vector<Tileset> its_tilesets = read_tilesets(file, *files_, *problems_);
    Shape& shape = known->second;
    overlay(shape, file, *object, its_tilesets);
    shape.tile = renumbered(shape.tile, its_tilesets, tilesets);
    return shape;
}

std::optional<LooseTile> ObjectReader::read(const XmlElement& element, const LayerStyle& style, TmxMap& map) {
    const std::vector<Tileset>& tilesets = map.tiles.tilesets;
    Shape shape = element.Attribute("template") ? from_template(element, tilesets) : Shape{};
    overlay(shape, *map_, element, tilesets);
    overlay_traits(shape.tile_traits, shape.traits);
    files_->charge(*map_, element, shape.name.size() + size_in_memory(shape.tile_traits));

    const Offset position{map_->decimal(element, "x", 0), map_->decimal(element, "y", 0)};
    const auto in_map = [&](Offset upright) {
        const Offset turned = rotated_by(upright, shape.rotation);
        return Offset{position.x + turned.x + style.offset.x, position.y + turned.y + style.offset.y};
    };
    const Offset middle =
        shape.middle.value_or(Offset{shape.size.x * (1 - shape.anchor.x) / 2, shape.size.y * (1 - shape.anchor.y) / 2});
    map.objects.push_back({std::move(shape.name), std::move(shape.tile_traits), in_map(middle), style.plane});

    const TileRef tile = find_tile(tilesets, shape.tile);
    if (!tile.tileset || !shape.visible || !style.visible) return std::nullopt;
    const Offset shift = drawing_offset(tile, shape.size);
    return LooseTile{shape.tile,
                     in_map({middle.x + shift.x, middle.y + shift.y}),
                     shape.size,
                     shape.rotation,
                     style,
                     map.tiles.layers.size(),
                     map.objects.size() - 1};
}

void ObjectReader::read_layer(const XmlElement& layer, const LayerStyle& style, TmxMap& map) {
    const bool sorts_by_y = canonical(attribute_or_empty(layer, "draworder")) != "index";
    std::multimap<double, LooseTile> in_order;
    for (const XmlElement* element : children(layer, "object"))
        problems_->attempt([&] {
            if (const auto loose = read(*element, style, map))
                in_order.emplace(sorts_by_y ? map_->decimal(*element, "y", 0) : 0, *loose);
        });
    for (const auto& [y, loose] : in_order)
        map.tiles.loose.push_back(loose);
}

} // namespace two_swords
