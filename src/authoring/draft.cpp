#include <two_swords/authoring/draft.hpp>

#include "tmx_elements.hpp"

#include <two_swords/content/level_file.hpp>
#include <two_swords/text/text.hpp>

#include <algorithm>

namespace two_swords {

std::string_view name_of_type(TileType type) {
    return std::visit([](auto value) { return name_of(value); }, type);
}

std::optional<TileType> parse_tile_type(std::string_view name) {
    if (const auto terrain = parse_name<Terrain>(name); terrain && terrain != Terrain::air) return *terrain;
    if (const auto scenery = parse_name<Scenery>(name); scenery && scenery != Scenery::none) return *scenery;
    if (const auto feature = parse_name<Feature>(name); feature && feature != Feature::none) return *feature;
    return std::nullopt;
}

std::string DraftObject::property(std::string_view wanted) const {
    const auto found = properties.find(wanted);
    return found == properties.end() ? "" : std::string{trim(found->second)};
}

bool TileKey::is_own(TileNumber tile) const {
    return std::ranges::any_of(
        own, [&](const OwnTileset& set) { return tile.number() >= set.first && tile.number() < set.end; });
}

std::string picture_name(const DraftObject& object) {
    const auto with = [&](const char* property, const char* usual = "") {
        return object.type + (object.property(property).empty() ? usual : canonical(object.property(property)));
    };
    if (object.type == "spawn") return with("player");
    if (object.type == "pickup") return with("item");
    if (object.type == "switch") return with("press", "step");
    return object.type == "npc" ? with("look", "sign") : with("kind");
}

std::string Draft::property(std::string_view name) const {
    const auto found = properties->find(name);
    return found == properties->end() ? "" : found->second;
}

void Draft::put(std::size_t layer, Cell cell, TileNumber tile) {
    if (layers[layer]->at(cell).bits != tile.bits) layers[layer].edit().rows[cell.y].edit()[cell.x] = tile.bits;
}

std::optional<TileType> Draft::type_of(TileNumber tile) const {
    const auto found = tile.empty() ? key->types.end() : key->types.find(tile.number());
    if (found == key->types.end()) return std::nullopt;
    const auto* feature = std::get_if<Feature>(&found->second);
    return feature ? as_flipped(*feature, tile) : found->second;
}

void set_map_property(Draft& draft, std::string_view name, const PropertyValue& value) {
    if (draft.property(name) == value.text) return;
    if (value.text.empty()) {
        draft.properties.edit().erase(std::string{name});
        draft.edit_map([&](XmlElement& map) { PropertyElements{map}.erase(name); });
    } else {
        draft.properties.edit()[std::string{name}] = value.text;
        draft.edit_map([&](XmlElement& map) { PropertyElements{map}.set(name, value.text, value.type); });
    }
}

bool is_tower_floor(const Draft& draft) {
    return canonical(draft.property("mode")) == "tower";
}

} // namespace two_swords
