#include <two_swords/authoring/draft_objects.hpp>

#include "tmx_elements.hpp"

#include <two_swords/text/text.hpp>

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

namespace two_swords {
namespace {

bool is_spawn(const DraftObject& object) {
    return object.type == "spawn";
}

std::string_view tiled_type_of(std::string_view text) {
    return text == "true" || text == "false" ? "bool" : text.size() < 10 && parse_integer(text) ? "int" : "";
}

// A floor of the Tower has only one spawn, however many reflections there are.
std::span<const Reflection> twins_reflections(const Draft& draft, const DraftObject& object, Symmetry symmetry) {
    if (is_spawn(object) && is_tower_floor(draft)) return {};
    return reflections_of(symmetry).subspan(1);
}

// The first reflection swaps 1 with 2 and 3 with 4. The other two, of a symmetry that has four, lead to the other pair.
std::string twins_player(std::string_view player, Reflection reflection, Symmetry symmetry) {
    const auto number = parse_integer(trim(player));
    if (!number || *number < 1 || *number > most_participants) return "1";
    const auto all = reflections_of(symmetry);
    const auto turn = static_cast<unsigned>(std::ranges::find(all, reflection) - all.begin());
    return std::to_string((static_cast<unsigned>(*number - 1) ^ turn) + 1);
}

PropertyValue twins_value(std::string_view name, PropertyValue value, Reflection reflection, Symmetry symmetry) {
    if (name == "player") value.text = twins_player(value.text, reflection, symmetry);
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

using PropertyChanges = std::vector<std::pair<std::string_view, PropertyValue>>;

// All at once, since the object's element has to be opened for it.
void set_properties(DraftObject& object, PropertyChanges changes) {
    std::erase_if(changes, [&](const auto& change) { return object.property(change.first) == change.second.text; });
    if (changes.empty()) return;
    object.as_tile.reset();
    object.element.edit([&](XmlElement& element) {
        // Only a blank of its own hides what it has from a template or a tile.
        const bool inherits =
            !attribute_or_empty(element, "template").empty() || !attribute_or_empty(element, "gid").empty();
        PropertyElements properties{element};
        for (const auto& [name, value] : changes) {
            object.properties[std::string{name}] = value.text;
            if (value.text.empty() && !inherits)
                properties.erase(name);
            else
                properties.set(name, value.text, value.text.empty() ? "" : value.type);
        }
    });
}

DraftObject twin_of(const DraftObject& object, const Draft& draft, Reflection reflection, Symmetry symmetry) {
    DraftObject twin = object;
    move_to(twin, reflection.of(object.spot, draft), draft);
    PropertyChanges changes;
    for (const auto& [name, text] : object.properties)
        changes.emplace_back(name, twins_value(name, {text, tiled_type_of(text)}, reflection, symmetry));
    set_properties(twin, std::move(changes));
    return twin;
}

// Adds objects, each in place of any other at its spot, and a spawn in place of the same player's old one.
class ObjectPlacer {
public:
    explicit ObjectPlacer(Draft& draft) : draft_{&draft}, has_one_player_{is_tower_floor(draft)} {
        for (const auto& [key, object] : draft.objects)
            note(key, *object);
    }

    void put(DraftObject object) {
        remove_all(at_spot_[object.spot]);
        if (is_spawn(object)) remove_all(spawns_[player_of(object)]);
        note(draft_->next_object, object);
        draft_->objects.emplace(draft_->next_object++, std::move(object));
    }

private:
    std::string player_of(const DraftObject& spawn) const { return has_one_player_ ? "" : spawn.property("player"); }

    void note(ObjectKey key, const DraftObject& object) {
        if (is_known(object)) at_spot_[object.spot].push_back(key);
        if (is_spawn(object)) spawns_[player_of(object)].push_back(key);
    }

    void remove_all(std::vector<ObjectKey>& keys) {
        for (const ObjectKey key : std::exchange(keys, {}))
            draft_->objects.erase(key);
    }

    Draft* draft_;
    bool has_one_player_;
    std::map<Spot, std::vector<ObjectKey>> at_spot_;
    std::map<std::string, std::vector<ObjectKey>> spawns_;
};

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
    PropertyChanges changes;
    for (const auto& [name, text] : original.properties)
        if (name != "plane") changes.emplace_back(name, PropertyValue{text, tiled_type_of(text)});
    set_properties(copy, std::move(changes));
    return copy;
}

void set_property(DraftObject& object, std::string_view name, const PropertyValue& value) {
    set_properties(object, {{name, value}});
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
    place_objects(draft, std::span{&object, 1}, symmetry);
    return draft.next_object - 1;
}

void place_objects(Draft& draft, std::span<const DraftObject> objects, Symmetry symmetry) {
    ObjectPlacer placer{draft};
    for (const DraftObject& object : objects) {
        std::set<Spot> taken{object.spot}; // On an axis, two reflections are the same.
        for (const Reflection reflection : twins_reflections(draft, object, symmetry))
            if (taken.insert(reflection.of(object.spot, draft)).second)
                placer.put(twin_of(object, draft, reflection, symmetry));
        placer.put(object);
    }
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
        set_property(draft.objects.at(twin).edit(), name, twins_value(name, value, reflection, symmetry));
    set_property(draft.objects.at(key).edit(), name, value);
}

void link_teleporter(Draft& draft, ObjectKey key, std::optional<ObjectKey> target, Symmetry symmetry) {
    const auto link = [&](ObjectKey from, std::optional<ObjectKey> to) {
        const auto is_taken = [&](const std::string& name) {
            return std::ranges::any_of(draft.objects,
                                       [&](const auto& entry) { return canonical(entry.second->name) == name; });
        };
        for (int number = 1; to && trim(draft.objects.at(*to)->name).empty(); ++number)
            if (const std::string name = "pad_" + std::to_string(number); !is_taken(name))
                rename_object(draft, *to, name);
        set_property(draft.objects.at(from).edit(), "to", {to ? draft.objects.at(*to)->name : ""});
    };
    for (const auto& [twin, reflection] : twins_of(draft, key, symmetry)) {
        const auto image =
            target ? newest_at(draft, reflection.of(draft.objects.at(*target)->spot, draft)) : std::nullopt;
        if (!target || (image && draft.objects.at(*image)->type == "teleporter")) link(twin, image);
    }
    link(key, target);
}

void pair_loose_teleporters(Draft& draft) {
    std::vector<ObjectKey> loose;
    for (const auto& [key, object] : draft.objects)
        if (object->type == "teleporter" && object->name.empty() && object->property("to").empty())
            loose.push_back(key);
    if (loose.size() != 2) return;
    link_teleporter(draft, loose[0], loose[1]);
    link_teleporter(draft, loose[1], loose[0]);
}

bool is_known(const DraftObject& object) {
    return find_object_sort(object.type) || parse_tile_type(object.type);
}

void remove_objects_if(Draft& draft, const std::function<bool(Spot)>& where) {
    std::erase_if(draft.objects,
                  [&](const auto& entry) { return where(entry.second->spot) && is_known(*entry.second); });
}

} // namespace two_swords
