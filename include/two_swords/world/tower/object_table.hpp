// The kinds of object that a floor of the Tower can hold, and the properties of each. The reader checks values against
// this table and the editor builds its forms from it. docs/tower-format.md says what they all do.
#pragma once

#include <two_swords/core/enums.hpp>

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace two_swords {

// `lever` is what files call a switch, a word that C++ keeps for itself.
enum class ObjectKind : std::uint8_t {
    enemy,
    door,
    key,
    lever,
    chest,
    teleporter,
    npc,
    save_point,
    exit,
    scene,
    quest,
    ware,
    hint
};
constexpr auto enum_names(ObjectKind) {
    return name_list("enemy", "door", "key", "switch", "chest", "teleporter", "npc", "save_point", "exit", "scene",
                     "quest", "ware", "hint");
}

// It has no place in its room: it is only words.
constexpr bool is_bodiless(ObjectKind kind) {
    return kind == ObjectKind::scene || kind == ObjectKind::quest || kind == ObjectKind::hint;
}

enum class PropertyType : std::uint8_t {
    choice,  // One of `choices`.
    number,  // From `least` to `most`.
    boolean, // "true" or "false".
    name,    // Of a flag, a group of switches or another object.
    names,   // Of flags, with commas between.
    text,
};

struct ObjectProperty {
    std::string_view name;
    PropertyType type = PropertyType::text;
    std::string_view help;
    std::vector<std::string_view> choices;
    int least = 0;
    int most = 0;
    bool required = false;
};

template <typename E>
ObjectProperty choice_property(std::string_view name, std::string_view help, bool (*offered)(E) = nullptr) {
    ObjectProperty property{name, PropertyType::choice, help};
    for (E value : every<E>())
        if (!offered || offered(value)) property.choices.push_back(name_of(value));
    return property;
}

inline ObjectProperty number_property(std::string_view name, std::string_view help, int least, int most) {
    return {name, PropertyType::number, help, {}, least, most};
}

inline ObjectProperty required_property(ObjectProperty property) {
    property.required = true;
    return property;
}

std::span<const ObjectProperty> properties_of(ObjectKind kind);

} // namespace two_swords
