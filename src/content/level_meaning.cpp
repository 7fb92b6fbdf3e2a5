#include "level_meaning.hpp"

#include <two_swords/tiled/level_values.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

const std::map<std::string_view, Meaning>& known_types() {
    static const auto types = [] {
        std::map<std::string_view, Meaning> all;
        for (Terrain terrain : every<Terrain>())
            if (terrain != Terrain::air) all[name_of(terrain)] = terrain;
        for (Scenery scenery : every<Scenery>())
            if (scenery != Scenery::none) all[name_of(scenery)] = scenery;
        for (ObjectType type : every<ObjectType>())
            all[name_of(type)] = type;
        for (Feature feature : every<Feature>())
            if (feature != Feature::none) all[name_of(feature)] = feature;
        for (ObjectKind kind : every<ObjectKind>())
            all[name_of(kind)] = kind;
        return all;
    }();
    return types;
}

} // namespace

Meaning meaning_of(std::string_view type) {
    const auto found = known_types().find(canonical(type));
    return found == known_types().end() ? Meaning{} : found->second;
}

std::string advice_on_type(std::string_view type) {
    const std::string word = canonical(type);
    if (const auto loot = named<Loot>(word); loot && is_something(*loot)) return "use a pickup with item " + word;
    if (named<Item>(word))
        return fmt::format("use a chest with item {0} on a floor, or the map property rule.start_{0}", word);
    if (named<EnemyKind>(word)) return "use an enemy with kind " + word;
    if (named<NpcLook>(word) && word != "fairy") return "use an npc with look " + word;
    std::string names;
    for (const auto& [name, meaning] : known_types()) {
        if (one_slip_apart(word, name)) return fmt::format("did you mean '{}'?", name);
        names.append(names.empty() ? "" : ", ").append(name);
    }
    return "it does nothing, so use one of " + names;
}

std::string advice_on_missing(std::string_view property, std::string_view values) {
    return fmt::format("give it the property '{}'{}{} (Tiled does not save a default that comes from a class)",
                       property, values.empty() ? "" : ", ", values);
}

const TileMeaning& TileMeanings::operator[](TileNumber tile) {
    static const TileMeaning nothing;
    if (tile.empty()) return nothing;
    if (const auto known = known_.find(tile.number()); known != known_.end()) return known->second;
    const auto [tileset, id] = find_tile(*tilesets_, tile);
    if (!tileset) return nothing;
    const TileDetails* details = tileset->details(id);
    const bool is_authors = !tileset->is_shipped && tileset->cut(id).picture != nullptr;
    if (!details) {
        // A big picture has millions of plain tiles, which are not worth remembering.
        static const TileMeaning plain{.is_authors = true};
        return is_authors ? plain : nothing;
    }
    return known_[tile.number()] = {meaning_of(details->traits.type), &details->traits, is_authors,
                                    details->has_shapes};
}

} // namespace two_swords
