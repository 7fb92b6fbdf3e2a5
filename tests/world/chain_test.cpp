#include "support/arena.hpp"
#include "support/catch.hpp"

using namespace two_swords;
using namespace two_swords::buttons;

namespace {

std::vector<Point> fairy_positions(Hands hands) {
    std::vector<Point> positions;
    for (const Fairy& fairy : hands->chain)
        positions.push_back(fairy.place.at.rounded());
    return positions;
}

// Player 1 has walked past player 2, who faces the middle of the chain.
Arena passing_chain() {
    Arena arena{"1...........", //
                "...2........", //
                "............"};
    arena.p1().with_fairies(8).walk(right, 144);
    arena.p2().face(up);
    return arena;
}

} // namespace

TEST_CASE("fairies follow the hero's exact path, 16 px apart") {
    Arena arena{"1...", //
                "...2"};
    arena.p1().with_fairies(3).walk(right, 36).walk(down, 12);
    CHECK(fairy_positions(arena.p1()) == std::vector<Point>{{40, 8}, {24, 8}, {8, 8}});
}

TEST_CASE("fairies brought into a round unfurl from the spawn, and are not solid until they have") {
    Arena arena{".....", //
                "..1..", //
                "..2.."};
    arena.p1().with_fairies(3).walk(right, 28);
    CHECK(fairy_positions(arena.p1()) == std::vector<Point>{{52, 24}, {40, 24}, {40, 24}});
    CHECK(arena.p2().walk(up, 32).position() == Point{40, 8});
}

TEST_CASE("fairies that have yet to unfurl stay at the spawn when the hero turns back") {
    Arena arena{"...1...2"};
    arena.p1().with_fairies(2).walk(right, 12).walk(left, 8);
    CHECK(fairy_positions(arena.p1()) == std::vector<Point>{{56, 8}, {56, 8}});
    arena.p1().walk(left, 28);
    CHECK(arena.p1().position() == Point{32, 8});
    CHECK(fairy_positions(arena.p1()) == std::vector<Point>{{48, 8}, {56, 8}});
}

TEST_CASE("touching a stray adds it to the end of the chain, up to 99") {
    const int before = GENERATE(2, 99);
    Arena arena{"1..f..2"};
    arena.rules().stray_speed = {};
    arena.rules().spring_ticks = 60_seconds;
    arena.p1().with_fairies(before).walk(right, 56);
    CHECK(arena.p1().fairies() == std::min(before + 1, 99));
    CHECK(fairy_positions(arena.p1()).at(2) == Point{16, 8});
    CHECK(arena.world.strays.size() == (before == 99 ? 1 : 0));
}

TEST_CASE("strays come out of springs and wander, up to the level's number at a time") {
    Level level = level_from_text({"1#....#2", "##.f..##", "##....##"});
    level.max_strays = 3;
    Arena arena{level};
    arena.run(60_seconds);
    REQUIRE(arena.world.strays.size() == 3);
    CHECK(arena.world.strays[0].place.at != centre_of({3, 1}));
}

TEST_CASE("in a Fairies game a round's springs give a third of the goal, and at least 8") {
    const auto [goal, given] = GENERATE(table<int, int>({{15, 8}, {45, 15}, {150, 50}}));
    Level level = level_from_text({"1#f.#2"});
    level.max_strays = 64;
    Setup setup = Arena::plain_setup();
    setup.fairy_goal = goal;
    Arena arena{level, luckless_rules(), setup};
    arena.run(300_seconds);
    CHECK(arena.world.strays.size() == given);
}

TEST_CASE("a rival's sword cuts a chain: the fairy hit and all behind it become strays") {
    Arena arena = passing_chain();
    arena.p2().tap(attack);
    arena.run(14);
    CHECK(fairy_positions(arena.p1()).back() == Point{88, 8});
    CHECK(arena.world.strays.size() == 4);
}

TEST_CASE("a rival's arrow cuts a chain") {
    Arena arena = passing_chain();
    arena.p2().give(Item::bow).walk(down, 16).face(up).double_tap(attack);
    arena.run(14);
    CHECK(arena.p1().fairies() == 5);
}

TEST_CASE("the owner can take a cut fairy back after 30 ticks, and the rival after 120") {
    const auto [taker, wait] = GENERATE(table<Participant, Ticks>({{Participant::one, 30}, {Participant::two, 120}}));
    Arena arena{"1..2"};
    arena.rules().stray_speed = {};
    arena.world.strays.add({.place = arena.world.hero(taker).body.place, .cut_from = Participant::one});
    CHECK(arena.run_until(EventKind::fairy_taken) == wait);
    CHECK(arena.world.hero(taker).tally.fairies_stolen == (taker == Participant::two ? 1 : 0));
}

TEST_CASE("a swing that meets a hero or a shield cuts nothing, though it reached the chain first") {
    Arena arena{"1......", //
                "....2.."};
    arena.p1().with_fairies(4).walk(right, 68);
    const bool shielded = GENERATE(false, true);
    if (shielded) arena.p1().face(down).hold(shield);
    arena.p2().face(up).tap(attack);
    arena.run(14);
    CHECK(arena.count(shielded ? EventKind::block : EventKind::hit) == 1);
    CHECK(arena.p1().fairies() == 4);
}

TEST_CASE("a hero's own sword and arrows pass through their own chain") {
    Arena arena{"1......", //
                "......2"};
    arena.p1().give(Item::bow).with_fairies(4).walk(right, 80).face(left).tap(attack);
    arena.run(20);
    arena.p1().double_tap(attack);
    arena.run(1_seconds);
    CHECK(arena.last(EventKind::shot_stopped).place.at.x < 8_px);
    CHECK(arena.p1().fairies() == 4);
}

TEST_CASE("a hero with a chain can face backward but not walk backward, and the chain bumps") {
    Arena arena{"1.....2"};
    arena.p1().with_fairies(1).walk(right, 48).walk(left, 16);
    CHECK(arena.p1().position().x == 56);
    CHECK(arena.p1()->body.facing == Direction::left);
    CHECK(arena.count(EventKind::chain_bump) == 1);
}

TEST_CASE("both chains are walls, at every point along them") {
    Arena arena = passing_chain();
    const int offset = GENERATE(0, 4, 8, 12);
    if (offset > 0) arena.p2().walk(right, offset);
    CHECK(arena.p2().walk(up, 16).position().y == 20);
    CHECK(arena.p1().walk(down, 16).walk(left, 32 + offset).walk(up, 16).position().y == 20);
}

TEST_CASE("a hero whom a chain has brushed against can step clear of it") {
    Arena arena{"1....", //
                ".....", //
                "2...."};
    arena.p1().with_fairies(3).walk(right, 48).walk(down, 4);
    arena.p1().walk(right, 4).walk(down, 4);
    CHECK(arena.p1().walk(down, 16).position() == Point{60, 32});
}

TEST_CASE("pushing against one's own chain for 2 s breaks it there") {
    Arena arena{"1.......", //
                ".......2"};
    arena.p1().with_fairies(8).walk(right, 96).walk(down, 16).walk(left, 32).walk(up, 4).hold(up);
    CHECK(arena.run_until(EventKind::chain_cut) == 2_seconds);
    CHECK(arena.last(EventKind::chain_cut).place.at.y == 8_px);
    CHECK(arena.p1().fairies() == 4);
}

TEST_CASE("a hero is not knocked back through their own chain where it lies across their trail") {
    Arena arena{"..1..", //
                ".....", //
                "2....", //
                "....."};
    arena.p1().walk(down, 48).walk(right, 16).walk(up, 16).walk(left, 28).with_fairies(6);
    arena.p2().face(right).tap(attack);
    arena.run(1_seconds);
    CHECK(arena.p1().health_lost() == 4);
    CHECK(arena.p1().position() == Point{28, 40});
}

TEST_CASE("pushing against the rival's chain breaks nothing") {
    Arena arena = passing_chain();
    arena.p2().hold(up);
    CHECK(arena.run_until(EventKind::chain_cut) == -1);
}

TEST_CASE("what both touch on one tick, neither takes") {
    Arena arena{"12"};
    arena.rules().stray_speed = {};
    const Place between{{16_px, 8_px}};
    arena.world.strays.add({.place = between});
    arena.world.drops.add({1, between, Loot::gem_5, 1_seconds});
    arena.run(10);
    CHECK(arena.world.strays.size() == 1);
    CHECK(arena.world.drops.size() == 1);
}
