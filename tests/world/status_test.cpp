#include "support/arena.hpp"
#include "support/catch.hpp"

using namespace two_swords;
using namespace two_swords::buttons;

namespace {

// How far player 1 walks in 16 ticks.
int stroll(Arena& arena) {
    const int from = arena.p1().position().x;
    arena.p1().hold(right);
    arena.run(16);
    return arena.p1().position().x - from;
}

} // namespace

TEST_CASE("magic spends one of 2 charges on 4 s of double speed") {
    Arena arena{"21........"};
    arena.p1().hold(magic);
    CHECK(stroll(arena) == 48);
    CHECK(16 + arena.run_until([&] { return arena.p1()->haste == 0; }) == 4_seconds);
    arena.p1().release(magic).tap(up).tap(magic).tap(magic);
    CHECK(arena.count(EventKind::haste) == 2);
}

TEST_CASE("magic behind the shield drives out a spirit instead, and costs nothing if there is none") {
    Arena arena{"12"};
    arena.p1().give(Status::vanished).give(Status::cursed).hold(shield).tap(magic).tap(magic);
    CHECK_FALSE(arena.p1()->has(Status::cursed));
    CHECK(arena.p1()->has(Status::vanished));
    CHECK(arena.p1()->magic == 1);
    CHECK(arena.p1()->haste == 0);
}

TEST_CASE("Blue is faster") {
    Arena arena{"21...."};
    arena.p1().is(HeroId::blue);
    CHECK(stroll(arena) == 28);
}

TEST_CASE("Purple has one more charge, and only Purple's return") {
    Arena arena{"12"};
    CHECK(arena.p1().is(HeroId::purple)->magic == 3);
    arena.p1().tap(magic);
    arena.p2().tap(magic);
    arena.run(180_seconds);
    CHECK(arena.p1()->magic == 3);
    CHECK(arena.p2()->magic == 1);
}

TEST_CASE("each flask is one more charge, up to three flasks") {
    const auto [flasks, charges] = GENERATE(table<int, int>({{1, 3}, {3, 5}, {4, 5}}));
    Setup setup;
    setup.roster[Participant::one].loadout.items[Item::flask] = flasks;
    CHECK(Arena{level_from_text({"12"}), luckless_rules(), setup}.p1()->magic == charges);
}

TEST_CASE("each status comes from its pickup and lasts its time") {
    const auto [loot, status, time] =
        GENERATE(table<Loot, Status, Ticks>({{Loot::triad, Status::triad, 10_seconds},
                                             {Loot::vanish_hood, Status::vanished, 12_seconds},
                                             {Loot::jinxed, Status::jinxed, 8_seconds},
                                             {Loot::cursed, Status::cursed, 8_seconds},
                                             {Loot::poisoned, Status::poisoned, 8_seconds},
                                             {Loot::mad, Status::mad, 8_seconds}}));
    Arena arena{"12"};
    CHECK(arena.p1().give(loot)->has(status));
    CHECK(arena.run_until(EventKind::status_ended, 60_seconds) == time);
}

TEST_CASE("a status already held adds its time") {
    Arena arena{"12"};
    arena.p1().give(Status::cursed);
    arena.run(1_seconds);
    CHECK(arena.p1().give(Status::cursed)->time_left(Status::cursed) == 15_seconds);
    CHECK(arena.p1()->statuses[1].left == 0);
}

TEST_CASE("a third status replaces the one with least time left") {
    Arena arena{"12"};
    arena.p1().give(Status::vanished).give(Status::cursed).give(Status::jinxed);
    CHECK(arena.p1()->statuses[0].status == Status::vanished);
    CHECK(arena.p1()->statuses[1].status == Status::jinxed);
}

TEST_CASE("a Triad's ticks cancel a spirit's, and the surplus is invincibility") {
    Arena arena{"12"};
    arena.p2().give(Status::poisoned).give(Status::triad);
    CHECK_FALSE(arena.p2()->has(Status::poisoned));
    CHECK(arena.p2()->time_left(Status::triad) == 2_seconds);
    arena.p1().tap(attack);
    arena.run(2_seconds);
    CHECK(arena.p2().health_lost() == 0);
    arena.p1().tap(attack);
    arena.run(14);
    CHECK(arena.p2().health_lost() == 4);
}

TEST_CASE("a Triad with two spirits cancels the first slot's first, and has nothing left over") {
    Arena arena{"12"};
    arena.p1().give(Status::jinxed).give(Status::cursed).give(Status::triad);
    CHECK_FALSE(arena.p1()->has(Status::jinxed));
    CHECK(arena.p1()->time_left(Status::cursed) == 6_seconds);
    CHECK_FALSE(arena.p1()->has(Status::triad));
}

TEST_CASE("no spirit takes hold during a Triad") {
    Arena arena{"12"};
    CHECK_FALSE(arena.p1().give(Status::triad).give(Status::mad)->has(Status::mad));
    CHECK(arena.p1()->time_left(Status::triad) == 10_seconds);
}

TEST_CASE("a jinxed hero has no sword, but still has the bow") {
    Arena arena{"12"};
    arena.p1().give(Status::jinxed).give(Item::bow).tap(attack);
    arena.run(20);
    CHECK(arena.p2().health_lost() == 0);
    arena.p1().double_tap(attack);
    arena.run(20);
    CHECK(arena.p2().health_lost() == 3);
}

TEST_CASE("a cursed hero walks at half speed") {
    Arena arena{"21...."};
    arena.p1().give(Status::cursed);
    CHECK(stroll(arena) == 12);
}

TEST_CASE("poison takes 1 health each second, with no stun or safety") {
    Arena arena{"12"};
    arena.p1().give(Status::poisoned);
    CHECK(arena.run_until(EventKind::hit) == 1_seconds);
    CHECK(arena.p1()->action == Action::free);
    CHECK(arena.p1()->body.safety == 0);
    arena.run(10_seconds);
    CHECK(arena.p1().health_lost() == 8);
}

TEST_CASE("madness turns the last fairy into a live bomb every 2 s") {
    Arena arena{"21........"};
    arena.p1().with_fairies(6).walk(right, 112).give(Status::mad);
    CHECK(arena.run_until(EventKind::bomb_placed) == 2_seconds);
    CHECK(arena.world.bombs[0].place.at.x == 40_px);
    CHECK(arena.run_until(EventKind::bomb_placed) == 2_seconds);
    CHECK(arena.p1().fairies() == 4);
}
