#include "support/arena.hpp"
#include "support/catch.hpp"

using namespace two_swords;
using namespace two_swords::buttons;

TEST_CASE("a hero walks a pixel and a half a tick, and never diagonally") {
    Arena arena{"1.......", //
                "........", //
                ".......2"};
    arena.p1().hold(right);
    arena.run(16);
    CHECK(arena.p1().position() == Point{32, 8});
    arena.p1().hold(down);
    arena.run(8);
    CHECK(arena.p1().position() == Point{32, 20});
}

TEST_CASE("a hero stops on the 4 px lattice") {
    Arena arena{"1......2"};
    arena.p1().tap(right);
    arena.run(10);
    CHECK(arena.p1().position() == Point{12, 8});
}

TEST_CASE("a hero faces a new direction at once, and turns at the next lattice point") {
    Arena arena{"1......2", //
                "........"};
    arena.p1().hold(right);
    arena.run(1);
    arena.p1().hold(down);
    arena.run(1);
    CHECK(arena.p1()->body.facing == Direction::down);
    CHECK(arena.p1().position() == Point{11, 8});
    arena.run(1);
    CHECK(arena.p1().position() == Point{12, 8}); // The half pixel left over would have made that tick diagonal.
    arena.run(4);
    CHECK(arena.p1().position() == Point{12, 14});
}

TEST_CASE("the direction pressed last wins, and letting it go falls back to the latest still held") {
    Arena arena{".....", //
                "..1..", //
                "....2"};
    const auto facing_after = [&](Hands hands) {
        arena.run(1);
        return hands->body.facing;
    };
    CHECK(facing_after(arena.p1().hold(right)) == Direction::right);
    CHECK(facing_after(arena.p1().hold(up)) == Direction::up);
    CHECK(facing_after(arena.p1().hold(left)) == Direction::left);
    CHECK(facing_after(arena.p1().release(left)) == Direction::up);
    CHECK(facing_after(arena.p1().release(up)) == Direction::right);
}

TEST_CASE("walls, plateaus, rocks, bushes, water, torches and the map's edge stop a hero, and tall grass does not") {
    const auto stops_at = [](std::string_view row) { return Arena{row}.p1().walk(right, 100).position().x; };
    for (std::string_view row : {"21.#.", "21.^.", "21.o.", "21.b.", "21.~.", "21.t.", "21.T.", "21."}) {
        CAPTURE(row);
        CHECK(stops_at(row) == 40);
    }
    CHECK(stops_at("21.\".") == 72);
}

TEST_CASE("a hero is 12 px wide, and stops against the rival") {
    Arena arena{"1...2"};
    CHECK(arena.p1().walk(right, 100).position().x == arena.p2().position().x - 12);
}

TEST_CASE("two heroes who walk into each other stop alike") {
    Arena arena{"1....2"};
    arena.p1().hold(right);
    arena.p2().hold(left);
    arena.run(1_seconds);
    CHECK(arena.p1().position().x == 40);
    CHECK(arena.p2().position().x == 56);
}

TEST_CASE("a hero who clips a corner by up to 8 px is eased around it") {
    const auto [offset, passes] = GENERATE(table<int, bool>({{4, true}, {8, true}, {12, false}}));
    Arena doorway{"..#..", //
                  "1....", //
                  "..#.2"};
    const Button aside = GENERATE(up, down);
    CAPTURE(offset);
    CHECK((doorway.p1().walk(aside, offset).walk(right, 40).position().x > 32) == passes);
}

TEST_CASE("a hero who overshoots a doorway is eased back into it, chain and all") {
    Arena arena{"####.###", //
                "####.###", //
                "1......2"};
    arena.p1().with_fairies(3).walk(right, 72).walk(up, 32);
    CHECK(arena.p1().position() == Point{72, 8});
    CHECK(arena.p1().fairies() == 3);
}

TEST_CASE("no speed passes through anything solid") {
    Arena arena{"1.....t.2"};
    arena.rules().walk_speed = 4_px;
    arena.rules().haste_percent = 400;
    arena.p1().is(HeroId::blue).tap(magic).hold(right).hold(attack);
    arena.run(1_seconds);
    CHECK(arena.p1().position().x == 88);
}

TEST_CASE("what appears on a hero is not solid to them until they have parted") {
    Arena arena{"...1...2"};
    arena.p1().with_fairies(1).tap(bomb);
    CHECK(arena.p1().walk(left, 32).position().x == 24);
    CHECK(arena.p1().walk(right, 64).position().x == 44);
}
