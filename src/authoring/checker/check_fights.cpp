// Whether each ward can be broken with what its room has.
#include "checks.hpp"
#include "foray.hpp"

#include <two_swords/world/mod.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace two_swords {
namespace {

// What a room lacks for a ward to be broken. Climbers may have brought supplies, but can run out of them.
struct Lack {
    std::string_view what;
    Severity severity = Severity::error;
};

bool room_has_loot(const Level& level, Cell room, Loot loot) {
    return std::ranges::any_of(level.loot, [&](const PlacedLoot& placed) {
        return placed.loot == loot && level.floor->room_of(placed.spot.cell) == room;
    });
}

bool makes_move(const Level& level, const FloorObject& enemy, EnemyMove move) {
    return std::ranges::count(ways_in(level, enemy).moves.all(), move) > 0;
}

std::optional<Lack> lack_of_means(const Level& level, const FloorObject& enemy, Ward ward) {
    const Floor& floor = *level.floor;
    const Cell room = enemy.memo.room;
    const bool boss = is_boss(enemy.enemy); // It makes whatever move its ward calls for.
    const auto lobs = [&](const FloorObject& other) {
        return other.kind == ObjectKind::enemy && other.memo.room == room && makes_move(level, other, EnemyMove::lob);
    };
    if (ward == Ward::parry && !boss && !makes_move(level, enemy, EnemyMove::slash))
        return Lack{"an enemy that slashes"};
    if (ward == Ward::chain && !boss && !makes_move(level, enemy, EnemyMove::charge))
        return Lack{"an enemy that charges"};
    if (ward == Ward::returned && !boss && std::ranges::none_of(floor.objects, lobs))
        return Lack{"a bomber in its room"};
    if (ward == Ward::rock && !boss && !room_holds(level, room, Scenery::rock)) return Lack{"a rock in its room"};
    if (ward == Ward::switches && switches_for(floor, enemy).empty()) return Lack{"a switch in its room"};
    if (Wards::of(Ward::flame, Ward::torches).has(ward) && !room_holds(level, room, Scenery::lit_torch))
        return Lack{"a lit torch in its room"};
    if (ward == Ward::torches && !room_holds(level, room, Scenery::torch)) return Lack{"a cold torch in its room"};
    return std::nullopt;
}

std::optional<Lack> lack_of_supplies(const Level& level, Cell room, Ward ward) {
    const auto is_here = [&](Spot spring) { return level.floor->room_of(spring.cell) == room; };
    if (Wards::of(Ward::chain, Ward::blade, Ward::bomb, Ward::fling).has(ward) &&
        std::ranges::none_of(level.springs, is_here))
        return Lack{"a spring in its room", Severity::warning};
    if (Wards::of(Ward::arrow, Ward::flame, Ward::torches).has(ward) && !room_has_loot(level, room, Loot::arrows))
        return Lack{"arrows in its room", Severity::warning};
    if (ward == Ward::dash && !room_has_loot(level, room, Loot::magic))
        return Lack{"magic in its room", Severity::warning};
    return std::nullopt;
}

void check_wards(LevelReading& reading, const FloorObject& enemy, const LevelReading::Marker& at) {
    const auto worn = std::span{enemy.wards}.first(is_boss(enemy.enemy) ? boss_phases : 1);
    for (const std::optional<Ward> ward : std::set<std::optional<Ward>>{worn.begin(), worn.end()}) {
        if (!ward) continue;
        std::optional<Lack> lack = lack_of_means(reading.level, enemy, *ward);
        if (!lack) lack = lack_of_supplies(reading.level, enemy.memo.room, *ward);
        if (lack)
            reading.report(lack->severity, at, fmt::format("the ward '{}' needs {}", name_of(*ward), lack->what),
                           "provide that, or choose another ward");
    }
}

} // namespace

void check_fights(LevelReading& reading) {
    const std::vector<FloorObject>& objects = reading.level.floor->objects;
    for (std::size_t index = 0; index < objects.size(); ++index)
        if (objects[index].kind == ObjectKind::enemy) check_wards(reading, objects[index], reading.objects[index]);
}

} // namespace two_swords
