#include "draft_layers.hpp"
#include "tmx_elements.hpp"
#include "tmx_names.hpp"

#include <two_swords/authoring/draft_file.hpp>
#include <two_swords/authoring/draft_objects.hpp>
#include <two_swords/authoring/file_names.hpp>
#include <two_swords/authoring/painting.hpp>
#include <two_swords/tiled/level_values.hpp>
#include <two_swords/tiled/tiled_json.hpp>
#include <two_swords/xml/xml.hpp>
#include <two_swords/xml/xml_text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace two_swords {
namespace {

constexpr Rect area_of_empty_infinite_map{0, 0, 16, 16};

TmxMap read_whole_tmx(const LevelSource& source, const Folders& folders) {
    Problems problems;
    TmxMap map = read_tmx(source, folders, size_from_header, problems);
    problems.throw_if_errors();
    return map;
}

DraftProperties values_of(const Traits& traits) {
    DraftProperties values;
    for (const auto& [name, property] : traits.properties)
        values[name] = property.value;
    return values;
}

DraftObject object_with_traits(const Traits& traits, Spot spot) {
    return {canonical(traits.type), spot, values_of(traits)};
}

TileKey key_of_tilesets(const std::vector<Tileset>& tilesets) {
    TileKey key;
    for (const Tileset& tileset : tilesets) {
        const int count = std::max(tileset.count, tileset.tiles.empty() ? 1 : tileset.tiles.rbegin()->first + 1);
        key.first_free = std::max(key.first_free, tileset.first_number + count);
        if (!tileset.is_shipped && !tileset.is_broken)
            key.own.push_back({tileset.name, tileset.first_number, tileset.first_number + count});
        for (const auto& [id, details] : tileset.tiles) {
            const std::uint32_t number = tileset.first_number + id;
            const std::optional<TileType> type = parse_tile_type(details.traits.type);
            // The shipped tileset may have grown into the numbers of the next one since the map was saved.
            if (find_tile(tilesets, {number}).tileset != &tileset) continue;
            if (!type && tileset.is_shipped && tileset.anchor.x == 0 && tileset.anchor.y != 1) {
                const DraftObject object = object_with_traits(details.traits, {});
                key.objects.try_emplace(picture_name(object), TiledPicture{number, tileset.anchor.y == 2});
            }
            if (!type) continue;
            key.types[number] = *type;
            if (tileset.is_shipped) key.shipped.try_emplace(*type, number);
        }
    }
    return key;
}

TileKey key_of_installed_tileset(std::string_view name, const Folders& folders) {
    const std::string map = fmt::format(
        R"(<map width="1" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" source="{}"/></map>)", name);
    return key_of_tilesets(
        read_whole_tmx(LevelSource::in_memory(folders.installed / "levels/key.tmx", map), folders).tiles.tilesets);
}

// JSON has its keys in any order, but in XML Tiled needs the tilesets before the layers.
SharedBytes json_map_as_xml(std::string_view bytes, const std::filesystem::path& file) {
    XmlFile xml = parse_tiled_json(bytes, file, "map");
    for (const char* name : {"tileset", "properties"}) {
        const std::vector<XmlElement*> elements = editable_children(xml.root(), name);
        for (XmlElement* element : std::views::reverse(elements))
            xml.root().InsertFirstChild(element);
    }
    return std::make_shared<const std::string>(print_as_tiled(xml.document()));
}

class DraftReader {
public:
    DraftReader(const TmxMap& map, Draft& draft) : map_{&map}, draft_{&draft} {}

    // In the same order as the TMX reader, so that the two can be paired by counting.
    void take_from(XmlElement& parent) {
        for (XmlElement* node : editable_children(parent)) {
            if (is_named(*node, "group")) take_from(*node);
            if (is_named(*node, "layer")) take_layer(*node);
            if (!is_named(*node, "objectgroup")) continue;
            for (XmlElement* object : editable_children(*node, "object"))
                take_object(*object);
        }
    }

    void lift_object_tiles() {
        for (std::size_t layer = 0; layer < draft_->layers.size(); ++layer) {
            std::uint32_t plain = 0;
            for_each_cell(draft_->area(), [&](Cell cell) {
                const TileNumber tile = draft_->layers[layer]->at(cell);
                if (tile.empty() || tile.bits == plain) return;
                const auto [tileset, id] = find_tile(map_->tiles.tilesets, tile);
                const TileDetails* details = tileset ? tileset->details(id) : nullptr;
                if (details && !draft_->type_of(tile) && find_object_sort(canonical(details->traits.type)))
                    lift(layer, cell, details->traits);
                else
                    plain = tile.bits;
            });
        }
    }

    // The editor paints where the shipped tiles are, and so stays out of the layers of an author's own art. It stays
    // out of those with an offset too, which may not cover the map or lie on its cells.
    void choose_layers(Plane plane) {
        std::ptrdiff_t most = -1;
        for (std::size_t index = 0; index < draft_->layers.size(); ++index) {
            const TileLayer& layer = map_->tiles.layers[index];
            const bool is_offset = layer.shift != Point{} || layer.style.offset.x != 0 || layer.style.offset.y != 0;
            if (layer.style.plane != plane || is_offset) continue;
            if (is_own_layer(index, own_ground_name) && is_own_layer(index + 1, own_cover_name))
                draft_->own_layers[plane] = {index, index + 1};
            if (const auto& own = draft_->own_layers[plane]; own && index <= own->cover) continue;
            const auto shipped = std::ranges::count_if(layer.cells, [&](TileNumber tile) {
                const Tileset* tileset = tile.empty() ? nullptr : find_tile(map_->tiles.tilesets, tile).tileset;
                return tileset && tileset->is_shipped;
            });
            const bool is_spare = layer.style.visible && std::ranges::all_of(layer.cells, &TileNumber::empty);
            if (shipped == 0 && !is_spare) continue;
            if (shipped > most) {
                most = shipped;
                draft_->ground_layer[plane] = index;
                draft_->scenery_layer[plane].reset();
            } else if (shipped > 0 || canonical(layer.name).ends_with("scenery")) {
                draft_->scenery_layer[plane] = index;
            }
        }
    }

private:
    bool is_own_layer(std::size_t index, std::string_view name) const {
        const std::vector<TileLayer>& layers = map_->tiles.layers;
        return index < layers.size() && layers[index].shift == Point{} &&
               canonical(layers[index].name) == fmt::format("{}_{}", name_of(layers[index].style.plane), name);
    }

    void take_layer(XmlElement& node) {
        const TileLayer& read = map_->tiles.layers.at(draft_->layers.size());
        DraftLayer layer{.plane = read.style.plane, .shift = read.shift};
        for (int y = 0; y < draft_->height; ++y) {
            DraftLayer::Row row(draft_->width);
            for (int x = 0; x < draft_->width; ++x)
                row[x] = read.at({x + draft_->origin.x, y + draft_->origin.y}).bits;
            const bool repeats = y > 0 && *layer.rows.back() == row;
            layer.rows.push_back(repeats ? layer.rows.back() : Shared{std::move(row)});
        }
        if (!draft_->infinite && layer.shift != Point{}) take_overhang(read, layer);
        node.SetAttribute(slot_attribute, static_cast<int>(draft_->layers.size()));
        draft_->layers.emplace_back(std::move(layer));
        empty_the_data(node);
    }

    void take_overhang(const TileLayer& read, DraftLayer& layer) const {
        for_each_cell(draft_->area().moved(layer.shift), [&](Cell cell) {
            if (!draft_->contains(cell) && !read.at(cell).empty())
                layer.overhang.edit().emplace_back(cell, read.at(cell).bits);
        });
    }

    // Its comments move to just above it, where Tiled does not mind them.
    static void empty_the_data(XmlElement& layer) {
        XmlElement* data = layer.FirstChildElement("data");
        if (!data) return;
        for_each_element(*data, [&](const XmlElement& element) {
            for (const tinyxml2::XMLNode* node = element.FirstChild(); node; node = node->NextSibling()) {
                if (node->ToText() && std::string_view{node->Value()}.find(", ") != std::string_view::npos)
                    data->SetAttribute(padded_attribute, true);
                if (!node->ToComment() && !node->ToDeclaration()) continue;
                tinyxml2::XMLNode* comment = node->ShallowClone(layer.GetDocument());
                tinyxml2::XMLNode* before = data->PreviousSibling();
                before ? layer.InsertAfterChild(before, comment) : layer.InsertFirstChild(comment);
            }
        });
        data->DeleteChildren();
    }

    void take_object(XmlElement& node) {
        const MapObject& read = map_->objects.at(draft_->objects.size());
        const Cell cell{static_cast<int>(std::floor(read.centre.x / draft_->grid.x)) - draft_->origin.x,
                        static_cast<int>(std::floor(read.centre.y / draft_->grid.y)) - draft_->origin.y};
        DraftObject object = object_with_traits(read.traits, {cell, read.plane});
        if (const auto plane = parse_integer(object.property("plane")))
            object.spot.plane = plane == 1 ? Plane::upper : Plane::lower;
        object.name = attribute_or_empty(node, "name");
        object.element = KeptXml{node};
        node.DeleteChildren();
        while (const auto* attribute = node.FirstAttribute())
            node.DeleteAttribute(attribute->Name());
        node.SetAttribute(slot_attribute, draft_->next_object);
        draft_->objects.emplace(draft_->next_object++, std::move(object));
    }

    void lift(std::size_t layer, Cell cell, Traits traits) {
        turn_facing(traits, draft_->layers[layer]->at(cell));
        const Spot spot{cell, draft_->layers[layer]->plane};
        const bool is_on_something = std::any_of(
            draft_->layers.begin(), draft_->layers.begin() + static_cast<std::ptrdiff_t>(layer),
            [&](const auto& below) { return below->plane == spot.plane && draft_->type_of(below->at(cell)); });
        const bool needs_floor =
            !is_on_something && (spot.plane == Plane::upper || draft_->key->shipped.contains(Terrain::floor));
        const ObjectTile origin{layer, draft_->layers[layer]->at(cell).bits,
                                needs_floor ? tile_for(*draft_, Terrain::floor).bits : 0};
        draft_->put(layer, cell, {origin.in_its_place});

        DraftObject object = copy_of(object_with_traits(traits, spot), *draft_, spot);
        object.as_tile = origin;
        draft_->objects.emplace(draft_->next_object++, std::move(object));
    }

    const TmxMap* map_;
    Draft* draft_;
};

} // namespace

Draft read_draft(const LevelSource& source, const Folders& folders) {
    const LevelSource whole{source.file, source.read(), source.packed};
    if (is_json(*whole.bytes)) {
        read_whole_tmx(whole, folders); // For its errors to have their own lines.
        return read_draft({source.file, json_map_as_xml(*whole.bytes, source.file), source.packed}, folders);
    }
    const TmxMap map = read_whole_tmx(whole, folders);
    if (const auto encoding = unusable_encoding(*whole.bytes))
        throw FileError{source.file, 1,
                        fmt::format("the text cannot be read as {}; save it as UTF-8", quoted_text(*encoding))};
    XmlFile xml = parse_keeping_foreign_names(*whole.bytes, source.file);

    const Rect area = map.tiles.area.empty() ? area_of_empty_infinite_map : map.tiles.area;
    Draft draft{.folder = full_path_of(source.file).parent_path(),
                .packed = source.packed,
                .properties = Shared{values_of(map.traits)},
                .width = area.w,
                .height = area.h,
                .grid = map.tiles.grid,
                .origin = {area.x, area.y},
                .infinite = map.tiles.infinite,
                .key = Shared{key_of_tilesets(map.tiles.tilesets)},
                .installed_key = Shared{key_of_installed_tileset(shipped_tileset, folders)},
                .objects_key = Shared{key_of_installed_tileset(shipped_object_tileset, folders)}};
    DraftReader reader{map, draft};
    reader.take_from(xml.root());
    draft.file = Shared{KeptXml{xml.document()}};
    draft.first_new_object = draft.next_object;
    reader.lift_object_tiles();
    for (Plane plane : every<Plane>())
        reader.choose_layers(plane);
    return draft;
}

} // namespace two_swords
