#include "support/arena.hpp"
#include "support/catch.hpp"

using namespace two_swords;
using namespace two_swords::buttons;

TEST_CASE("a second tap within 12 ticks cancels the swing and shoots an arrow, which takes 3") {
    const auto [gap, shots] = GENERATE(table<Ticks, int>({{2, 1}, {12, 1}, {13, 0}}));
    Arena arena{"1......2"};
    arena.p1().give(Item::bow).tap(attack);
    arena.run(gap - 2);
    arena.p1().tap(attack);
    CHECK((arena.p1()->action == Action::shoot) == (shots == 1));
    arena.run(1_seconds);
    CHECK(arena.p1()->arrows == 10 - shots);
    CHECK(arena.p2().health_lost() == 3 * shots);
}

TEST_CASE("shooting needs a bow, an arrow, and a first tap that touched nothing") {
    Arena arena{"1\".....2"};
    SECTION("no bow") {
        arena.p1().face(up).give(Loot::arrows);
    }
    SECTION("no arrow") {
        arena.p1().face(up).give(Item::bow)->arrows = 0;
    }
    SECTION("the swing cut something") {
        arena.p1().give(Item::bow);
    }
    arena.p1().tap(attack);
    arena.run(6);
    arena.p1().tap(attack);
    CHECK(arena.count(EventKind::shoot) == 0);
}

TEST_CASE("walls, plateaus, rocks and bushes stop an arrow; water, torches, grass and bombs do not") {
    const auto [row, arrives] = GENERATE(table<std::string_view, bool>({{"1...#.2", false},
                                                                        {"1...^.2", false},
                                                                        {"1...o.2", false},
                                                                        {"1...b.2", false},
                                                                        {"1...~.2", true},
                                                                        {"1...t.2", true},
                                                                        {"1...\".2", true}}));
    Arena arena{row};
    arena.world.bombs.add({.id = 1, .place = {centre_of({3, 0})}, .fuse = 4_seconds});
    arena.p1().give(Item::bow).double_tap(attack);
    arena.run(1_seconds);
    CAPTURE(row);
    CHECK((arena.p2().health_lost() == 3) == arrives);
}

TEST_CASE("an arrow shot from a plateau flies over a hero below") {
    Arena arena{"3..2.."};
    arena.p1().give(Item::bow).double_tap(attack);
    arena.run(1_seconds);
    CHECK(arena.last(EventKind::shot_stopped).place.at.x > 80_px);
    CHECK(arena.p2().health_lost() == 0);
}

TEST_CASE("the Bright Shield sends an arrow back") {
    Arena arena{"1.....2"};
    arena.p2().give(Item::bright_shield).hold(shield);
    arena.p1().give(Item::bow).double_tap(attack);
    arena.run(1_seconds);
    CHECK(arena.p1().health_lost() == 3);
    CHECK(arena.p2().health_lost() == 0);
}
