#include "map_json.hpp"

#include <two_swords/core/hash.hpp>
#include <two_swords/replay/state_json.hpp>
#include <two_swords/world/queries.hpp>

#include <nlohmann/json.hpp>

namespace two_swords {
namespace {

constexpr EnumArray<Scenery, char> scenery_letters{{
    {Scenery::none, '.'},
    {Scenery::bush, 'b'},
    {Scenery::rock, 'o'},
    {Scenery::tall_grass, ','},
    {Scenery::torch, 't'},
    {Scenery::lit_torch, 'T'},
}};

constexpr EnumArray<Feature, char> feature_letters{{
    {Feature::none, '.'},
    {Feature::pit, 'O'},
    {Feature::spikes, 'x'},
    {Feature::crumbling, '%'},
    {Feature::slide_up, '^'},
    {Feature::slide_down, 'v'},
    {Feature::slide_left, '<'},
    {Feature::slide_right, '>'},
    {Feature::cracked_wall, 'C'},
    {Feature::lift, 'L'},
}};

char cell_letter(const World& world, Spot spot) {
    const Tile& tile = world.level->tile(spot.cell);
    if (tile.is_stairs()) return 'S';
    if (tile.is_lift()) return feature_letters[Feature::lift];
    if (tile.is_barrier(spot.plane)) return '#';
    if (const Scenery scenery = scenery_at(world, spot); scenery != Scenery::none) return scenery_letters[scenery];
    if (!tile.has_footing(spot.plane)) return tile.terrain[spot.plane] == Terrain::water ? '~' : ' ';
    if (spot.plane == Plane::lower && tile.is_tube()) return 'u';
    return feature_letters[feature_at(world, spot)];
}

// Stairs are on both planes, and each way off them is listed on the plane that it leads to.
char ways_digit(const World& world, Spot spot) {
    const Level& level = *world.level;
    EnumSet<Direction> ways;
    if (level.tile(spot.cell).has_footing(spot.plane))
        for (Direction way : every<Direction>())
            if (const auto next = step_over_terrain(level, spot, way))
                ways.set(way, next->plane == spot.plane || level.tile(next->cell).is_stairs());
    return std::string_view{"0123456789abcdef"}[ways.bits];
}

// A string for each row of each plane.
nlohmann::ordered_json lettered_planes(const World& world, char (*letter_of)(const World&, Spot)) {
    nlohmann::ordered_json planes;
    for (Plane plane : every<Plane>()) {
        std::vector<std::string> rows(world.level->height);
        for (int y = 0; y < world.level->height; ++y)
            for (int x = 0; x < world.level->width; ++x)
                rows[y] += letter_of(world, {{x, y}, plane});
        planes.push_back(rows);
    }
    return planes;
}

} // namespace

nlohmann::ordered_json map_json(const World& world) {
    auto springs = nlohmann::ordered_json::array();
    for (Spot spring : world.level->springs) {
        const Point at = centre_of(spring.cell).rounded();
        springs.push_back({{"x", at.x}, {"y", at.y}, {"plane", index_of(spring.plane)}});
    }
    return {{"cells", lettered_planes(world, cell_letter)},
            {"ways", lettered_planes(world, ways_digit)},
            {"springs", springs}};
}

std::uint64_t map_stamp(const World& world) {
    Hasher stamp;
    const auto add_change = [&](Spot spot, char letter) {
        stamp.add("x", spot.cell.x);
        stamp.add("y", spot.cell.y);
        stamp.add("plane", index_of(spot.plane));
        stamp.add("letter", static_cast<unsigned char>(letter));
    };
    for (const Patch& patch : world.scenery.patches)
        add_change(patch.spot, scenery_letters[patch.standing]);
    for (const FeatureChange& change : world.features)
        add_change(change.spot, feature_letters[change.now]);
    return stamp.result();
}

} // namespace two_swords
