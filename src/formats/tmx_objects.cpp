#include "tmx_reader.hpp"

#include <fmt/core.h>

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
        shape.anchor = tile.tileset->anchor;
        if (shape.size.x == 0 && shape.size.y == 0) shape.size = {1.0 * part.w, 1.0 * part.h};
    }
    if (const char* name = element.Attribute("name")) shape.name = name;
    overlay_traits(shape.traits, file.traits(element));
    shape.size = {file.decimal(element, "width", shape.size.x), file.decimal(element, "height", shape.size.y)};
    shape.rotation = file.decimal(element, "rotation", shape.rotation);
    for (const char* kind : {"polygon", "polyline"})
        if (const XmlElement* polygon = element.FirstChildElement(kind))
            shape.middle = middle_of_points(file, *polygon);
}

const ObjectReader::Shape& ObjectReader::from_template(const XmlElement& element) {
    const std::filesystem::path key = map_->key_in(element, "template");
    // It is noted before it is read, so that a bad one is read only once.
    const auto [known, is_new] = templates_.try_emplace(key);
    if (!is_new) return known->second;

    const TiledFile file = files_->open(*map_, element, "template", "template");
    const XmlElement* object = file.xml.root().FirstChildElement("object");
    if (!object) file.xml.fail(file.xml.root(), "the template has no <object>; save it again in Tiled");
    if (object->Attribute("template"))
        file.xml.fail(*object, "a template cannot be made from a template; remove the attribute 'template'");
    overlay(known->second, file, *object, read_tilesets(file, *files_, *problems_));
    return known->second;
}

MapObject ObjectReader::read(const XmlElement& element, const std::vector<Tileset>& tilesets, const LayerStyle& layer) {
    Shape shape = element.Attribute("template") ? from_template(element) : Shape{};
    overlay(shape, *map_, element, tilesets);
    overlay_traits(shape.tile_traits, shape.traits);
    files_->charge(*map_, element, shape.name.size() + size_in_memory(shape.tile_traits));

    const Offset upright =
        shape.middle.value_or(Offset{shape.size.x * (1 - shape.anchor.x) / 2, shape.size.y * (1 - shape.anchor.y) / 2});
    const Offset middle = rotated_by(upright, shape.rotation);
    return {std::move(shape.name),
            std::move(shape.tile_traits),
            {map_->decimal(element, "x", 0) + middle.x + layer.offset.x,
             map_->decimal(element, "y", 0) + middle.y + layer.offset.y},
            layer.plane};
}

} // namespace two_swords
