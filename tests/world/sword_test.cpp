#include "support/arena.hpp"
#include "support/catch.hpp"

using namespace two_swords;
using namespace two_swords::buttons;

namespace {

// The heroes face each other, with their centres that far apart.
Arena facing_at(int distance) {
    Arena arena{"....1...2....", "............."};
    arena.p2().walk(left, 64 - distance);
    return arena;
}

int swing_at_rival(Arena& arena) {
    const int before = arena.p2().health();
    arena.p1().tap(attack);
    arena.run(1_seconds);
    return before - arena.p2().health();
}

} // namespace

TEST_CASE("a swing reaches 24 px from the hero's centre, and takes a heart") {
    const auto [distance, damage] = GENERATE(table<int, int>({{12, 4}, {28, 4}, {32, 0}}));
    Arena arena = facing_at(distance);
    CHECK(swing_at_rival(arena) == damage);
}

TEST_CASE("a swing lasts 14 ticks, for which the hero stands still") {
    Arena arena{"1.....2"};
    arena.p1().hold(attack).hold(right);
    arena.run(14);
    CHECK(arena.p1().position().x == 8);
    arena.run(1);
    CHECK(arena.p1().position().x > 8);
}

TEST_CASE("a swing cuts the bushes and tall grass in an arc in front, and nothing behind") {
    Arena arena{"b.b.",  //
                "b1\".", //
                "b.b2"};
    arena.p1().tap(attack);
    arena.run(14);
    CHECK(arena.count(Scenery::bush) == 3);
    CHECK(arena.count(Scenery::tall_grass) == 0);
}

TEST_CASE("crossed blades hurt nobody, throw sparks from the crossing point, and part the heroes") {
    const int distance = GENERATE(12, 24, 40, 48);
    Arena arena = facing_at(distance);
    arena.p1().hold(attack);
    arena.p2().hold(attack);
    REQUIRE(arena.run_until(EventKind::clash, 14) > 0);
    const Vec sparks = arena.last(EventKind::clash).place.at;
    CHECK(sparks.x.round() == 72 + distance / 2);
    CHECK(sparks.y < 4_px);
    arena.run(1_seconds);
    CHECK(arena.count(EventKind::hit) == 0);
    CHECK(arena.p2().position().x - arena.p1().position().x > 30);
}

TEST_CASE("blades further apart than 3 px do not clash") {
    Arena arena = facing_at(52);
    arena.p1().hold(attack);
    arena.p2().hold(attack);
    CHECK(arena.run_until(EventKind::clash, 14) == -1);
}

TEST_CASE("attack held while hasted and moving is a dash, which goes through a shield") {
    Arena arena{"1......2.."};
    arena.p2().hold(shield);
    arena.p1().tap(magic).hold(right).hold(attack);
    arena.run_until(EventKind::hit);
    CHECK(arena.last(EventKind::hit).harm == Harm::dash);
    CHECK(arena.p2().health_lost() == arena.rules().dash_damage);
}

TEST_CASE("without haste, or standing still, held attack is one swing") {
    Arena arena{"1......2"};
    const bool hasted = GENERATE(false, true);
    hasted ? arena.p1().tap(magic).hold(attack) : arena.p1().hold(right).hold(attack);
    arena.run(40);
    CHECK(arena.count(EventKind::swing) == 1);
    CHECK(arena.count(EventKind::dash) == 0);
}

TEST_CASE("a dash mows through bushes") {
    Arena arena{"1.bbbb...", "........2"};
    arena.p1().tap(magic).hold(right).hold(attack);
    arena.run(40);
    CHECK(arena.count(Scenery::bush) == 0);
    CHECK(arena.p1().position().x > 100);
}

TEST_CASE("the Keen Sword does one more damage") {
    Arena arena = facing_at(16);
    arena.p1().give(Item::keen_sword);
    CHECK(swing_at_rival(arena) == 5);
}

TEST_CASE("Red's sword damage grows as health falls") {
    const auto damage_at = [](HeroId hero, int health) {
        Arena arena = facing_at(16);
        arena.p1().is(hero).with_health(health);
        return swing_at_rival(arena);
    };
    CHECK(damage_at(HeroId::red, 24) == 4);
    CHECK(damage_at(HeroId::red, 12) >= 4);
    CHECK(damage_at(HeroId::red, 2) > 4);
    CHECK(damage_at(HeroId::orange, 2) == 4);
}

TEST_CASE("at full health Green's swing throws a short beam") {
    const auto damage = [](HeroId hero, int health, std::string_view row) {
        Arena arena{row};
        arena.p1().is(hero).with_health(health);
        return swing_at_rival(arena);
    };
    CHECK(damage(HeroId::green, 24, "1.2") == shipped_rules()->beam_damage);
    CHECK(damage(HeroId::green, 24, "12") == 4);
    CHECK(damage(HeroId::green, 24, "1.......2") == 0);
    CHECK(damage(HeroId::green, 23, "1.2") == 0);
    CHECK(damage(HeroId::red, 24, "1.2") == 0);
}
