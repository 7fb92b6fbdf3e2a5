#include "support/arena.hpp"
#include "support/catch.hpp"

using namespace two_swords;
using namespace two_swords::buttons;

namespace {

// A bomb of player 1's goes off at once.
void blast_at(Arena& arena, Place place, Fixed height = {}) {
    arena.world.bombs.add({.id = ++arena.world.last_id, .place = place, .fuse = 1, .flight = {.z = height}});
    arena.run(1);
}

} // namespace

TEST_CASE("bomb turns the last fairy, where it is, into a bomb with a 240-tick fuse") {
    Arena arena{"1.......2"};
    arena.p1().with_fairies(3).walk(right, 80).hold(bomb);
    arena.run(1);
    CHECK(arena.p1().fairies() == 2);
    CHECK(arena.world.bombs[0].place.at.rounded() == Point{40, 8});
    CHECK(1 + arena.run_until(EventKind::blast) == 240);
    CHECK(arena.count(EventKind::bomb_placed) == 1);
}

TEST_CASE("no fairy, no bomb") {
    Arena arena{"1.2"};
    arena.p1().tap(bomb);
    CHECK(arena.world.bombs.empty());
}

TEST_CASE("with the Badge, holding for 20 ticks or more and letting go sets that bomb off") {
    const auto [badge, held, blasts] =
        GENERATE(table<bool, Ticks, int>({{true, 20, 1}, {true, 19, 0}, {false, 20, 0}}));
    Arena arena{"1...........2"};
    if (badge) arena.p1().give(Item::badge);
    arena.p1().with_fairies(5).walk(right, 80).tap(bomb).walk(right, 64).hold(bomb);
    arena.run(held);
    arena.p1().release(bomb);
    arena.run(10);
    CHECK(arena.count(EventKind::blast) == blasts);
    CHECK(arena.world.bombs.size() == 2 - blasts);
}

TEST_CASE("the Badge sets a bomb off in mid-air, where height weakens it") {
    Arena arena{"1....", "..2.."};
    arena.p2().face(up);
    arena.p1().give(Item::badge).with_fairies(1).hold(bomb);
    arena.run(1);
    arena.p1().tap(attack);
    arena.run(10);
    arena.p1().tap(attack);
    arena.run(13);
    arena.p1().release(bomb);
    arena.run(1);
    CHECK(arena.last(EventKind::blast).height > 16_px);
    CHECK(arena.p2().health_lost() == 4);
}

TEST_CASE("a blast takes 10 at its centre, down to nothing at 40 px, measured in three dimensions") {
    const auto [distance, height, damage] =
        GENERATE(table<int, int, int>({{0, 0, 10}, {20, 0, 5}, {36, 0, 1}, {40, 0, 0}, {16, 12, 5}, {0, 20, 5}}));
    Arena arena{"1.......2"};
    blast_at(arena, {{pixels(136 - distance), 8_px}}, pixels(height));
    CHECK(arena.p2().health_lost() == damage);
}

TEST_CASE("walls and plateaus give cover from a blast, and a bridge's deck gives none") {
    const auto harm = [](std::string_view row, Plane plane) {
        Arena arena{row};
        blast_at(arena, {centre_of({4, 0}), plane});
        return arena.p2().health_lost();
    };
    CHECK(harm("1....~2", Plane::lower) == 2);
    CHECK(harm("1....#2", Plane::lower) == 0);
    CHECK(harm("1....^2", Plane::lower) == 0);
    CHECK(harm("1....4.", Plane::lower) == 0);
    CHECK(harm("1...^2.", Plane::upper) == 0);
    CHECK(harm("1...=2.", Plane::upper) == 5);
}

TEST_CASE("a blast hurts its owner, and cuts their own chain") {
    Arena arena{"1........2"};
    arena.p1().with_fairies(6).walk(right, 96);
    blast_at(arena, {centre_of({0, 0})});
    CHECK(arena.p1().fairies() == 3);
    blast_at(arena, arena.p1()->body.place);
    CHECK(arena.p1().health_lost() == 10);
}

TEST_CASE("a blast breaks the rocks and bushes within its reach") {
    Arena arena{"1.b.b.o.o2"};
    blast_at(arena, {centre_of({5, 0})});
    CHECK(arena.count(Scenery::bush) == 1);
    CHECK(arena.count(Scenery::rock) == 1);
}

TEST_CASE("a blasted rock drops its loot") {
    Arena arena{"1....o....2"};
    arena.rules().loot[LootTable::rock] = {};
    arena.rules().loot[LootTable::rock][Loot::heart] = 1;
    blast_at(arena, {centre_of({4, 0})});
    CHECK(arena.world.drops.size() == 1);
}

TEST_CASE("a blast sets off other bombs") {
    Arena arena{"1.........2"};
    for (int column : {5, 7})
        arena.world.bombs.add({.id = column, .place = {centre_of({column, 0})}, .fuse = 4_seconds});
    blast_at(arena, {centre_of({3, 0})});
    arena.run(15);
    CHECK(arena.count(EventKind::blast) == 3);
}
