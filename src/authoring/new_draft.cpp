#include "tmx_elements.hpp"

#include <two_swords/authoring/clipping.hpp>
#include <two_swords/authoring/draft_file.hpp>
#include <two_swords/authoring/draft_objects.hpp>
#include <two_swords/authoring/painting.hpp>
#include <two_swords/authoring/reshaping.hpp>
#include <two_swords/authoring/starter_map.hpp>
#include <two_swords/world/tower/floor.hpp>

#include <utility>

namespace two_swords {
namespace {

// The starter's rulers, above each layer, number its own columns.
void strip_to_bare_walls(Draft& draft, Point size) {
    draft.edit_map([](XmlElement& map) {
        for (XmlElement* layer : editable_children(map, "layer"))
            for (tinyxml2::XMLNode* next = layer->FirstChild(); next;)
                if (tinyxml2::XMLNode* node = std::exchange(next, next->NextSibling()); node->ToComment())
                    layer->DeleteChild(node);
    });
    resize(draft, size, {});
    clear_area(draft, draft.area());
    paint_rectangle(draft, {Terrain::wall}, draft.area());
    paint_rectangle(draft, {Terrain::floor}, draft.area().grown(-1));
}

void place_first_spawn(Draft& draft, Cell cell, Symmetry symmetry = Symmetry::rotated) {
    DraftObject spawn = make_object(draft, "spawn", {cell});
    set_property(spawn, "player", {"1", "int"});
    set_property(spawn, "facing", {"right"});
    place_object(draft, spawn, symmetry);
}

void make_empty_arena(Draft& draft) {
    strip_to_bare_walls(draft, {32, 19});
    place_first_spawn(draft, {3, 9});
    place_object(draft, make_object(draft, "fairy_spring", {{12, 3}}), Symmetry::rotated);
}

void make_arena_for_four(Draft& draft) {
    strip_to_bare_walls(draft, {32, 19});
    place_first_spawn(draft, {3, 3}, Symmetry::four_way);
    place_object(draft, make_object(draft, "fairy_spring", {{11, 6}}), Symmetry::four_way);
}

// Two rooms by two, with a doorway between each and its neighbours.
void make_tower_floor(Draft& draft) {
    const Floor usual;
    const int w = usual.room_width;
    const int h = usual.room_height;
    set_map_property(draft, "mode", {"tower"});
    set_map_property(draft, "theme", {"ruins"});
    strip_to_bare_walls(draft, {2 * w, 2 * h});
    const Brush wall{Terrain::wall, Plane::lower, Symmetry::four_way};
    const Brush floor{Terrain::floor, Plane::lower, Symmetry::four_way};
    paint_rectangle(draft, wall, {0, 0, w, h});
    paint_rectangle(draft, floor, {1, 1, w - 2, h - 2});
    paint_cell(draft, floor, {w - 1, h / 2});
    paint_cell(draft, floor, {w / 2, h - 1});
    place_first_spawn(draft, {2, h + h / 2});
    place_object(draft, make_object(draft, "exit", {{2 * w - 3, 2}}));
}

} // namespace

Draft new_draft(Beginning beginning, const std::filesystem::path& file, const Folders& folders) {
    Draft draft = read_draft(LevelSource::in_memory(file, starter_map(file, folders)), folders);
    set_map_property(draft, "name", {});
    if (beginning == Beginning::empty_arena) make_empty_arena(draft);
    if (beginning == Beginning::tower_floor) make_tower_floor(draft);
    if (beginning == Beginning::arena_for_four) make_arena_for_four(draft);
    return draft;
}

} // namespace two_swords
