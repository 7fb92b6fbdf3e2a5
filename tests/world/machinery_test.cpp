// An arena's switches, doors and teleporters.
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/maps.hpp"
#include "support/sketched_floor.hpp"

namespace two_swords {
namespace {

using namespace buttons;

struct Works : Arena {
    explicit Works(const SketchedFloor& sketch) : Arena{read_map_text(sketch.arena_text()).level} {}

    const Fixture& fixture_in(Cell cell) const {
        const auto found = std::ranges::find(world.tower.fixtures, Spot{cell}, &Fixture::spot);
        REQUIRE(found != world.tower.fixtures.end());
        return *found;
    }
};

const SketchedObject gate_of_flag{"door", {{"flag", "gate"}}};
const SketchedObject west_pad{"teleporter", {{"to", "east"}}, "west"};
const SketchedObject east_pad{"teleporter", {{"to", "west"}}, "east"};

} // namespace

TEST_CASE("an arena's door is shut until its switch is worked, and then lets either hero through") {
    Works works{{{"1s.d...2"}, {{'d', gate_of_flag}, {'s', {"switch", {{"sets", "gate"}}}}}}};
    works.p2().walk(left, 80);
    CHECK(works.p2().position().x > 4 * tile_size);
    CHECK(works.count(EventKind::door_refused) == 1);

    works.p1().walk(right, 16);
    works.p2().walk(left, 24);
    CHECK(works.p2().position().x < 4 * tile_size);
}

TEST_CASE("an arena's door shuts again when its switch runs out, but never on a hero") {
    Works works{{{"1sd....2"}, {{'d', gate_of_flag}, {'s', {"switch", {{"sets", "gate"}, {"seconds", "1"}}}}}}};
    works.p1().walk(right, 32);
    works.run(3_seconds);
    CHECK_FALSE(works.fixture_in({1, 0}).on);
    CHECK(works.fixture_in({2, 0}).on);

    works.p1().walk(right, 32);
    works.run(2);
    CHECK_FALSE(works.fixture_in({2, 0}).on);
}

TEST_CASE("a door that needs fairies judges each hero by their own chain") {
    Works works{{{"...1.d.2..."}, {{'d', {"door", {{"needs", "fairies"}, {"fairies", "2"}}}}}}};
    works.p1().with_fairies(2);
    works.p2().with_fairies(1).walk(left, 40);
    CHECK_FALSE(works.fixture_in({5, 0}).on);
    works.p1().walk(right, 24);
    CHECK(works.fixture_in({5, 0}).on);
}

TEST_CASE("a teleporter takes a hero with their chain, and does not send them back until they have stepped off") {
    Works works{{{"..1a#z....2"}, {{'a', west_pad}, {'z', east_pad}}}};
    works.p1().with_fairies(2).hold(right);
    REQUIRE(works.run_until(EventKind::teleported) > 0);
    works.p1().release(right);
    works.run(1_seconds);
    CHECK(cell_of(works.p1()->body.place.at) == Cell{5, 0});
    CHECK(works.p1().fairies() == 2);

    works.p1().walk(right, 32).hold(left);
    CHECK(works.run_until([&] { return works.p1().position().x < 4 * tile_size; }) > 0);
}

TEST_CASE("of two heroes bound for one teleporter on one tick, neither goes") {
    Works works{
        {{"1a#z#c2"}, {{'a', west_pad}, {'z', {"teleporter", {}, "east"}}, {'c', {"teleporter", {{"to", "east"}}}}}}};
    works.p1().hold(right);
    works.p2().hold(left);
    works.run(1_seconds);
    CHECK(works.count(EventKind::teleported) == 0);

    works.p2().release(left).walk(right, 16);
    works.run(2);
    CHECK(cell_of(works.p1()->body.place.at) == Cell{3, 0});
}

TEST_CASE("a hero who starts on crumbling floor is put back on ground that holds") {
    Level level = read_map_text(TestMap{{"1....2"}}.text()).level;
    level.edit({0, 0}).feature[Plane::lower] = Feature::crumbling;
    finish(level);
    Arena arena{level};
    arena.run(20_seconds);
    CHECK(arena.count(EventKind::pit_fall) == 1);
}

} // namespace two_swords
