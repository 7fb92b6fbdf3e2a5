#include <two_swords/authoring/draft_objects.hpp>

#include "tmx_elements.hpp"

#include <two_swords/text/text.hpp>

#include <algorithm>
#include <ranges>

namespace two_swords {
namespace {

bool is_spawn(const DraftObject& object) {
    return object.type == "spawn";
}

std::string_view tiled_type_of(std::string_view text) {
    return text == "true" || text == "false" ? "bool" : text.size() < 10 && parse_integer(text) ? "int" : "";
}

// There are only two spawns however many reflections there are, and in the Tower only one.
std::span<const Reflection> twins_reflections(const Draft& draft, const DraftObject& object, Symmetry symmetry) {
    const auto others = reflections_of(symmetry).subspan(1);
    if (!is_spawn(object) || others.empty()) return others;
    return others.first(is_tower_floor(draft) ? 0 : 1);
}

PropertyValue twins_value(std::string_view name, PropertyValue value, Reflection reflection) {
    if (name == "player") value.text = trim(value.text) == "1" ? "2" : "1";
    if (parse_name<Direction>(value.text)) value.text = reflection.of(canonical(value.text));
    return value;
}

std::optional<ObjectKey> newest_at(const Draft& draft, Spot spot) {
    for (const auto& [key, object] : std::views::reverse(draft.objects))
        if (object->spot == spot && is_known(*object)) return key;
    return std::nullopt;
}

std::vector<std::pair<ObjectKey, Reflection>> twins_of(const Draft& draft, ObjectKey key, Symmetry symmetry) {
    const DraftObject& object = *draft.objects.at(key);
    std::vector<std::pair<ObjectKey, Reflection>> twins;
    for (const Reflection reflection : twins_reflections(draft, object, symmetry)) {
        const auto twin = newest_at(draft, reflection.of(object.spot, draft));
        if (twin && twin != key && draft.objects.at(*twin)->type == object.type &&
            std::ranges::none_of(twins, [&](const auto& found) { return found.first == twin; }))
            twins.emplace_back(*twin, reflection);
    }
    return twins;
}

ObjectKey put_in_place(Draft& draft, DraftObject object) {
    const bool is_alone = is_tower_floor(draft);
    std::erase_if(draft.objects, [&](const auto& entry) {
        const DraftObject& old = *entry.second;
        return (old.spot == object.spot && is_known(old)) ||
               (is_spawn(old) && is_spawn(object) && (is_alone || old.property("player") == object.property("player")));
    });
    draft.objects.emplace(draft.next_object, std::move(object));
    return draft.next_object++;
}

} // namespace

DraftObject make_object(const Draft& draft, std::string_view type, Spot spot) {
    DraftObject object{.type = std::string{type}, .spot = {{-draft.origin.x, -draft.origin.y}}};
    tinyxml2::XMLDocument document;
    XmlElement& element = new_element_with_id(document, "object");
    element.SetAttribute("type", object.type.c_str());
    element.SetAttribute("x", 0);
    element.SetAttribute("y", 0);
    element.SetAttribute("width", draft.grid.x);
    element.SetAttribute("height", draft.grid.y);
    object.element = KeptXml{element};
    move_to(object, spot, draft);
    return object;
}

DraftObject copy_of(const DraftObject& original, const Draft& draft, Spot spot) {
    DraftObject copy = make_object(draft, original.type, spot);
    for (const auto& [name, text] : original.properties)
        if (name != "plane") set_property(copy, name, {text, tiled_type_of(text)});
    return copy;
}

void set_property(DraftObject& object, std::string_view name, const PropertyValue& value) {
    if (object.property(name) == value.text) return;
    object.as_tile.reset();
    object.properties[std::string{name}] = value.text;
    object.element.edit([&](XmlElement& element) {
        // Only a blank of its own hides what it has from a template or a tile.
        const bool inherits =
            !attribute_or_empty(element, "template").empty() || !attribute_or_empty(element, "gid").empty();
        if (value.text.empty() && !inherits)
            erase_property_in(element, name);
        else
            set_property_in(element, name, value.text, value.text.empty() ? "" : value.type);
    });
}

void move_to(DraftObject& object, Spot spot, const Draft& draft) {
    object.element.edit([&](XmlElement& element) {
        add_to_attribute(element, "x", 1.0 * (spot.cell.x - object.spot.cell.x) * draft.grid.x);
        add_to_attribute(element, "y", 1.0 * (spot.cell.y - object.spot.cell.y) * draft.grid.y);
    });
    if (spot.plane != object.spot.plane) set_property(object, "plane", {std::to_string(index_of(spot.plane)), "int"});
    object.spot = spot;
}

std::optional<ObjectKey> object_at(const Draft& draft, Spot spot) {
    if (const auto found = newest_at(draft, spot)) return found;
    return newest_at(draft, {spot.cell, spot.plane == Plane::lower ? Plane::upper : Plane::lower});
}

ObjectKey place_object(Draft& draft, const DraftObject& object, Symmetry symmetry) {
    for (const Reflection reflection : twins_reflections(draft, object, symmetry)) {
        DraftObject twin = object;
        move_to(twin, reflection.of(object.spot, draft), draft);
        if (twin.spot == object.spot) continue;
        for (const auto& [name, text] : object.properties)
            set_property(twin, name, twins_value(name, {text, tiled_type_of(text)}, reflection));
        put_in_place(draft, std::move(twin));
    }
    return put_in_place(draft, object);
}

void move_object(Draft& draft, ObjectKey key, Spot to, Symmetry symmetry) {
    for (const auto& [twin, reflection] : twins_of(draft, key, symmetry))
        move_to(draft.objects.at(twin).edit(), reflection.of(to, draft), draft);
    move_to(draft.objects.at(key).edit(), to, draft);
}

void rename_object(Draft& draft, ObjectKey key, const std::string& name) {
    if (draft.objects.at(key)->name == name) return;
    DraftObject& object = draft.objects.at(key).edit();
    object.name = name;
    object.element.edit([&](XmlElement& element) { element.SetAttribute("name", name.c_str()); });
    object.as_tile.reset();
}

void remove_object(Draft& draft, ObjectKey key, Symmetry symmetry) {
    for (const auto& [twin, reflection] : twins_of(draft, key, symmetry))
        draft.objects.erase(twin);
    draft.objects.erase(key);
}

void set_object_property(Draft& draft, ObjectKey key, std::string_view name, const PropertyValue& value,
                         Symmetry symmetry) {
    for (const auto& [twin, reflection] : twins_of(draft, key, symmetry))
        set_property(draft.objects.at(twin).edit(), name, twins_value(name, value, reflection));
    set_property(draft.objects.at(key).edit(), name, value);
}

bool is_known(const DraftObject& object) {
    return find_object_sort(object.type) || parse_tile_type(object.type);
}

void remove_objects_if(Draft& draft, const std::function<bool(Spot)>& where) {
    std::erase_if(draft.objects,
                  [&](const auto& entry) { return where(entry.second->spot) && is_known(*entry.second); });
}

} // namespace two_swords
