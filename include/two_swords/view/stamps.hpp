// Which sprites show the Tower's tiles and objects. Each has its origin at the centre of its cell. Still pictures ask
// for a level's stamps; a round asks for the same names, and chooses the frames as things change.
#pragma once

#include <two_swords/world/tower/floor.hpp>

#include <string>
#include <vector>

namespace two_swords {

struct Stamp {
    std::string sprite;
    int frame = 0;
    bool flat = false; // It lies on the ground, under whatever stands near it.
};

// The frame of a piece that joins its neighbours: `joins` is asked about each spot beside this one.
template <typename Joins>
int joined_frame(Spot spot, Joins joins) {
    int frame = 0;
    for (Direction way : every<Direction>())
        if (joins(Spot{next_to(spot.cell, way), spot.plane})) frame |= 1 << index_of(way);
    return frame;
}

// Whether a feature is sunk in the floor, with a kerb around all of its kind that touch.
constexpr bool has_kerb(Feature feature) {
    return feature == Feature::spikes || slide_direction(feature).has_value();
}

// In the level's theme, and in its skin if the sprites have learnt that. A prop is scenery or a spring.
std::string prop_sprite(const Level& level, std::string_view prop);
std::string feature_sprite(const Level& level, std::string_view piece);

// A boss's variant is its phase, and a wisp's its spirit.
int count_variants(EnemyKind kind);
int variant_of(EnemyKind kind, Status spirit, int phase);
std::string enemy_sprite(EnemyKind kind, int variant, std::string_view pose, SkinMark skin = 0);

// Those that a still picture of it needs.
std::vector<Skin> skins_of(const Level& level);

// As it looks when it is off, or on. Nothing for a scene or a quest.
std::optional<Stamp> stamp_of(const Level& level, const FloorObject& object, bool on = false);

// The tile's feature as the level has it, from the bottom up.
std::vector<Stamp> feature_stamps(const Level& level, Spot spot);

} // namespace two_swords
