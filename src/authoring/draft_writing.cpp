#include "layer_data.hpp"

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
void fill_slots(Markup& parent, Draft& draft) {
    std::erase_if(parent.children, [&](const Markup& node) {
        return node.is("object") && node.slot && !draft.objects.contains(*node.slot);
    });
    for (Markup& node : parent.children) {
        if (node.is("group") || node.is("objectgroup")) fill_slots(node, draft);
        if (node.is("layer") && node.slot) write_layer_data(node, draft, *draft.layers[*node.slot]);
        if (node.is("object") && node.slot) node = draft.objects.extract(*node.slot).mapped()->element;
    }
}

// So that Tiled shows a spawn or a spring, rather than a grey box. Such an object hangs from its bottom edge.
Markup with_its_picture(const DraftObject& object, const Draft& draft) {
    Markup element = object.element;
    const auto tile = draft.key->objects.find(object.type + object.property("player"));
    if (tile == draft.key->objects.end()) return element;
    element.set("gid", std::to_string(tile->second));
    element.add("y", draft.grid.y);
    return element;
}

void add_new_objects(Markup& map, const Draft& draft) {
    if (draft.objects.empty()) return;
    auto group = std::ranges::find_if(map.children, [](const Markup& node) {
        return node.is("objectgroup") && canonical(node.get("name")) == "objects" && node.get("offsetx").empty() &&
               node.get("offsety").empty() && property_in(node, "plane").empty();
    });
    if (group == map.children.end()) group = map.children.insert(group, {"objectgroup", {{"name", "Objects"}}});
    for (const auto& [key, object] : draft.objects)
        group->children.push_back(with_its_picture(*object, draft));
}

template <typename Visit>
void for_each_layer_or_object(Markup& parent, const Visit& visit) {
    for (Markup& node : parent.children) {
        const bool holds_more = node.is("group") || node.is("objectgroup");
        if (holds_more || node.is("layer") || node.is("imagelayer") || node.is("object")) visit(node);
        if (holds_more) for_each_layer_or_object(node, visit);
    }
}

void give_ids(Markup& map, bool to_objects) {
    const auto number_in = [](std::string_view text) {
        return std::clamp<std::int64_t>(parse_integer(text).value_or(0), 0, INT32_MAX);
    };
    const char* counter = to_objects ? "nextobjectid" : "nextlayerid";
    std::int64_t next = std::max<std::int64_t>(number_in(map.get(counter)), 1);
    for_each_layer_or_object(map, [&](const Markup& node) {
        if (node.is("object") == to_objects) next = std::max(next, number_in(node.get("id")) + 1);
    });
    for_each_layer_or_object(map, [&](Markup& node) {
        if (node.is("object") == to_objects && node.get("id").empty())
            node.attributes.insert(node.attributes.begin(), {"id", std::to_string(next++)});
    });
    map.set(counter, std::to_string(next));
}

// Makes the paths in a map lead to the same files from another folder.
struct PathMover {
    fs::path from;
    fs::path to;
    fs::path installed;

    void operator()(Markup& node) const {
        if (node.is("tileset") || node.is("image")) move(node, "source");
        if (node.is("object")) move(node, "template");
        if (node.is("property") && node.get("type") == "file") move(node, "value");
    }

    void move(Markup& node, std::string_view attribute) const {
        std::string written{trim(node.get(attribute))};
        if (written.empty()) return;
        std::ranges::replace(written, '\\', '/');
        node.set(attribute, path_to(written).generic_string());
    }

    fs::path path_to(const fs::path& written) const {
        std::error_code ignored;
        const fs::path target = (from / written).lexically_normal();
        if (const auto shipped = shipped_name(target); shipped && !fs::exists(target, ignored))
            return fs::exists(to / *shipped, ignored) ? *shipped : installed / *shipped;
        if (from == to || written.is_absolute()) return written;
        // A level is likelier to be moved than the game is.
        const fs::path relative = target.lexically_relative(to);
        return relative.empty() || (from == installed && relative.begin()->string() == "..") ? target : relative;
    }
};

} // namespace

std::string draft_to_text(const Draft& draft, const fs::path& file, const Folders& folders) {
    Draft rest = draft;
    put_object_tiles_back(rest);
    if (rest.infinite) pin_infinite_edges(rest);

    Markup& map = rest.edit_map();
    if (map.get("orientation") != "orthogonal") map.set("orientation", "orthogonal");
    map.set("width", std::to_string(rest.width));
    map.set("height", std::to_string(rest.height));
    fill_slots(map, rest);
    add_new_objects(map, rest);
    give_ids(map, false);
    give_ids(map, true);
    for_each_node(map,
                  PathMover{rest.folder, full_path_of(file).parent_path(), full_path_of(folders.installed / "levels")});
    return markup_to_text(*rest.file);
}

} // namespace two_swords
