// What a chain gives in a fight, and how sword, shield and fling answer one another.
#include "support/arena.hpp"
#include "support/catch.hpp"

namespace two_swords {

using namespace buttons;

namespace {

Arena with_ranks(std::initializer_list<std::string_view> rows) {
    Tuning tuning = luckless_rules();
    tuning.blade_ranks = shipped_rules()->blade_ranks;
    return Arena{level_from_text(rows), tuning};
}

void fling(Hands hands) {
    hands.hold(shield).tap(bomb).release(shield);
}

} // namespace

TEST_CASE("every few fairies add to the sword's damage, up to the last rank") {
    const int rank = GENERATE(0, 1, 2, 3, 9);
    Arena arena = with_ranks({"12"});
    const Tuning& rules = arena.rules();
    arena.p1().with_fairies((rank + 1) * rules.fairies_per_rank - 1).hold(attack);
    arena.run_until(EventKind::hit);
    CHECK(arena.p2().health_lost() == rules.swing_damage + std::min(rank, rules.blade_ranks) * rules.rank_damage);
}

TEST_CASE("a grown blade reaches a rival whom a plain one misses") {
    const int fairies = GENERATE(0, 9);
    Arena arena = with_ranks({"1.2"});
    arena.p1().with_fairies(fairies).tap(attack);
    arena.run(14);
    CHECK((arena.p2().health_lost() > 0) == (fairies > 0));
}

TEST_CASE("the blade grows with the fairy that earns it, and shrinks when the chain is cut") {
    Arena arena = with_ranks({"1.........", "...2......"});
    arena.p1().with_fairies(arena.rules().fairies_per_rank - 1);
    arena.world.strays.add({.id = 99, .place = {centre_of({1, 0})}});
    arena.p1().walk(right, 88);
    CHECK(arena.last(EventKind::blade_grew).amount == 1);
    arena.p2().face(up).hold(attack);
    arena.run_until(EventKind::chain_cut);
    CHECK(arena.last(EventKind::blade_shrank).amount == 0);
    CHECK(arena.p1()->blade_rank == 0);
}

TEST_CASE("Green, though hurt, throws beams with a grown blade") {
    const int fairies = GENERATE(0, 9);
    Arena arena = with_ranks({"1......2"});
    arena.p1().is(HeroId::green).with_health(4).with_fairies(fairies).tap(attack);
    arena.run(14);
    CHECK(arena.count(EventKind::beam) == (fairies == 9 ? 1 : 0));
}

TEST_CASE("shield with bomb flings the last fairy, which bursts on the rival and spares both chains") {
    Arena arena{"1..............2"};
    arena.p1().with_fairies(3).walk(right, 80);
    arena.p2().with_fairies(3).walk(left, 96);
    fling(arena.p1());
    CHECK(arena.run_until(EventKind::hit) < arena.rules().fling_fuse_ticks);
    CHECK(arena.p2().health_lost() == arena.rules().fling_damage);
    CHECK(arena.p1()->dealt[Harm::blast] == arena.rules().fling_damage);
    CHECK(arena.p1().fairies() == 2);
    CHECK(arena.p2().fairies() == 3);
}

TEST_CASE("a fling that misses goes off where it lands, and cuts a chain there") {
    Arena arena{"1..........2", "............"};
    arena.p2().with_fairies(6).walk(down, 16).walk(left, 128);
    fling(arena.p1().with_fairies(1));
    arena.run_until(EventKind::blast);
    CHECK(arena.last(EventKind::blast).amount == arena.rules().fling_radius.round());
    CHECK(arena.p2().health_lost() == 0);
    CHECK(arena.p2().fairies() < 6);
}

TEST_CASE("with no fairy there is no fling, and the shield stays up") {
    Arena arena{"1..2"};
    arena.p1().hold(shield).tap(bomb);
    CHECK(arena.p1()->action == Action::shield);
    CHECK(arena.world.bombs.empty());
}

TEST_CASE("whoever flings stands open for a moment, and for less with the Badge") {
    const bool badge = GENERATE(false, true);
    Arena arena{"1..........2"};
    if (badge) arena.p1().give(Item::badge);
    arena.p1().with_fairies(1).hold(shield).hold(bomb);
    arena.run(1);
    CHECK(arena.run_until(EventKind::shield_raised) ==
          arena.rules().fling_ticks - (badge ? arena.rules().badge_fling_ticks : 0));
}

TEST_CASE("the Gauntlet adds to a fling, and the Bracer takes from any blast") {
    Arena arena{"1...2"};
    const Tuning& rules = arena.rules();
    arena.p1().give(Item::gauntlet).with_fairies(1);
    const bool bracer = GENERATE(false, true);
    if (bracer) arena.p2().give(Item::bracer);
    fling(arena.p1());
    arena.run_until(EventKind::hit);
    CHECK(arena.p2().health_lost() == rules.fling_damage + rules.gauntlet_damage - (bracer ? rules.bracer_guard : 0));
}

TEST_CASE("the Bright Shield needs no luck to stop a blast") {
    Arena arena{"1...2"};
    arena.rules().heroes[HeroId::orange].blast_block_percent = 0;
    const bool bright = GENERATE(false, true);
    if (bright) arena.p2().give(Item::bright_shield);
    arena.p2().hold(shield);
    fling(arena.p1().with_fairies(1));
    arena.run_until(EventKind::blast);
    CHECK((arena.p2().health_lost() == 0) == bright);
}

TEST_CASE("the Bright Shield stops a dash, but only while it is fresh") {
    const bool fresh = GENERATE(false, true);
    Arena arena{"1...2.."};
    arena.p2().give(Item::bright_shield).hold(shield);
    arena.run(fresh ? 0 : arena.rules().fresh_shield_ticks);
    arena.p1().tap(magic).hold(right).hold(attack);
    arena.run(20);
    CHECK(arena.count(fresh ? EventKind::block : EventKind::hit) == 1);
}

TEST_CASE("haste mends a hero who has a flask") {
    Arena arena{"1...2"};
    arena.p1().give(Item::flask).with_health(5).tap(magic);
    arena.p2().with_health(5).tap(magic);
    CHECK(arena.p1().health() == 5 + arena.rules().flask_health);
    CHECK(arena.p2().health() == 5);
}

TEST_CASE("a sword that a shield stops leaves its wielder open to an answer, unless they are Yellow") {
    const HeroId hero = GENERATE(HeroId::orange, HeroId::yellow);
    Arena arena{"12"};
    arena.rules().stagger_ticks = shipped_rules()->stagger_ticks;
    arena.p2().hold(shield);
    arena.p1().is(hero).tap(attack).hold(shield);
    arena.run_until(EventKind::block);
    arena.run(15);
    arena.p2().tap(attack);
    arena.run(14);
    CHECK((arena.p1().health_lost() > 0) == (hero != HeroId::yellow));
}

TEST_CASE("a shield that has been held for long, or flicked down and up again, stops a sword but staggers nobody") {
    Arena arena{"12"};
    arena.rules().stagger_ticks = shipped_rules()->stagger_ticks;
    const Ticks rest = GENERATE(0, 4, 60);
    arena.p2().hold(shield);
    arena.run(2_seconds);
    arena.p2().release(shield);
    arena.run(rest);
    arena.p2().hold(shield);
    arena.p1().tap(attack);
    arena.run_until(EventKind::block);
    CHECK((arena.p1()->action == Action::recoil) == (rest == 60));
}

TEST_CASE("any attack ends a hero's safety, and walking or shielding does not") {
    Arena arena{"1......2"};
    arena.p1().with_fairies(1)->body.safety = 100;
    arena.p1().walk(right, 8).tap(shield);
    REQUIRE(arena.p1()->body.safety > 0);
    SECTION("a swing") {
        arena.p1().tap(attack);
    }
    SECTION("a dash") {
        arena.p1().tap(magic).hold(right).tap(attack);
    }
    SECTION("a fling") {
        fling(arena.p1());
    }
    CHECK(arena.p1()->body.safety == 0);
}

TEST_CASE("a dash that lands, or is parried, is the end of the haste") {
    const bool parried = GENERATE(false, true);
    Arena arena{"1......2.."};
    arena.p1().tap(magic).hold(right).hold(attack);
    arena.run_until([&] { return arena.p2().position().x - arena.p1().position().x < 52; });
    if (parried) arena.p2().hold(attack);
    REQUIRE(arena.run_until(parried ? EventKind::clash : EventKind::hit, 20) > 0);
    CHECK(arena.p1()->haste == 0);
}

} // namespace two_swords
