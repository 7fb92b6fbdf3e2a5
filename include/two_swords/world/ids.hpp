// The game's vocabulary: planes, heroes, items and the rest, each with the id that files use for it.
#pragma once

#include <two_swords/core/enums.hpp>
#include <two_swords/core/spot.hpp>
#include <two_swords/rows/enemies.hpp>
#include <two_swords/rows/statuses.hpp>
#include <two_swords/rows/wares.hpp>
#include <two_swords/world/hero_id.hpp>
#include <two_swords/world/roster.hpp>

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

enum class Theme : std::uint8_t { glade, ruins, cavern };
constexpr auto enum_names(Theme) {
    return name_list("glade", "ruins", "cavern");
}

enum class LootTable : std::uint8_t { bush, rock, mystery, prize };
constexpr auto enum_names(LootTable) {
    return name_list("bush", "rock", "mystery", "prize");
}

constexpr int health_per_heart = 4;

} // namespace two_swords
