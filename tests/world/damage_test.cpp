#include "support/arena.hpp"
#include "support/catch.hpp"

using namespace two_swords;
using namespace two_swords::buttons;

TEST_CASE("heroes start with 6 hearts") {
    CHECK(Arena{"12"}.p1().health() == 6 * health_per_heart);
}

TEST_CASE("a hit stuns for 12 ticks") {
    Arena arena{"12....", "......"};
    arena.p1().hold(attack);
    arena.run_until(EventKind::hit);
    arena.p2().hold(down);
    arena.run(12);
    CHECK(arena.p2().position().y == 8);
    arena.run(1);
    CHECK(arena.p2().position().y > 8);
}

TEST_CASE("a hit gives 40 ticks of safety") {
    const auto [gap, hits] = GENERATE(table<Ticks, int>({{40, 1}, {41, 2}}));
    Arena arena{"12"};
    arena.p1().hold(attack);
    const Ticks wind_up = arena.run_until(EventKind::hit);
    arena.p1().release(attack);
    arena.run(gap - wind_up);
    arena.p1().hold(attack);
    arena.run(14);
    CHECK(arena.count(EventKind::hit) == hits);
}

TEST_CASE("a hit knocks back, and Yellow knocks further and is knocked less") {
    const auto knocked = [](HeroId attacker, HeroId victim) {
        Arena arena{"12......"};
        arena.p2().is(victim);
        arena.p1().is(attacker).tap(attack);
        arena.run(1_seconds);
        return arena.p2().position().x - 24;
    };
    const int ordinary = knocked(HeroId::red, HeroId::red);
    CHECK(ordinary == shipped_rules()->knockback.floor());
    CHECK(knocked(HeroId::yellow, HeroId::red) > ordinary);
    CHECK(knocked(HeroId::red, HeroId::yellow) < ordinary);
}

TEST_CASE("knocked backward, hero and chain slide back along their path, corners and all") {
    Arena arena{"1..#", //
                "##.#", //
                "##.#", //
                "##.#", //
                "##2#"};
    arena.p1().with_fairies(1).walk(left, 4);
    arena.p1().walk(right, 32).walk(down, 8);
    arena.p2().walk(up, 40).tap(attack);
    arena.run(1_seconds);
    CHECK(arena.p1().position() == Point{32, 8});
    CHECK(arena.p1()->chain[0].place.at.rounded() == Point{16, 8});
}

TEST_CASE("where the victim cannot move, the attacker is pushed off instead") {
    Arena arena{"...12#"};
    arena.p1().tap(attack);
    arena.run(1_seconds);
    CHECK(arena.p2().position().x == 72);
    CHECK(arena.p1().position().x == 56 - shipped_rules()->knockback.floor());
}

TEST_CASE("a hit from behind does half as much again, and one from the side does not") {
    const auto [facing, damage] = GENERATE(table<Button, int>({{right, 6}, {up, 4}, {left, 4}}));
    Arena arena{"12.."};
    arena.p2().face(facing);
    arena.p1().tap(attack);
    arena.run(14);
    CHECK(arena.p2().health_lost() == damage);
}

TEST_CASE("a hit while carrying does half as much again, and drops the load") {
    Arena arena{"12.."};
    arena.p2().with_fairies(1).tap(bomb).tap(attack);
    REQUIRE(arena.p2()->load == Load::bomb);
    arena.p1().tap(attack);
    arena.run(14);
    CHECK(arena.p2().health_lost() == 6);
    CHECK(arena.p2()->load == Load::none);
    CHECK(arena.world.bombs[0].state == BombState::resting);
}

TEST_CASE("the shield roots the hero, who may still turn") {
    Arena arena{"1.2", "..."};
    arena.p1().hold(shield).hold(down);
    arena.run(20);
    CHECK(arena.p1().position() == Point{8, 8});
    CHECK(arena.p1()->body.facing == Direction::down);
}

TEST_CASE("the shield stops swings and arrows from the front only") {
    const Button facing = GENERATE(left, up, right);
    const bool arrow = GENERATE(false, true);
    Arena arena{arrow ? "1....2" : "12...."};
    arena.p2().face(facing).hold(shield);
    arrow ? arena.p1().give(Item::bow).double_tap(attack) : arena.p1().tap(attack);
    arena.run(1_seconds);
    CHECK((arena.p2().health_lost() == 0) == (facing == left));
    CHECK(arena.count(EventKind::block) == (facing == left ? 1 : 0));
}

TEST_CASE("a third block within 3 s knocks the shield down for 45 ticks") {
    const auto [pause, breaks] = GENERATE(table<Ticks, int>({{80, 1}, {100, 0}}));
    Arena arena{"12"};
    arena.p2().hold(shield);
    for (int swing = 0; swing < 3; ++swing) {
        arena.run(pause);
        arena.p1().hold(attack);
        arena.run_until(EventKind::block);
        arena.p1().release(attack);
    }
    CHECK(arena.count(EventKind::shield_break) == breaks);
    CHECK(arena.p2().health_lost() == 0);
    if (breaks == 1) CHECK(arena.run_until(EventKind::shield_raised) == 45 + 1);
}

TEST_CASE("the shield stops half the blasts from the front, and Orange's stops more") {
    const auto blocks_in_400 = [](HeroId hero) {
        int blocks = 0;
        Setup setup;
        setup.roster[Participant::two].loadout.hero = hero;
        for (setup.seed = 0; setup.seed < 400; ++setup.seed) {
            Arena arena{level_from_text({"1...2"}), *shipped_rules(), setup};
            arena.world.bombs.add({.id = 1, .place = {centre_of({3, 0})}, .fuse = 1});
            arena.p2().hold(shield);
            arena.run(1);
            blocks += arena.count(EventKind::block);
        }
        return blocks;
    };
    CHECK(std::abs(blocks_in_400(HeroId::red) - 200) < 30);
    CHECK(blocks_in_400(HeroId::orange) > 250);
}
