// What a map says in vain: properties that mean nothing to it, and tiles that cannot be where they were painted.
#include "level_meaning.hpp"

#include <two_swords/content/mod_file.hpp>
#include <two_swords/tiled/level_values.hpp>
#include <two_swords/world/tuning.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

namespace two_swords {
namespace {

constexpr Ticks longest_round = 600_seconds;

// A war goes by these in the shop and when it banks a round, and so they cannot differ from one arena to the next.
bool counts_between_rounds(std::string_view rule) {
    static const std::set<std::string_view> rules{"start_gems",          "start_reserve",   "round_gems",
                                                  "beaten_gems",         "bring_limit",     "friend_percent",
                                                  "fallen_bank_percent", "heart_price_step"};
    return rules.contains(rule) || rule.ends_with("_price");
}

bool counts_only_in_tower(std::string_view rule) {
    const auto is_start = [&](std::string_view start) { return rule.starts_with(std::string{start} + '_'); };
    return std::ranges::any_of(names_of<EnemyKind>, is_start) ||
           std::ranges::any_of(std::array{"enemy", "boss", "bonus", "ward", "pair", "raise", "tower"}, is_start) ||
           rule.ends_with("_score");
}

bool counts_only_in_arena(std::string_view rule) {
    return rule.starts_with("prize_") || rule.find("mist_") != std::string_view::npos ||
           rule.find("scour_") != std::string_view::npos || rule.starts_with("felling_") || rule.starts_with("gust_");
}

void warn_of_idle_rules(const LevelReading& reading, const PropertyReader& properties) {
    const bool is_floor = reading.level.floor != nullptr;
    for (const Override& rule : reading.level.rules) {
        const Property& property = *properties.find(std::string{rule_prefix} + rule.name);
        if (counts_between_rounds(rule.name))
            properties.warn(
                property, fmt::format("the rule {} counts between rounds, and so does nothing in one level", rule.name),
                "put it in a rules file, for a war that is fought by that mod");
        else if (!counts_in_level(rule.name, is_floor))
            properties.warn(
                property,
                fmt::format("the rule {} does nothing {}", rule.name, is_floor ? "on a floor" : "in an arena"),
                "remove it");
    }
}

std::string advice_on_map_property(std::string_view name, bool is_floor) {
    if (name == "floor" || name == "room_width" || name == "room_height") return "it does nothing without mode = tower";
    if (is_floor && name == "description") return "only an arena's is shown";
    Tuning any;
    const auto is_its_name = [&](const NamedNumber& number) { return number.is_called(name); };
    if (std::ranges::any_of(every_number_of(any), is_its_name)) return fmt::format("did you mean 'rule.{}'?", name);
    return {};
}

// What finish() will take away or turn into something else, and what to do about it.
std::optional<std::pair<std::string, std::string>> misplaced_in(const Tile& painted, Plane plane) {
    Tile settled = painted;
    settle(settled);
    if (plane == Plane::upper && painted.terrain[plane] == Terrain::tube)
        return {{"a tube on the upper plane is only floor", "paint it on the lower plane, under this one"}};
    const auto lost = [&](std::string_view name) -> std::pair<std::string, std::string> {
        return {fmt::format("the {} has no ground of its own, and is left out", name),
                "move it to open floor, or to the other plane"};
    };
    if (painted.scenery[plane] != settled.scenery[plane]) return lost(name_of(painted.scenery[plane]));
    if (painted.feature[plane] != Feature::none && painted.feature[plane] != settled.feature[plane])
        return lost(name_of(painted.feature[plane]));
    return std::nullopt;
}

} // namespace

bool counts_in_level(std::string_view rule, bool is_floor) {
    return !counts_between_rounds(rule) && !(is_floor ? counts_only_in_arena(rule) : counts_only_in_tower(rule));
}

void warn_of_map_properties(LevelReading& reading) {
    const Level& level = reading.level;
    const PropertyReader properties{reading.map.traits, reading.problems};
    warn_of_idle_rules(reading, properties);
    const Property* limit = properties.find("time_limit");
    if (limit && !level.floor && level.time_limit > longest_round && !level.mod && level.rules.empty())
        properties.warn(*limit, "a time limit of over ten minutes does nothing in an arena", "use at most 600");

    std::vector<std::string_view> known{"name",       "author",     "theme", "music", "tint",
                                        "time_limit", "max_strays", "mode",  "rules", "symmetry"};
    if (level.floor)
        known.insert(known.end(), {"floor", "room_width", "room_height"});
    else
        known.emplace_back("description");
    Traits others = reading.map.traits;
    std::erase_if(others.properties, [](const auto& entry) { return entry.first.starts_with(rule_prefix); });
    PropertyReader{others, reading.problems}.warn_of_others(
        "a map", known, [&](std::string_view name) { return advice_on_map_property(name, level.floor != nullptr); });
}

// A mistake that runs on from the cell to the left or above is told once.
void warn_of_misplaced_tiles(LevelReading& reading) {
    const Level& level = reading.level;
    for_each_cell(level.area(), [&](Cell cell) {
        const Tile& tile = level.tile(cell);
        if (tile.scenery == Tile{}.scenery && tile.feature == Tile{}.feature &&
            tile.terrain[Plane::upper] != Terrain::tube)
            return;
        for (Plane plane : every<Plane>()) {
            const auto fault = reading.problems.is_full(Severity::warning) ? std::nullopt : misplaced_in(tile, plane);
            const auto is_same = [&](Direction way) {
                return misplaced_in(level.tile(next_to(cell, way)), plane) == fault;
            };
            if (fault && !is_same(Direction::left) && !is_same(Direction::up))
                reading.report(Severity::warning, {{cell, plane}, reading.line_of({cell, plane})}, fault->first,
                               fault->second);
        }
    });
}

} // namespace two_swords
