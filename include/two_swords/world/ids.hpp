// The game's vocabulary: planes, heroes, items and the rest, each with the id that files use for it.
#pragma once

#include <two_swords/core/enums.hpp>
#include <two_swords/world/roster.hpp>

#include "two_swords/core/spot.hpp"
#include <cstdint>

namespace two_swords {

// `air` is the upper plane where nothing is painted.
enum class Terrain : std::uint8_t { air, floor, path, wall, water, stairs, bridge, tube };
constexpr auto enum_names(Terrain) {
    return name_list("air", "floor", "path", "wall", "water", "stairs", "bridge", "tube");
}

enum class Scenery : std::uint8_t { none, bush, rock, tall_grass, torch, lit_torch };
constexpr auto enum_names(Scenery) {
    return name_list("none", "bush", "rock", "tall_grass", "torch", "lit_torch");
}
constexpr bool is_solid(Scenery scenery) {
    return scenery != Scenery::none && scenery != Scenery::tall_grass;
}
constexpr bool is_plant(Scenery scenery) {
    return scenery == Scenery::bush || scenery == Scenery::tall_grass;
}

// What is set into a cell's ground, or in a cracked wall's case stands on it.
enum class Feature : std::uint8_t {
    none,
    pit,
    spikes,
    crumbling,
    slide_up,
    slide_down,
    slide_left,
    slide_right,
    cracked_wall,
    lift
};
constexpr auto enum_names(Feature) {
    return name_list("none", "pit", "spikes", "crumbling", "slide_up", "slide_down", "slide_left", "slide_right",
                     "cracked_wall", "lift");
}

// The Tower's. The last two are its bosses.
enum class EnemyKind : std::uint8_t { slime, guard, archer, boar, snipper, beetle, bomber, wisp, warden, shade };
constexpr auto enum_names(EnemyKind) {
    return name_list("slime", "guard", "archer", "boar", "snipper", "beetle", "bomber", "wisp", "warden", "shade");
}
constexpr bool is_boss(EnemyKind kind) {
    return kind >= EnemyKind::warden;
}

enum class Theme : std::uint8_t { glade, ruins, cavern };
constexpr auto enum_names(Theme) {
    return name_list("glade", "ruins", "cavern");
}

enum class HeroId : std::uint8_t { green, red, blue, purple, yellow, orange };
constexpr auto enum_names(HeroId) {
    return name_list("green", "red", "blue", "purple", "yellow", "orange");
}

// What a hero buys and keeps.
enum class Item : std::uint8_t { bow, badge, bracer, gauntlet, bright_shield, keen_sword, flask };
constexpr auto enum_names(Item) {
    return name_list("bow", "badge", "bracer", "gauntlet", "bright_shield", "keen_sword", "flask");
}

// What the shop sells: every Item, in the same order, and then two things that are not kept as items.
enum class Ware : std::uint8_t { bow, badge, bracer, gauntlet, bright_shield, keen_sword, flask, arrows, great_heart };
constexpr auto enum_names(Ware) {
    return name_list("bow", "badge", "bracer", "gauntlet", "bright_shield", "keen_sword", "flask", "arrows",
                     "great_heart");
}

// What lies on the ground to be picked up. `nothing` is a loot table's empty drop.
enum class Loot : std::uint8_t {
    nothing,
    gem_1,
    gem_5,
    gem_20,
    heart,
    great_heart,
    arrows,
    magic,
    triad,
    vanish_hood,
    jinxed,
    cursed,
    poisoned,
    mad,
    mystery
};
constexpr auto enum_names(Loot) {
    return name_list("nothing", "gem_1", "gem_5", "gem_20", "heart", "great_heart", "arrows", "magic", "triad",
                     "vanish_hood", "jinxed", "cursed", "poisoned", "mad", "mystery");
}
constexpr bool is_something(Loot loot) {
    return loot != Loot::nothing;
}
constexpr bool is_spirit(Loot loot) {
    return loot >= Loot::jinxed && loot <= Loot::mad;
}

enum class LootTable : std::uint8_t { bush, rock, mystery };
constexpr auto enum_names(LootTable) {
    return name_list("bush", "rock", "mystery");
}

enum class Status : std::uint8_t { triad, vanished, jinxed, cursed, poisoned, mad };
constexpr auto enum_names(Status) {
    return name_list("triad", "vanished", "jinxed", "cursed", "poisoned", "mad");
}
constexpr bool is_spirit(Status status) {
    return status >= Status::jinxed;
}

constexpr int health_per_heart = 4;

} // namespace two_swords
