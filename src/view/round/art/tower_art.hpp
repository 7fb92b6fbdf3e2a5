// The sprites of the Tower's tiles, objects and enemies, looked up once like the rest of a round's art.
#pragma once

#include <two_swords/gfx/gfx.hpp>
#include <two_swords/rows/wards.hpp>
#include <two_swords/world/tuning.hpp>
#include <two_swords/world/world.hpp>

#include <fmt/format.h>

#include <optional>

namespace two_swords {

template <typename Key>
using SpritesBy = EnumArray<Key, const Sprite*>;

// The sprite named `prefix` and then the key, for each key but the one that stands for nothing.
template <typename Key>
SpritesBy<Key> sprite_for_each(Gfx& gfx, std::string_view prefix, std::optional<Key> nothing = {}) {
    SpritesBy<Key> sprites;
    for (Key key : every<Key>())
        if (key != nothing) sprites[key] = &gfx.sprite(fmt::format("{}{}", prefix, name_of(key)));
    return sprites;
}

// What goes with the features' own sprites.
enum class Trim : std::uint8_t { kerb, rubble, filled, lift_raised };
constexpr auto enum_names(Trim) {
    return name_list("kerb", "rubble", "filled", "lift_raised");
}

enum class EnemyPose : std::uint8_t { walk, wind_up, strike, recover, hurt, dazed, brace, rush, conjure };
constexpr auto enum_names(EnemyPose) {
    return name_list("walk", "wind_up", "strike", "recover", "hurt", "dazed", "brace", "rush", "conjure");
}
// Only bosses have more than one attack.
constexpr auto boss_poses = EnumSet<EnemyPose>::of(EnemyPose::brace, EnemyPose::rush, EnemyPose::conjure);

struct EnemyArt {
    EnumArray<EnemyPose, SpritesBy<Direction>> poses;
    const Sprite* defeat = nullptr;
};

// One object of a floor, when it is off or when it is on.
struct FixtureArt {
    const Sprite* sprite = nullptr; // Null if it is never seen.
    int frame = 0;
    bool flat = false;
};

// An arena has only the features, the trims and the fixtures.
struct TowerArt {
    TowerArt(Gfx& gfx, const Level& level, const Tuning& rules);

    const std::vector<EnemyArt>& variants_of(EnemyKind kind, std::optional<int> new_kind) const {
        return new_kind ? new_enemies.at(*new_kind) : enemies[kind];
    }

    SpritesBy<Feature> features;
    SpritesBy<Trim> trims;

    std::vector<std::array<FixtureArt, 2>> fixtures;     // By index in Floor::objects.
    std::vector<const Sprite*> rewards;                  // Likewise.
    EnumArray<EnemyKind, std::vector<EnemyArt>> enemies; // By variant. Of the bosses, only the floor's own.
    std::vector<std::vector<EnemyArt>> new_enemies;
    SpritesBy<Direction> tracks;
    SpritesBy<Direction> ways_out;
    SpritesBy<Direction> hostile_arrows;
    SpritesBy<Ward> wards;
    const Sprite* alert = nullptr;
    const Sprite* danger = nullptr;
    const Sprite* stomp_ring = nullptr;
    const Sprite* shock = nullptr;
    const Sprite* raise_ring = nullptr;
    const Sprite* crystal = nullptr;
    const Sprite* key = nullptr;
    const Sprite* speech = nullptr;
};

} // namespace two_swords
