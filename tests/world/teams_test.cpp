// More than two heroes, and heroes who are on one side.
#include "support/arena.hpp"
#include "support/catch.hpp"

using namespace two_swords;
using namespace buttons;

namespace {

Arena arena_for(std::initializer_list<Team> teams, std::string_view row) {
    return Arena{level_from_text({row}), luckless_rules(), Arena::plain_setup(teams)};
}

} // namespace

TEST_CASE("a sword hurts a foe, and not a friend") {
    const Team second = GENERATE(Team::one, Team::two);
    Arena arena = arena_for({Team::one, second, Team::three}, "12....5");
    arena.p1().tap(attack);
    arena.run(1_seconds);
    CHECK((arena.p2().health_lost() > 0) == (second != Team::one));
}

TEST_CASE("an arrow flies past a friend to the foe behind them") {
    Arena arena = arena_for({Team::one, Team::one, Team::two}, "1..2..5");
    arena.p3().face(left);
    arena.p1().give(Item::bow).give(Loot::arrows).double_tap(attack);
    REQUIRE(arena.run_until(EventKind::hit) >= 0);
    CHECK(arena.p2().health_lost() == 0);
    CHECK(arena.p3().health_lost() == arena.rules().arrow_damage);
    CHECK(arena.p1()->tally.damage_dealt == arena.rules().arrow_damage);
}

TEST_CASE("a partner is walked through") {
    Arena arena = arena_for({Team::one, Team::one}, "1..2...");
    CHECK(arena.p1().walk(right, 96).position().x > arena.p2().position().x);
}

TEST_CASE("a fight goes on until one team is left, and all of that team win") {
    Arena arena = arena_for({Team::one, Team::two, Team::one, Team::two}, "1..2..5..6");
    arena.p1().with_health(0);
    arena.p2().with_health(0);
    arena.run(1);
    CHECK(arena.world.phase == Phase::fight);
    arena.p4().with_health(0);
    arena.run(1);
    CHECK(arena.world.phase == Phase::scour);
    arena.run(arena.rules().scour_ticks);
    CHECK(arena.world.winners == Participants::of(Participant::one, Participant::three));
}

TEST_CASE("when the clock runs out, the team with the greatest share of its health wins, and a tie is a draw") {
    Arena arena = arena_for({Team::one, Team::two, Team::two, Team::three}, "1..2..5..6");
    const bool tied = GENERATE(false, true);
    const int full = arena.p1().health();
    arena.p1().with_health(full - (tied ? 1 : 2));
    arena.p2().with_health(full - 2);
    arena.p4().with_health(1);
    arena.world.phase_left = 1;
    arena.run(1);
    REQUIRE(arena.world.phase == Phase::over);
    CHECK(arena.world.winners == (tied ? Participants{} : Participants::of(Participant::two, Participant::three)));
}
