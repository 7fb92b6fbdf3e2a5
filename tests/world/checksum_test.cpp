#include "support/arena.hpp"
#include "support/catch.hpp"

#include <functional>
#include <set>
#include <vector>

namespace two_swords {
namespace {

World world_with_one_of_everything() {
    World world = Arena{"1....2"}.world;
    world.tower.enemies.add({});
    world.tower.fixtures.add({});
    world.bombs.add({});
    return world;
}

} // namespace

TEST_CASE("the checksum tells apart worlds that the state hash does not") {
    const std::vector<std::function<void(World&)>> changes{
        [](World& world) { ++world.tower.enemies[0].phase; },
        [](World& world) { world.tower.enemies[0].spirit = Status::mad; },
        [](World& world) { world.tower.fixtures[0].touched.set(Participant::one); },
        [](World& world) { world.tower.visited.set(700); },
        [](World& world) { world.tower.visited.set(701); },
        [](World& world) { world.heroes[0].stride.goal.at.x += 4_px; },
        [](World& world) { ++world.heroes[0].tally.gems_found; },
        [](World& world) { ++world.heroes[1].tally.gems_found; },
        [](World& world) { world.heroes[1].team = Team::one; },
        [](World& world) { world.bombs[0].owner = Participant::one; },
        [](World& world) { ++world.last_id; },
    };
    const World unchanged = world_with_one_of_everything();
    std::set<std::uint64_t> sums{checksum(unchanged)};
    for (const auto& change : changes) {
        World world = unchanged;
        change(world);
        CHECK(state_hash(world) == state_hash(unchanged));
        CHECK(sums.insert(checksum(world)).second);
    }
}

TEST_CASE("what has left a world leaves no mark on its checksum") {
    const World plain = world_with_one_of_everything();
    World used = plain;
    used.shots.add({.id = 7, .burning = true});
    CHECK(checksum(used) != checksum(plain));
    used.shots.clear();
    CHECK(checksum(used) == checksum(plain));
}

} // namespace two_swords
