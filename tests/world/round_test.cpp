#include "support/arena.hpp"
#include "support/catch.hpp"

using namespace two_swords;
using namespace two_swords::buttons;

namespace {

// Player 2 has just fallen to player 1's sword, with a chain of four lying behind them.
Arena scour() {
    Arena arena{"1......2", "........"};
    arena.rules().flee_percent = 0;
    arena.p2().with_fairies(4).walk(left, 96).with_health(1);
    arena.p1().hold(attack);
    arena.run_until(EventKind::fall);
    return arena;
}

} // namespace

TEST_CASE("at the limit of 10 minutes the greater share of full health wins, and equal shares draw") {
    const auto [health, winner] = GENERATE(
        table<int, std::optional<Participant>>({{13, Participant::two}, {14, std::nullopt}, {15, Participant::one}}));
    Arena arena{"1.2"};
    arena.p1().give(Loot::great_heart).with_health(health);
    arena.p2().with_health(12);
    CHECK(arena.run_until([&] { return arena.world.phase == Phase::over; }, 700_seconds) == 600_seconds);
    CHECK(arena.world.winner() == winner);
}

TEST_CASE("a level may shorten the time limit but not lengthen it") {
    Level level = level_from_text({"1.2"});
    level.time_limit = 5_seconds;
    CHECK(Arena{level}.run_until(EventKind::round_over) == 5_seconds);
    level.time_limit = 900_seconds;
    CHECK(Arena{level}.world.phase_left == 600_seconds);
}

TEST_CASE("when a hero falls, play goes on for 8 s and then the survivor wins") {
    Arena arena = scour();
    CHECK(arena.world.phase == Phase::scour);
    CHECK(arena.p2()->felled_by == Participant::one);
    CHECK(arena.run_until(EventKind::round_over) == 8_seconds);
    CHECK(arena.world.winner() == Participant::one);
}

TEST_CASE("the fallen hero's chain stays where it lay, not solid, and the survivor takes each fairy they touch") {
    Arena arena = scour();
    arena.run(14);
    arena.p1().walk(down, 16).walk(right, 48).walk(up, 16);
    CHECK(arena.p1().position() == Point{56, 8});
    CHECK(arena.p1().fairies() == 1);
    REQUIRE(arena.p2().fairies() == 3);
    CHECK(arena.p2()->chain[1].place.at.x == 72_px);
}

TEST_CASE("hazards go on during the scour, and a second fall makes it a draw") {
    Arena arena = scour();
    arena.p1().with_health(2).with_fairies(1).tap(bomb);
    CHECK(arena.run_until(EventKind::round_over) < 8_seconds);
    CHECK(arena.p1().health() == 0);
    CHECK_FALSE(arena.world.winner());
}

TEST_CASE("two fatal blows on one tick are a draw") {
    Arena arena{"1......2"};
    arena.p1().with_health(3).give(Item::bow).hold(attack);
    arena.p2().with_health(3).give(Item::bow).tap(attack);
    arena.p1().release(attack);
    arena.run(1);
    arena.p1().hold(attack);
    arena.p2().hold(attack);
    arena.run_until(EventKind::fall);
    CHECK(arena.world.phase == Phase::over);
    CHECK_FALSE(arena.world.winner());
}

TEST_CASE("a round that is over stays as it is") {
    Arena arena = scour();
    arena.run_until(EventKind::round_over);
    const auto hash = state_hash(arena.world);
    arena.p1().tap(down);
    CHECK(state_hash(arena.world) == hash);
}

TEST_CASE("in practice there is no clock, and a fallen hero gets straight up") {
    Setup setup;
    setup.mode = Mode::practice;
    Level level = level_from_text({"12"});
    level.time_limit = 1;
    Arena arena{level, luckless_rules(), setup};
    arena.p2().with_health(1);
    arena.p1().tap(attack);
    arena.run(10_seconds);
    CHECK(arena.count(EventKind::fall) == 1);
    CHECK(arena.p2().health_lost() == 0);
    CHECK(arena.world.phase == Phase::fight);
}
