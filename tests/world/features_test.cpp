#include "support/catch.hpp"
#include "support/floor.hpp"

using namespace two_swords;
using namespace buttons;

TEST_CASE("a pit costs a heart and returns the hero, chain and all, to safe ground") {
    Arena arena{featured_level({"1...x..2"})};
    arena.p1().with_fairies(2).hold(right);
    REQUIRE(arena.run_until(EventKind::pit_fall) > 0);
    arena.p1().release(right);
    REQUIRE(arena.run_until(EventKind::pit_return) > 0);
    CHECK(arena.p1().health_lost() == health_per_heart);
    CHECK(arena.p1().position() == Point{56, 8});
    CHECK(arena.p1().fairies() == 2);
    CHECK(arena.p1().walk(left, 32).position() == Point{24, 8});
}

TEST_CASE("a hero can be knocked into a pit, and it can end a duel") {
    Arena arena{featured_level({".12x."})};
    arena.p2().with_health(8);
    arena.p1().tap(attack);
    arena.run(2_seconds);
    CHECK(arena.p2()->fallen());
    CHECK(arena.last(EventKind::hit).harm == Harm::pit);
}

TEST_CASE("a pit swallows a thrown bomb, and an arrow flies over it") {
    Arena arena{featured_level({"1xxxxxx2"})};
    arena.p1().with_fairies(1).tap(bomb).tap(attack);
    arena.run(20);
    arena.p1().tap(attack);
    REQUIRE(arena.run_until(EventKind::swallowed) > 0);
    CHECK(arena.world.bombs.empty());
    arena.p1().give(Item::bow).double_tap(attack);
    arena.run(1_seconds);
    CHECK(arena.p2().health_lost() == arena.rules().arrow_damage);
}

TEST_CASE("a pushed rock fills a pit") {
    Arena arena{featured_level({"1ox..2"})};
    arena.p1().give(Item::bracer).hold(right);
    arena.run(2_seconds);
    CHECK(arena.count(EventKind::pit_filled) == 1);
    CHECK(arena.count(Scenery::rock) == 0);
    CHECK(arena.count(EventKind::pit_fall) == 0);
    CHECK(arena.p1().position().x > 48);
}

TEST_CASE("strays keep off pits, where nobody could take them") {
    Arena arena{featured_level({"1.xxxxx", "..xxfxx", "2.xxxxx"})};
    for (int second = 0; second < 20; ++second) {
        arena.run(1_seconds);
        for (const Stray& stray : arena.world.strays)
            REQUIRE(cell_of(stray.place.at) == Cell{4, 1});
    }
    CHECK_FALSE(arena.world.strays.empty());
}

TEST_CASE("spikes hurt, and throw the hero back the way they came") {
    Arena arena{featured_level({"1..*...2"})};
    arena.p1().hold(right);
    REQUIRE(arena.run_until(EventKind::hit) > 0);
    arena.p1().release(right);
    arena.run(2_seconds);
    CHECK(arena.p1().health_lost() == arena.rules().spike_damage);
    CHECK(arena.p1().position().x < 48);
}

TEST_CASE("a crumbling floor holds a hero who keeps going, becomes a pit, and mends") {
    Arena arena{featured_level({"1c...2"})};
    const Spot spot{{1, 0}};
    arena.p1().walk(right, 32);
    CHECK(feature_at(arena.world, spot) == Feature::crumbling);
    REQUIRE(arena.run_until(EventKind::crumbled) > 0);
    CHECK(feature_at(arena.world, spot) == Feature::pit);
    CHECK(arena.p1().health_lost() == 0);
    REQUIRE(arena.run_until(EventKind::mended, 20_seconds) == arena.rules().mend_ticks);
    CHECK(feature_at(arena.world, spot) == Feature::crumbling);

    arena.p1().walk(left, 16);
    CHECK(arena.run_until(EventKind::pit_fall) > 0);
}

TEST_CASE("slides carry a hero and their chain round corners, even behind the shield") {
    Arena arena{featured_level({"1>>V#", "###V#", "2..<#"})};
    arena.p1().with_fairies(2).walk(right, 12).hold(shield);
    arena.run(3_seconds);
    CHECK(cell_of(arena.p1()->body.place.at) == Cell{2, 2});
    CHECK(arena.p1().fairies() == 2);
}

TEST_CASE("a hero drifts as they cross a slide") {
    Arena arena{featured_level({".1....2", ">>>>>>.", "......."})};
    arena.p1().hold(down);
    arena.run(2_seconds);
    CHECK(arena.p1().position().y == 40);
    CHECK(arena.p1().position().x > 32);
}

TEST_CASE("only a hasted hero can walk against a slide") {
    Arena arena{featured_level({"1<<<..2"})};
    arena.p1().hold(right);
    arena.run(2_seconds);
    CHECK(arena.p1().position().x < 16);
    arena.p1().tap(magic);
    arena.run(2_seconds);
    CHECK(arena.p1().position().x > 64);
}

TEST_CASE("a slide carries a bomb away") {
    Arena arena{featured_level({"1.>>>>>...", ".........2"})};
    arena.world.bombs.add({.place = {centre_of({2, 0})}, .fuse = 240});
    arena.run(2_seconds);
    CHECK(cell_of(arena.world.bombs[0].place.at) == Cell{7, 0});
}

TEST_CASE("a cracked wall stops heroes, arrows and one blast, and is then gone") {
    Arena arena{featured_level({"....1%2"})};
    arena.p1().give(Item::bow).double_tap(attack);
    arena.run(30);
    CHECK(arena.p1().walk(right, 32).position().x == 72);
    arena.p1().with_fairies(0);
    arena.world.bombs.add({.place = {centre_of({4, 0})}, .fuse = 1});
    arena.run(1_seconds);
    CHECK(arena.p2().health_lost() == 0);
    CHECK(arena.count(EventKind::wall_broken) == 1);
    CHECK(cell_of(arena.p2().walk(left, 16)->body.place.at) == Cell{5, 0});
}

TEST_CASE("a lift takes a hero who stops on it to the other plane, once, and not one who walks over it") {
    Arena arena{featured_level({"1L..", ".^.2"})};
    CHECK(arena.p1().walk(right, 32).plane() == Plane::lower);
    arena.p1().walk(left, 16).with_fairies(3);
    arena.run(3_seconds);
    CHECK(arena.count(EventKind::ride) == 1);
    CHECK(arena.p1().walk(down, 16).position() == Point{24, 24});
    CHECK(arena.p1().plane() == Plane::upper);

    arena.p1().with_fairies(0).walk(up, 16);
    arena.run(1_seconds);
    CHECK(arena.p1().plane() == Plane::lower);
}

TEST_CASE("routes avoid pits and never go against a slide") {
    const Level level = featured_level({"x1>%L"});
    CHECK_FALSE(walk_from(level, {{1, 0}}, Direction::left));
    CHECK(walk_from(level, {{1, 0}}, Direction::right));
    CHECK(walk_from(level, {{2, 0}}, Direction::right));
    CHECK_FALSE(walk_from(level, {{3, 0}}, Direction::left));
    CHECK(ride_from(level, {{4, 0}}) == Spot{{4, 0}, Plane::upper});
}
