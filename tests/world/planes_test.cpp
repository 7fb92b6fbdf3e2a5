#include "support/arena.hpp"
#include "support/catch.hpp"

using namespace two_swords;
using namespace two_swords::buttons;

TEST_CASE("stairs take a hero up to a plateau and down again") {
    Arena arena{"1S^^S.2"};
    CHECK(arena.p1().walk(right, 32).plane() == Plane::upper);
    CHECK(arena.p1().walk(right, 48).plane() == Plane::lower);
    CHECK(arena.p1().position().x == 88);
}

TEST_CASE("the cell under a hero's centre decides the plane") {
    Arena arena{"1S^^2"};
    CHECK(arena.p1().walk(right, 20).plane() == Plane::lower);
    CHECK(arena.p1()->body.place.on_stairs);
    CHECK(arena.p1().walk(right, 4).plane() == Plane::upper);
    CHECK_FALSE(arena.p1()->body.place.on_stairs);
}

TEST_CASE("a hero cannot walk off an upper edge") {
    Arena arena{"3^..2"};
    CHECK(arena.p1().walk(right, 64).position().x == 24);
    CHECK(arena.p1().plane() == Plane::upper);
}

TEST_CASE("one hero crosses a bridge, chain and all, while the other walks under it") {
    Arena arena{"..2..", //
                "3^=^^", //
                "....."};
    arena.p1().with_fairies(3).walk(right, 48);
    CHECK(arena.p2().with_fairies(2).walk(down, 32).position() == Point{40, 40});
    CHECK(arena.p2().plane() == Plane::lower);
}

TEST_CASE("a sword touches only its own plane") {
    Arena arena{"32"};
    arena.p1().tap(attack);
    arena.run(1_seconds);
    arena.p2().tap(attack);
    arena.run(1_seconds);
    CHECK(arena.count(EventKind::hit) == 0);
}

TEST_CASE("a body on stairs touches both planes") {
    const std::string_view row = GENERATE("1S2", "3S2");
    Arena arena{row};
    arena.p2().walk(left, 16);
    arena.p1().tap(attack);
    arena.run(20);
    CHECK(arena.p2().health_lost() == 4);
}

TEST_CASE("each fairy changes plane where its hero did") {
    Arena arena{"1..S^^^2"};
    arena.p1().with_fairies(4).walk(right, 80);
    std::vector<Plane> planes;
    for (const Fairy& fairy : arena.p1()->chain)
        planes.push_back(fairy.place.plane);
    CHECK(planes == std::vector{Plane::upper, Plane::lower, Plane::lower, Plane::lower});
    CHECK(arena.p1()->chain[1].place.on_stairs);
}

TEST_CASE("a chain cut while half on the stairs leaves each stray on the plane it was on") {
    Arena arena{"1..S^^^^", //
                "....^4^^"};
    arena.p1().with_fairies(6).walk(right, 112);
    arena.p2().face(up).tap(attack);
    arena.run_until(EventKind::chain_cut);
    CHECK(arena.p1().fairies() < 3);
    for (const Stray& stray : arena.world.strays)
        CHECK(stray.place.plane == (stray.place.at.x > 64_px ? Plane::upper : Plane::lower));
    CHECK(arena.world.strays.size() == 6 - arena.p1().fairies());
}

TEST_CASE("a tube is entered at its ends and not from its sides") {
    Arena arena{"..2..", //
                "1uuu.", //
                "....."};
    CHECK(arena.p2().walk(down, 32).position().y == 8);
    CHECK(arena.p1().walk(right, 32).walk(down, 16).position() == Point{40, 24});
    CHECK(arena.p1().walk(right, 32).position().x == 72);
}

TEST_CASE("a tube may bend, and may run through a plateau however thin") {
    Arena bend{"1uu.", //
               "..u.", "2..."};
    CHECK(bend.p1().walk(right, 48).position().x == 40);
    CHECK(bend.p1().walk(down, 32).position().y == 40);
    Arena thin{".1.2", //
               "^UU^", "...."};
    CHECK(thin.p1().walk(down, 32).position().y == 40);
}

TEST_CASE("inside a tube the sword makes only a short, weaker stab") {
    Arena arena{"1uuuu2"};
    arena.p1().walk(right, 32);
    arena.p2().walk(left, 20);
    arena.p1().tap(attack);
    arena.run(20);
    CHECK(arena.count(EventKind::stab) == 1);
    CHECK(arena.p2().health_lost() == 0);
    arena.p1().walk(right, 8).tap(attack);
    arena.run(20);
    CHECK(arena.p2().health_lost() == 3);
}

TEST_CASE("a tube's side stops swords and arrows") {
    Arena arena{"..2..", //
                "1uuu."};
    arena.p1().walk(right, 32);
    arena.p2().give(Item::bow).face(down).tap(attack);
    arena.run(20);
    arena.p2().double_tap(attack);
    arena.run(20);
    CHECK(arena.count(EventKind::shoot) == 1);
    CHECK(arena.p1().health_lost() == 0);
}
