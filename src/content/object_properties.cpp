// The properties of a floor's objects and an arena's machinery, read by the table of their kinds.
#include "level_meaning.hpp"

#include <two_swords/tiled/level_values.hpp>
#include <two_swords/world/mod.hpp>
#include <two_swords/xml/saved_node.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace two_swords {
namespace {

std::string canonical_names(std::string_view list) {
    std::vector<std::string> names;
    for (std::string_view name : split(list, ','))
        if (!name.empty()) names.push_back(canonical(name));
    return fmt::format("{}", fmt::join(names, ","));
}

// The value in the one spelling that the rules know, or nothing if it is bad.
std::optional<std::string> read_value(const PropertyReader& reader, const ObjectProperty& row,
                                      const Property& property) {
    const auto refuse = [&](std::string advice) { return reader.refuse(property, std::move(advice)), std::nullopt; };
    // Replays and saves must be able to hold it.
    if (property.value.size() > longest_saved_text)
        return refuse(fmt::format("keep it to {} letters", longest_saved_text));
    std::string word = canonical(property.value);
    switch (row.type) {
    case PropertyType::choice:
        if (std::ranges::find(row.choices, word) != row.choices.end()) return word;
        return refuse(fmt::format("use one of {}", fmt::join(row.choices, ", ")));
    case PropertyType::number:
        if (const auto number = reader.integer(row.name, row.least, row.most)) return std::to_string(*number);
        return std::nullopt;
    case PropertyType::boolean:
        if (word == "true" || word == "false") return word;
        return refuse("use true or false");
    case PropertyType::name:
        if (word.find(',') == std::string::npos) return word;
        return refuse("give only one name");
    case PropertyType::names: return canonical_names(property.value);
    case PropertyType::text: break;
    }
    return std::string{trim(property.value)};
}

std::string advice_on_object_property(const FloorObject& object, std::string_view name) {
    if (object.kind != ObjectKind::enemy) return {};
    Breed any;
    if (std::ranges::count(numbers_of(any), name, &NamedNumber::stem) > 0)
        return fmt::format(
            "set it for the whole kind with the map property rule.KIND_{}, or make a new kind in a rules file", name);
    if (name == "needs" || name == "flag") return "an enemy is always there; put it behind a door that waits for that";
    return name == "drops" || name == "item" ? "give it 'sets', and have a key or a chest wait for that flag" : "";
}

// Each of these counts only beside some other.
void warn_of_idle_properties(const FloorObject& object, const PropertyReader& reader) {
    const auto value = [&](std::string_view name) {
        const auto found = object.properties.find(name);
        return found == object.properties.end() ? std::string{} : found->second;
    };
    const auto require = [&](std::string_view name, bool is_met, std::string_view what) {
        if (const Property* property = reader.find(name); property && !is_met && object.properties.contains(name))
            reader.warn(*property, fmt::format("the property '{}' does nothing here", name),
                        fmt::format("it counts only with {}", what));
    };
    const std::string needs = value("needs");
    require("fairies", needs == "fairies", "needs = fairies");
    require("count", !value("item").empty(), "an item");
    require("seconds", value("press") != "chain" && value("press") != "rock", "press = step or strike");
    if (object.kind != ObjectKind::lever) require("group", needs == "switches", "needs = switches");
    if (object.kind == ObjectKind::door) require("facing", needs == "one_way", "needs = one_way");
    require("shuts", needs == "switches", "needs = switches");
    const auto kind = named<EnemyKind>(value("kind"));
    if (!kind) return;
    require("title", is_boss(*kind), "a boss");
    require(ward_properties[1], is_boss(*kind), "a boss");
    require(ward_properties[2], is_boss(*kind), "a boss");
    require("spirit", kind == EnemyKind::wisp || !value("new_kind").empty(), "a wisp");
}

} // namespace

void read_object_properties(const LevelReading& reading, FloorObject& object, const Traits& traits,
                            const LevelReading::Marker& at, Problems& problems) {
    const PropertyReader reader{traits, problems, as_in_tiled(reading, at.spot)};
    const std::shared_ptr<const Mod>& mod = reading.level.mod;
    std::vector<std::string_view> names{"plane"};
    for (ObjectProperty row : properties_of(object.kind)) {
        names.push_back(row.name);
        if (row.name == "kind" && reading.is_mod_lost) continue; // It may be one of those.
        if (row.name == "kind" && mod)
            for (const NewEnemy& enemy : mod->enemies)
                row.choices.emplace_back(enemy.id);
        const Property* property = reader.find(row.name);
        if (const auto value = property ? read_value(reader, row, *property) : std::nullopt)
            object.properties[std::string{row.name}] = *value;
        if (!property && row.required)
            problems.add(
                {Severity::error, *reading.map.traits.where.file, at.line,
                 fmt::format("the {} has no {}", name_of(object.kind), row.name), as_in_tiled(reading, at.spot),
                 advice_on_missing(row.name,
                                   row.choices.empty() ? "" : fmt::format("one of {}", fmt::join(row.choices, ", ")))});
    }
    if (mod) note_new_kind(object, *mod);
    // There being no keys in an arena, its doors wait for switches unless they say otherwise.
    if (!reading.level.floor && object.kind == ObjectKind::door && !reader.find("flag"))
        object.properties.try_emplace("needs", "switches");
    reader.warn_of_others(fmt::format("this {}", name_of(object.kind)), names,
                          [&](std::string_view name) { return advice_on_object_property(object, name); });
    warn_of_idle_properties(object, reader);
}

} // namespace two_swords
