#include "layer_data.hpp"

#include "draft_layers.hpp"
#include "tmx_elements.hpp"
#include "tmx_paths.hpp"

#include <two_swords/authoring/draft_file.hpp>
#include <two_swords/authoring/file_names.hpp>
#include <two_swords/authoring/painting.hpp>
#include <two_swords/text/text.hpp>

#include <algorithm>

namespace two_swords {
namespace {

namespace fs = std::filesystem;

void put_object_tiles_back(Draft& draft) {
    std::erase_if(draft.objects, [&](const auto& entry) {
        const DraftObject& object = *entry.second;
        if (!object.as_tile || !draft.contains(object.spot.cell)) return false;
        const auto [layer, tile, in_its_place] = *object.as_tile;
        if (draft.layers[layer]->at(object.spot.cell).bits != in_its_place ||
            !draft.covers(*draft.layers[layer], object.spot.cell) ||
            content_at(draft, object.spot).ground == Terrain::air)
            return false;
        draft.put(layer, object.spot.cell, {tile});
        return true;
    });
}

// An infinite map ends where its tiles do, so each of its four edges needs one.
void pin_infinite_edges(Draft& draft) {
    const auto has_tile = [&](Rect edge) {
        bool found = false;
        for (const auto& layer : draft.layers)
            for_each_cell(edge, [&](Cell cell) { found = found || !layer->at(cell).empty(); });
        return found;
    };
    const int w = draft.width;
    const int h = draft.height;
    for (const Rect edge : {Rect{0, 0, w, 1}, Rect{0, 0, 1, h}, Rect{0, h - 1, w, 1}, Rect{w - 1, 0, 1, h}})
        if (!has_tile(edge)) {
            const TileNumber floor = tile_for(draft, Terrain::floor);
            draft.put(ground_layer_of(draft, Plane::lower), {edge.x, edge.y}, floor);
        }
}

// Takes what it writes out of the draft, which is left with the objects that have no place in the file yet.
void fill_slots(XmlElement& parent, Draft& draft) {
    for (XmlElement* node : editable_children(parent)) {
        if (is_named(*node, "group") || is_named(*node, "objectgroup")) fill_slots(*node, draft);
        if ((!is_named(*node, "layer") && !is_named(*node, "object")) || !node->Attribute(slot_attribute)) continue;
        const int slot = node->IntAttribute(slot_attribute);
        node->DeleteAttribute(slot_attribute);
        if (is_named(*node, "layer")) {
            write_layer_data(*node, draft, *draft.layers[slot]);
            continue;
        }
        if (const auto object = draft.objects.extract(slot))
            parent.InsertAfterChild(node, &object.mapped()->element.copy_into(*parent.GetDocument()));
        parent.DeleteChild(node);
    }
}

// So that Tiled shows what it is, rather than a grey box.
void give_picture(XmlElement& element, const DraftObject& object, const Draft& draft) {
    const auto tile = draft.key->objects.find(picture_name(object));
    if (tile == draft.key->objects.end() || element.Attribute("gid") || element.Attribute("template")) return;
    element.SetAttribute("gid", tile->second.number);
    if (tile->second.hangs) add_to_attribute(element, "y", draft.grid.y);
}

// The shipped pictures for objects join the map when a new object first needs one.
void add_pictures_for_objects(Draft& draft) {
    const auto lacks_picture = [&](const auto& entry) {
        const std::string name = picture_name(*entry.second);
        return entry.first >= draft.first_new_object && !draft.key->objects.contains(name) &&
               draft.objects_key->objects.contains(name);
    };
    if (std::ranges::none_of(draft.objects, lacks_picture)) return;
    add_tileset_element(draft, [](XmlElement& tileset) {
        tileset.SetAttribute("source", std::string{shipped_object_tileset}.c_str());
    });
    for (const auto& [name, picture] : draft.objects_key->objects)
        draft.key.edit().objects.try_emplace(name,
                                             TiledPicture{draft.key->first_free + picture.number - 1, picture.hangs});
}

XmlElement& group_for_new_objects(XmlElement& map) {
    for (XmlElement* group : editable_children(map, "objectgroup"))
        if (canonical(attribute_or_empty(*group, "name")) == "objects" &&
            attribute_or_empty(*group, "offsetx").empty() && attribute_or_empty(*group, "offsety").empty() &&
            !PropertyElements{*group}.has("plane"))
            return *group;
    XmlElement& group = new_element_with_id(*map.GetDocument(), "objectgroup");
    group.SetAttribute("name", "Objects");
    map.InsertEndChild(&group);
    return group;
}

void add_new_objects(XmlElement& map, const Draft& draft) {
    if (draft.objects.empty()) return;
    XmlElement& group = group_for_new_objects(map);
    for (const auto& [key, object] : draft.objects) {
        XmlElement& element = object->element.copy_into(*map.GetDocument());
        give_picture(element, *object, draft);
        group.InsertEndChild(&element);
    }
}

template <typename Visit>
void for_each_layer_or_object(XmlElement& parent, const Visit& visit) {
    for (XmlElement* node : editable_children(parent)) {
        const bool holds_more = is_named(*node, "group") || is_named(*node, "objectgroup");
        if (holds_more || is_named(*node, "layer") || is_named(*node, "imagelayer") || is_named(*node, "object"))
            visit(*node);
        if (holds_more) for_each_layer_or_object(*node, visit);
    }
}

void give_ids(XmlElement& map, bool to_objects) {
    const auto number_in = [](const XmlElement& node, const char* attribute) {
        return std::clamp<std::int64_t>(parse_integer(attribute_or_empty(node, attribute)).value_or(0), 0, INT32_MAX);
    };
    const char* counter = to_objects ? "nextobjectid" : "nextlayerid";
    std::int64_t next = std::max<std::int64_t>(number_in(map, counter), 1);
    for_each_layer_or_object(map, [&](const XmlElement& node) {
        if (is_named(node, "object") == to_objects) next = std::max(next, number_in(node, "id") + 1);
    });
    for_each_layer_or_object(map, [&](XmlElement& node) {
        if (is_named(node, "object") == to_objects && attribute_or_empty(node, "id").empty())
            node.SetAttribute("id", next++);
    });
    map.SetAttribute(counter, next);
}

} // namespace

std::string draft_to_text(const Draft& draft, const fs::path& file, const Folders& folders) {
    Draft rest = draft;
    put_object_tiles_back(rest);
    if (rest.infinite) pin_infinite_edges(rest);

    add_pictures_for_objects(rest);

    tinyxml2::XMLDocument document;
    XmlElement& map = rest.file->open_in(document);
    map.SetAttribute("orientation", "orthogonal");
    map.SetAttribute("width", rest.width);
    map.SetAttribute("height", rest.height);
    fill_slots(map, rest);
    add_new_objects(map, rest);
    give_ids(map, false);
    give_ids(map, true);
    if (!rest.packed)
        move_paths(map, rest.folder, full_path_of(file).parent_path(), full_path_of(folders.installed / "levels"));
    return print_as_tiled(document);
}

} // namespace two_swords
