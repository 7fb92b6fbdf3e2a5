// Every type of object that the editor can place, in an arena or on a floor of the Tower, and the properties that its
// forms offer for them and for the map itself.
#pragma once

#include <two_swords/world/tower/object_table.hpp>

#include <string_view>
#include <vector>

namespace two_swords {

struct ObjectSort {
    std::string_view type;
    std::vector<ObjectProperty> properties;
};

// By its canonical type. Null if the game has no such object.
const ObjectSort* find_object_sort(std::string_view type);

std::vector<ObjectProperty> map_properties(bool of_tower_floor);

// What Tiled calls that type of property.
constexpr std::string_view tiled_type(PropertyType type) {
    return type == PropertyType::number ? "int" : type == PropertyType::boolean ? "bool" : "";
}

} // namespace two_swords
