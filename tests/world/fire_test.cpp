#include "support/arena.hpp"
#include "support/catch.hpp"

using namespace two_swords;
using namespace two_swords::buttons;

TEST_CASE("an arrow shot through a lit torch burns the bushes behind it") {
    Arena arena{"##########", //
                "#1..T..bb#", //
                "#......2.#", //
                "##########"};
    arena.p1().give(Item::bow).face(right).double_tap(attack);
    arena.run(3_seconds);
    CHECK(arena.count(Scenery::bush) == 0);
}

TEST_CASE("a burning arrow lights a torch, and a plain one does not") {
    const auto [row, lit] = GENERATE(table<std::string_view, int>({{"21..T.t.", 2}, {"21..t.T.", 1}}));
    Arena arena{row};
    arena.p1().give(Item::bow).double_tap(attack);
    arena.run(1_seconds);
    CHECK(arena.count(Scenery::lit_torch) == lit);
}

TEST_CASE("a burning arrow stays alight over water, and takes 5") {
    Arena arena{"1..T~~~~2"};
    arena.p1().give(Item::bow).double_tap(attack);
    arena.run(1_seconds);
    CHECK(arena.p2().health_lost() == 5);
}

TEST_CASE("fire spreads through a patch, and no further") {
    Arena arena{"1..T.\"..", //
                ".....\"..", //
                "2.\".bb\"."};
    arena.p1().give(Item::bow).double_tap(attack);
    arena.run(5_seconds);
    CHECK(arena.count(Scenery::bush) == 0);
    CHECK(arena.count(Scenery::tall_grass) == 1);
}

TEST_CASE("fire takes 2 from a hero who walks into it") {
    Arena arena{"1..T.\".", //
                ".....2."};
    arena.p1().give(Item::bow).double_tap(attack);
    arena.run_until(EventKind::ignite);
    arena.run(30);
    CHECK(arena.p2().health_lost() == 0);
    arena.p2().walk(up, 8);
    CHECK(arena.p2().health_lost() == 2);
}

TEST_CASE("burnt plants regrow after 75 s") {
    Arena arena{"21..T.b"};
    arena.p1().give(Item::bow).double_tap(attack);
    arena.run_until(EventKind::burnt_out);
    CHECK(arena.run_until(EventKind::regrown, 100_seconds) == 75_seconds);
    CHECK(arena.count(Scenery::bush) == 1);
}

TEST_CASE("however much there is to burn, a fire stops before the world has grown large") {
    Level level = Level::blank(200, 200);
    for (Tile& tile : level.tiles)
        tile.scenery[Plane::lower] = Scenery::tall_grass;
    level.spawns[Participant::two].spot.cell = {2, 0};
    Arena arena{std::move(level)};
    arena.rules().spread_ticks = arena.rules().burn_ticks = 1;
    arena.rules().burnt_regrow_ticks = 2_seconds;
    const Patch flame{{{100, 100}}, Scenery::tall_grass, Condition::burning, 0, {}, {}, 0, 0};
    arena.world.scenery.put(flame);
    arena.run(1_seconds);
    CHECK(arena.world.scenery.patches.size() == SceneryChanges::most_patches);
    CHECK(arena.world.scenery.burning_until <= arena.world.tick);

    // Once it has grown back, there is room for another.
    arena.run(3_seconds);
    const int lit = arena.count(EventKind::ignite);
    arena.world.scenery.put(flame);
    arena.run(10);
    CHECK(arena.count(EventKind::ignite) > lit);
}
