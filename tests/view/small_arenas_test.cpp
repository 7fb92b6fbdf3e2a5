#include "support/catch.hpp"
#include "support/files.hpp"

#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/level_file.hpp>
#include <two_swords/view/panes.hpp>

#include <algorithm>

namespace two_swords {
namespace {

Level small_arena() {
    const char* stem = GENERATE("pond", "logs", "crossing", "garden", "whirl", "brink");
    return load_level(find_level(stem, shipped_folders()), shipped_folders());
}

// Where a half turn about the midpoint of the spawns takes a spot.
Spot across_from(const Level& level, Spot spot) {
    const Cell one = level.spawns[Participant::one].spot.cell;
    const Cell two = level.spawns[Participant::two].spot.cell;
    return {{one.x + two.x - spot.cell.x, one.y + two.y - spot.cell.y}, spot.plane};
}

bool is_the_same_across(const Level& level, Spot spot) {
    const Tile& here = level.tile(spot.cell);
    const Tile& there = level.tile(across_from(level, spot).cell);
    const auto slide = slide_direction(here.feature[spot.plane]);
    const bool same_feature = slide ? slide_direction(there.feature[spot.plane]) == opposite(*slide)
                                    : there.feature[spot.plane] == here.feature[spot.plane];
    return same_feature && here.terrain[spot.plane] == there.terrain[spot.plane] &&
           here.scenery[spot.plane] == there.scenery[spot.plane];
}

} // namespace

TEST_CASE("a small arena fits one view, and is open ground where the mist closes") {
    const Level level = small_arena();
    INFO(level.name);
    CHECK(fits_one_view(level));

    const Cell twice = across_from(level, {{0, 0}}).cell;
    for (int y = twice.y / 2 - 1; y <= twice.y / 2 + 2; ++y)
        for (int x = twice.x / 2 - 1; x <= twice.x / 2 + 2; ++x) {
            const Tile& tile = level.tile({x, y});
            CHECK((tile.has_footing(Plane::lower) && !tile.has_footing(Plane::upper) && !tile.is_tube()));
            CHECK((tile.scenery[Plane::lower] == Scenery::none && tile.feature[Plane::lower] == Feature::none));
        }
}

TEST_CASE("a small arena is the same from both spawns") {
    const Level level = small_arena();
    INFO(level.name);
    int unlike = 0;
    for (int y = 0; y < level.height; ++y)
        for (int x = 0; x < level.width; ++x)
            for (const Plane plane : every<Plane>())
                unlike += is_the_same_across(level, {{x, y}, plane}) ? 0 : 1;
    CHECK(unlike == 0);
    for (const Spot spring : level.springs)
        CHECK(std::ranges::count(level.springs, across_from(level, spring)) == 1);
    for (const PlacedLoot& placed : level.loot)
        CHECK(std::ranges::count(level.loot, across_from(level, placed.spot), &PlacedLoot::spot) == 1);
}

} // namespace two_swords
