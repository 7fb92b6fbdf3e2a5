#include "support/arena.hpp"
#include "support/catch.hpp"

#include <two_swords/match/feats.hpp>

using namespace two_swords;
using namespace buttons;

namespace {

// An arena in which what player 1 does is ticked off.
struct Trial : Arena {
    using Arena::Arena;

    Trial& play(Command first, Ticks ticks, Command second = {}) {
        for (Events events; ticks > 0; --ticks) {
            const World before = world;
            step(world, {{first, second}}, events);
            feats = feats | feats_done(before, world, events);
        }
        return *this;
    }
    Trial& play(Button button, Ticks ticks = 1) { return play(Command::of(button), ticks); }
    Trial& rest(Ticks ticks) { return play(Command{}, ticks); }

    Feats feats;
};

} // namespace

TEST_CASE("lighting an arrow and a torch is ticked off") {
    Trial trial{"1...T..t....", "...........2"};
    trial.p1().give(Item::bow);
    trial.play(attack).rest(1).play(attack).rest(90);
    CHECK(trial.feats == Feats::of(Feat::light_arrow, Feat::light_torch));
}

TEST_CASE("a bomb counts as burst in mid-air only if it has been thrown") {
    const bool thrown = GENERATE(true, false);
    Trial trial{"1...........", "...........2"};
    trial.p1().with_fairies(1).give(Item::badge).walk(right, 32);
    const Command armed = Command::of(bomb);
    trial.play(armed, 2).play(armed | Command::of(left), 20).play(armed | Command::of(attack), 1).play(armed, 30);
    REQUIRE(trial.p1()->load == Load::bomb);
    trial.play(armed | Command::of(right), 2);
    if (thrown) trial.play(armed | Command::of(attack), 1).play(armed, 8);
    trial.rest(5);
    REQUIRE(trial.world.bombs.empty());
    CHECK(trial.feats == (thrown ? Feats::of(Feat::throw_bomb, Feat::air_burst) : Feats{}));
}

TEST_CASE("pushing a rock counts once it is in a tube") {
    Trial trial{"##########", "#1o.uuu.2#", "##########"};
    trial.p1().give(Item::bracer);
    trial.play(right, 22);
    CHECK(trial.feats.empty());
    trial.play(right, 40);
    CHECK(trial.feats == Feats::of(Feat::plug_tube));
}

TEST_CASE("blocks, clashes and blows in the back are ticked off, but not what the rival does") {
    Trial trial{"#####", "#12.#", "#####"};
    SECTION("a block") {
        trial.play(Command::of(shield), 20, Command::of(attack));
        CHECK(trial.feats == Feats::of(Feat::block));
    }
    SECTION("the rival's block") {
        trial.play(Command::of(attack), 20, Command::of(shield));
        CHECK(trial.feats.empty());
    }
    SECTION("a clash") {
        trial.play(Command::of(attack), 20, Command::of(attack));
        CHECK(trial.feats == Feats::of(Feat::clash));
    }
    SECTION("a blow in the back") {
        trial.p2().face(right);
        trial.play(attack, 20);
        CHECK(trial.feats == Feats::of(Feat::hit_from_behind));
    }
}

TEST_CASE("gathering is ticked off at the tenth fairy") {
    const int held = GENERATE(8, 9);
    Trial trial{"1.f....2"};
    trial.rules().stray_speed = {};
    trial.p1().with_fairies(held);
    trial.play(right, 30);
    REQUIRE(trial.p1().fairies() == held + 1);
    CHECK(trial.feats.has(Feat::long_chain) == (held == 9));
}

TEST_CASE("cutting the rival's chain is ticked off, but not their cutting it themselves") {
    Trial trial{".......2", "....1..."};
    trial.p2().with_fairies(5).walk(left, 96);
    Feats expected;
    SECTION("by the player's sword") {
        trial.p1().face(up);
        trial.play(attack, 20);
        expected.set(Feat::cut_chain);
    }
    SECTION("by the player's sword, while they push against it") {
        trial.p1().face(up);
        trial.play({}, 10, Command::of(right)).play(Command::of(attack), 20, Command::of(right));
        expected.set(Feat::cut_chain);
    }
    SECTION("by pushing against it") {
        trial.play({}, 3_seconds, Command::of(right));
    }
    SECTION("by their own bomb") {
        trial.play({}, 5_seconds, Command::of(bomb));
    }
    REQUIRE(trial.p2().fairies() < 4);
    CHECK(trial.feats == expected);
}

TEST_CASE("knocking a shield down is ticked off at the third blow") {
    Trial trial{"#####", "#12.#", "#####"};
    for (int blow = 0; blow < 3; ++blow) {
        CHECK(trial.feats.empty());
        trial.play(Command::of(attack), 20, Command::of(shield));
        trial.play({}, trial.rules().stagger_ticks + 1, Command::of(shield));
    }
    CHECK(trial.feats == Feats::of(Feat::break_shield));
}

TEST_CASE("a dash is ticked off, and haste alone is not") {
    Trial trial{"21........."};
    trial.play(magic).play(right, 5);
    CHECK(trial.feats.empty());
    trial.play(Command::of(right, attack), 5);
    CHECK(trial.feats == Feats::of(Feat::dash));
}

TEST_CASE("driving out a spirit is ticked off, if there is one") {
    const bool haunted = GENERATE(false, true);
    Trial trial{"1.2"};
    if (haunted) trial.p1().give(Status::cursed);
    trial.play(shield, 2).play(Command::of(shield, magic), 2);
    CHECK(trial.feats.has(Feat::exorcism) == haunted);
}

TEST_CASE("walking under a bridge is ticked off, and walking over it is not") {
    const bool under = GENERATE(false, true);
    Trial trial{under ? "1=..2" : "3=^.2"};
    trial.play(right, 20);
    REQUIRE(trial.p1().position().x > 32);
    CHECK(trial.feats.has(Feat::under_bridge) == under);
}

TEST_CASE("sending an arrow back is ticked off, and only stopping it is a block") {
    const bool bright = GENERATE(false, true);
    Trial trial{"1.....2"};
    if (bright) trial.p1().give(Item::bright_shield);
    trial.p2().give(Item::bow).double_tap(attack);
    trial.play(shield, 1_seconds);
    CHECK(trial.feats == (bright ? Feats::of(Feat::block, Feat::reflect) : Feats::of(Feat::block)));
}

TEST_CASE("a rock is ticked off when it is thrown, not when it is lifted") {
    Trial trial{"21o......"};
    trial.p1().give(Item::gauntlet);
    trial.play(attack).rest(20);
    CHECK(trial.feats.empty());
    trial.play(attack).rest(1_seconds);
    CHECK(trial.feats == Feats::of(Feat::throw_rock));
}

TEST_CASE("a growing blade is ticked off at the fairy that grows it") {
    Trial trial{"1.f....2"};
    const int missing = GENERATE(1, 2);
    trial.rules().blade_ranks = 1;
    trial.rules().stray_speed = {};
    trial.p1().with_fairies(trial.rules().fairies_per_rank - missing);
    trial.play(right, 30);
    CHECK(trial.feats.has(Feat::grow_blade) == (missing == 1));
}

TEST_CASE("a fling is ticked off if it hurts the rival, and is no bomb burst in mid-air") {
    const bool aimed = GENERATE(false, true);
    Trial trial{".......", ".......", ".......", ".......", "1....2."};
    trial.p1().with_fairies(1).face(aimed ? right : up);
    trial.play(Command::of(shield, bomb), 1).rest(1_seconds);
    CHECK(trial.feats == (aimed ? Feats::of(Feat::fling) : Feats{}));
}

TEST_CASE("a prize is ticked off for whoever takes it") {
    const bool first = GENERATE(false, true);
    Trial trial{"1.....2"};
    trial.world.prize = Prize{.place = trial.world.level->place_of({{3, 0}}), .left = 1_seconds};
    trial.play(first ? Command::of(right) : Command{}, 40, first ? Command{} : Command::of(left));
    REQUIRE_FALSE(trial.world.prize);
    CHECK(trial.feats.has(Feat::take_prize) == first);
}

TEST_CASE("the mist is ticked off on getting out of it") {
    Trial trial{"1..........2"};
    trial.rules().mist_ticks = 1;
    trial.rules().mist_closing_ticks = 10_seconds;
    trial.rest(2_seconds);
    CHECK(trial.feats.empty());
    trial.play(right, 30);
    CHECK(trial.feats == Feats::of(Feat::leave_mist));
}

TEST_CASE("a raid is ticked off at the first fairy taken, and not for those that fly home") {
    Trial trial{"1......2"};
    trial.p2().with_fairies(4).walk(left, 88);
    trial.world.hero(Participant::two).body.health = 1;
    trial.play(attack, 20);
    REQUIRE(trial.p2()->fled > 0);
    CHECK_FALSE(trial.feats.has(Feat::raid));
    trial.play(right, 1_seconds);
    CHECK(trial.feats.has(Feat::raid));
}

TEST_CASE("giving up safety is ticked off, and letting it run out is not") {
    const bool attacks = GENERATE(false, true);
    Trial trial{"#####", "#.12#", "#####"};
    trial.play({}, trial.rules().sweep_ticks + trial.rules().stun_ticks, Command::of(attack));
    REQUIRE(trial.p1()->body.safety > 0);
    trial.play(attacks ? Command::of(attack) : Command{}, 2_seconds);
    CHECK(trial.feats.has(Feat::strike_back) == attacks);
}

TEST_CASE("hitting back is ticked off while the rival still staggers from a block") {
    const bool prompt = GENERATE(false, true);
    Trial trial{"#####", "#12.#", "#####"};
    trial.rules().stagger_ticks = 30;
    trial.play(Command::of(shield), trial.rules().sweep_ticks, Command::of(attack)).rest(prompt ? 1 : 1_seconds);
    trial.play(attack, 20);
    CHECK(trial.feats == (prompt ? Feats::of(Feat::block, Feat::riposte) : Feats::of(Feat::block)));
}

TEST_CASE("a dash that lands is ticked off") {
    Trial trial{"1.....2..."};
    trial.play(magic).play(Command::of(right, attack), 40);
    CHECK(trial.feats == Feats::of(Feat::dash, Feat::land_dash));
}

TEST_CASE("nothing is suggested that the rules lack") {
    const Feats lacking =
        feats_under(*shipped_rules()).without(feats_under(with_variants(*shipped_rules(), {"classic"})));
    CHECK(lacking == Feats::of(Feat::grow_blade, Feat::fling, Feat::take_prize, Feat::riposte, Feat::strike_back,
                               Feat::land_dash));
}
