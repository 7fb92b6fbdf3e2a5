#include "support/catch.hpp"
#include "support/rounds.hpp"

#include <two_swords/match/feats.hpp>
#include <two_swords/match/practice.hpp>

using namespace two_swords;
using namespace buttons;

namespace {

int practise_idly(Practice& practice, Ticks ticks, EventKind counted) {
    int count = 0;
    for (; ticks > 0; --ticks)
        count += static_cast<int>(std::ranges::count(practice.advance({}), counted, &Event::kind));
    return count;
}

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

TEST_CASE("the dummy stands, shields and swings as it is told") {
    Practice practice{armed_setup(), Partner::dummy};
    CHECK(practise_idly(practice, 100, EventKind::swing) == 0);
    practice.set_order(DummyOrder::swing);
    CHECK(practise_idly(practice, 150, EventKind::swing) == 3);
    practice.set_order(DummyOrder::shield);
    practise_idly(practice, 20, EventKind::swing);
    CHECK(practice.world().hero(Seat::two).action == Action::shield);
}

TEST_CASE("the dummy keeps walking a chain around, on every shipped arena") {
    for (const auto& entry : std::filesystem::directory_iterator{"levels"}) {
        if (entry.path().extension() != ".tmx") continue;
        INFO(entry.path());
        Practice practice{{armed_setup(entry.path()).level, shipped_rules()}, Partner::dummy};
        practice.set_order(DummyOrder::walk);
        int walking = 0;
        for (Ticks tick = 0; tick < 30_seconds; ++tick) {
            practice.advance({});
            const Hero& dummy = practice.world().hero(Seat::two);
            walking += dummy.pace > 0_px && !dummy.chain.empty() ? 1 : 0;
        }
        CHECK(walking > 20_seconds);
    }
}

TEST_CASE("the hero, items and fairies given in practice last through a reset, and statuses do not") {
    Practice practice{{armed_setup().level, shipped_rules()}, Partner::nobody};
    practice.set_hero(Seat::one, HeroId::yellow);
    practice.toggle_item(Seat::one, Item::bow);
    practice.toggle_item(Seat::one, Item::badge);
    practice.toggle_item(Seat::one, Item::badge);
    practice.set_fairies(Seat::one, 40);
    practice.toggle_status(Seat::one, Status::mad);
    CHECK(practice.world().hero(Seat::one).has(Status::mad));
    practice.reset();

    REQUIRE(practice.world().heroes.size() == 1);
    const Hero& hero = practice.world().hero(Seat::one);
    CHECK(hero.id == HeroId::yellow);
    CHECK((hero.has(Item::bow) && hero.arrows > 0 && !hero.has(Item::badge)));
    CHECK(hero.chain.size() == 40);
    CHECK_FALSE(hero.has(Status::mad));
}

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
