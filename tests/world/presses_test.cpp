// A press that comes a little early is kept until it can be acted on.
#include "support/arena.hpp"
#include "support/catch.hpp"

namespace two_swords {

using namespace buttons;

namespace {

void tap_every(Arena& arena, Ticks period, Ticks in_all) {
    for (Ticks done = 0; done < in_all; done += period) {
        arena.p1().tap(attack);
        arena.run(period - 2);
    }
}

// Player 1 has been hit, and has a few ticks of stun left.
void stun(Arena& arena) {
    arena.p2().hold(attack);
    arena.run_until(EventKind::hit);
    arena.run(arena.rules().stun_ticks - 4);
    arena.history.clear();
}

} // namespace

TEST_CASE("tapping attack faster than a swing gives nearly as many swings as tapping in time") {
    const Ticks period = GENERATE(range(4, 15));
    Arena arena{"1......2"};
    tap_every(arena, period, 14 * 30);
    CHECK(arena.count(EventKind::swing) >= 27);
}

TEST_CASE("attack, bomb or magic pressed late in a stun happens as it ends, and only once") {
    const auto [button, deed] = GENERATE(table<Button, EventKind>(
        {{attack, EventKind::swing}, {bomb, EventKind::bomb_placed}, {magic, EventKind::haste}}));
    Arena arena{"....12"};
    arena.p1().with_fairies(2);
    stun(arena);
    arena.p1().tap(button);
    REQUIRE(arena.count(deed) == 0);
    CHECK(arena.run_until(deed) == 3);
    arena.run(1_seconds);
    CHECK(arena.count(deed) == 1);
}

TEST_CASE("a press at the start of a swing is too early to keep") {
    Arena arena{"1......2"};
    arena.p1().double_tap(attack);
    arena.run(1_seconds);
    CHECK(arena.count(EventKind::swing) == 1);
}

TEST_CASE("a turn that is tapped during a swing is made after it, and the next swing goes that way") {
    Arena arena{"1......2"};
    arena.p1().tap(attack);
    arena.run(6);
    arena.p1().tap(down).tap(attack);
    arena.run_until([&] { return arena.count(EventKind::swing) == 2; });
    CHECK(arena.last(EventKind::swing).direction == Direction::down);
    CHECK(arena.p1().position() == Point{8, 8});
}

TEST_CASE("a kept press is never one of the bow's two taps") {
    Arena arena{"1......2"};
    arena.p1().give(Item::bow);
    SECTION("tapping just too slowly for the bow") {
        tap_every(arena, arena.rules().double_tap_ticks + 1, 10_seconds);
    }
    SECTION("hammering through a swing that has touched something") {
        arena.world.scenery.put({{{1, 0}}, Scenery::tall_grass});
        tap_every(arena, 8, 40);
    }
    CHECK(arena.count(EventKind::swing) > 1);
    CHECK(arena.count(EventKind::shoot) == 0);
}

TEST_CASE("a kept press of bomb, already let go, does not arm the Badge") {
    Arena arena{"....12"};
    arena.p1().give(Item::badge).with_fairies(1);
    stun(arena);
    arena.p1().tap(bomb);
    arena.run(1_seconds);
    arena.p1().hold(bomb).release(bomb);
    CHECK(arena.p1()->remote_bomb == 0);
    CHECK(arena.world.bombs.size() == 1);
}

} // namespace two_swords
