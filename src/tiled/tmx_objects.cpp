#include <two_swords/tiled/level_values.hpp>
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
    traits.overruled.insert(traits.overruled.end(), over.overruled.begin(), over.overruled.end());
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

// Tiled takes a side of 0 to mean the tile's own. Returns whether that changes it.
bool fill_in_side(double& side, double of_tile) {
    if (side != 0) return false;
    side = of_tile;
    return side != 0;
}

struct ObjectPicture {
    Offset size;
    Offset shift; // From the middle of the object, by the tileset's offset, which grows with the picture.
};

ObjectPicture picture_filling(Offset room, TileRef tile) {
    const Rect part = tile.tileset->cut(tile.id).part;
    if (part.empty()) return {room};
    Offset size = room;
    if (tile.tileset->keeps_shape) {
        const double stretch = std::min(room.x / part.w, room.y / part.h);
        size = {part.w * stretch, part.h * stretch};
    }
    return {size, {tile.tileset->offset.x * size.x / part.w, tile.tileset->offset.y * size.y / part.h}};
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
        shape.size_of_tile = {1.0 * part.w, 1.0 * part.h};
        if (shape.size.x == 0 && shape.size.y == 0) shape.size = shape.size_of_tile;
    }
    if (const char* name = element.Attribute("name")) shape.name = name;
    overlay_traits(shape.traits, file.traits(element));
    shape.size = {file.decimal(element, "width", shape.size.x), file.decimal(element, "height", shape.size.y)};
    shape.rotation = file.decimal(element, "rotation", shape.rotation);
    shape.opacity = std::clamp(parse_decimal(attribute_or_empty(element, "opacity")).value_or(shape.opacity), 0.0, 1.0);
    shape.visible = file.flag(element, "visible", shape.visible);
    for (const char* kind : {"polygon", "polyline"})
        if (const XmlElement* polygon = element.FirstChildElement(kind))
            shape.middle = middle_of_points(file, *polygon);
    if (const XmlElement* text = element.FirstChildElement("text")) shape.lettering = read_lettering(*text);
}

// A template numbers its tiles in its own way. Tiled puts the template's tileset in every map that uses it.
TileNumber ObjectReader::renumbered(TileNumber tile, const std::vector<Tileset>& from, const std::vector<Tileset>& to) {
    if (first_numbers_.empty())
        for (const Tileset& tileset : to)
            first_numbers_.emplace(tileset.key, tileset.first_number);
    const TileRef found = find_tile(from, tile);
    if (!found.tileset || found.tileset->key.empty()) return {tile.flips()};
    const auto same = first_numbers_.find(found.tileset->key);
    return {tile.flips() | (same == first_numbers_.end() ? 0 : same->second + found.id)};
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
    TilesetFaults faults;
    const std::vector<Tileset> its_tilesets = read_tilesets(file, *files_, faults);
    faults.note_use(find_tile(its_tilesets, file.tile_number(*object)));
    faults.report(*problems_);
    Shape& shape = known->second;
    overlay(shape, file, *object, its_tilesets);
    shape.tile = renumbered(shape.tile, its_tilesets, tilesets);
    return shape;
}

std::optional<LoosePicture> ObjectReader::read(const XmlElement& element, const LayerStyle& style, TmxMap& map) {
    const std::vector<Tileset>& tilesets = map.tiles.tilesets;
    Shape shape = element.Attribute("template") ? from_template(element, tilesets) : Shape{};
    overlay(shape, *map_, element, tilesets);
    overlay_traits(shape.tile_traits, shape.traits);
    files_->charge(*map_, element,
                   shape.name.size() + (shape.lettering ? shape.lettering->words.size() : 0) +
                       size_in_memory(shape.tile_traits));
    if (placement_ == TmxPlacement::as_shown) {
        turn_facing(shape.tile_traits, shape.tile, shape.rotation);
        map.is_moved |= fill_in_side(shape.size.x, shape.size_of_tile.x);
        map.is_moved |= fill_in_side(shape.size.y, shape.size_of_tile.y);
    }

    const Offset position{map_->decimal(element, "x", 0), map_->decimal(element, "y", 0)};
    const auto in_map = [&](Offset upright) {
        const Offset turned = rotated_by(upright, shape.rotation);
        return Offset{position.x + turned.x + style.offset.x, position.y + turned.y + style.offset.y};
    };
    const Offset middle =
        shape.middle.value_or(Offset{shape.size.x * (1 - shape.anchor.x) / 2, shape.size.y * (1 - shape.anchor.y) / 2});
    map.objects.push_back({std::move(shape.name), std::move(shape.tile_traits), in_map(middle), style.plane, shape.tile,
                           shape.lettering.has_value(), parse_integer(attribute_or_empty(element, "id"))});

    const TileRef tile = find_tile(tilesets, shape.tile);
    if ((!tile.tileset && !shape.lettering) || !shape.visible || !style.visible) return std::nullopt;
    const auto [size, shift] = tile.tileset ? picture_filling(shape.size, tile) : ObjectPicture{shape.size};
    LoosePicture loose{shape.tile,
                       in_map({middle.x + shift.x, middle.y + shift.y}),
                       size,
                       shape.rotation,
                       style,
                       map.tiles.layers.size(),
                       map.objects.size() - 1};
    loose.style.opacity *= shape.opacity;
    if (!tile.tileset) loose.content = std::move(shape.lettering).value();
    return loose;
}

void follow_references(std::vector<MapObject>& objects) {
    std::map<std::int64_t, MapObject*> by_id;
    for (MapObject& object : objects)
        if (object.id) by_id.emplace(*object.id, &object);
    for (MapObject& object : objects)
        for (auto& [name, property] : object.traits.properties) {
            const auto id = property.is_reference ? parse_integer(property.value) : std::nullopt;
            if (id == 0) property.value.clear(); // Tiled's "unset".
            const auto target = id ? by_id.find(*id) : by_id.end();
            if (target == by_id.end()) continue;
            if (trim(target->second->name).empty()) target->second->name = fmt::format("#{}", *id);
            property.value = as_label(target->second->name);
        }
}

void ObjectReader::read_layer(const XmlElement& layer, const LayerStyle& style, TmxMap& map) {
    const bool sorts_by_y = canonical(attribute_or_empty(layer, "draworder")) != "index";
    std::multimap<double, LoosePicture> in_order;
    for (const XmlElement* element : children(layer, "object"))
        problems_->attempt([&] {
            if (const auto loose = read(*element, style, map))
                in_order.emplace(sorts_by_y ? map_->decimal(*element, "y", 0) : 0, *loose);
        });
    for (const auto& [y, loose] : in_order)
        map.tiles.loose.push_back(loose);
}

} // namespace two_swords
