// How a bot plays the chain, the prize and the mist.
#include "duel.hpp"
#include "support/catch.hpp"

namespace two_swords {

using namespace buttons;

TEST_CASE("a bot flings at a rival who is in line, unless its style is never to bomb") {
    Style style = relentless();
    style.bombs = GENERATE(false, true);
    Duel duel{style, {"1............2"}};
    duel.p1().with_fairies(3).hero().magic = 0;
    REQUIRE(duel.play_until(EventKind::hit));
    CHECK((duel.last(EventKind::hit).harm == Harm::blast) == style.bombs);
}

TEST_CASE("a bot does not fling where the fairy would clip a doorway") {
    Duel duel{relentless(), {"...#...", "1....2.", "...#..."}};
    const int off_centre = GENERATE(-4, 0, 4);
    if (off_centre != 0) duel.p1().walk(off_centre < 0 ? up : down, 4);
    duel.p1().walk(right, 16).with_fairies(1).hero().magic = 0;
    duel.rules().walk_speed = Fixed{1}; // So that it cannot line itself up.
    CHECK(duel.play_until(EventKind::fling, 2_seconds) == (off_centre == 0));
}

TEST_CASE("a bot steps out of line with a rival who could fling") {
    Duel duel{plain_hunter(), open_field()};
    duel.p1()->magic = 0;
    duel.p2().with_fairies(3);
    REQUIRE(duel.play_until([&] { return duel.p2().position().x - duel.p1().position().x < 64; }));
    CHECK(std::abs(duel.p2().position().y - duel.p1().position().y) >= 12);
}

TEST_CASE("a bot strikes someone whom its shield has staggered") {
    Duel duel{plain_hunter(), {"#12#"}};
    duel.rules().stagger_ticks = shipped_rules()->stagger_ticks;
    duel.p1().hold(shield);
    duel.p2().hold(attack);
    duel.run_until(EventKind::block);
    REQUIRE(duel.play_until(EventKind::hit, duel.rules().stagger_ticks));
    CHECK(duel.last(EventKind::hit).who == Participant::two);
}

TEST_CASE("a bot is there when a prize lands") {
    Duel duel{peaceable(), open_field(40)};
    duel.rules().prize_ticks = shipped_rules()->prize_ticks;
    REQUIRE(duel.play_until(EventKind::prize_landed));
    CHECK(duel.play_until(EventKind::prize_taken, 1_seconds));
}

TEST_CASE("a bot keeps ahead of the mist, even one that wants no fight") {
    Duel duel{peaceable(), open_field(40)};
    duel.rules().mist_ticks = 1_seconds;
    duel.p1().walk(left, 32);
    duel.play(duel.rules().mist_closing_ticks * 2 / 3);
    CHECK(duel.p2().health_lost() > 0);
    CHECK(duel.p1().health_lost() == 0);
}

TEST_CASE("a bot does not go on taking prizes for ever from a rival who stands idle") {
    Duel duel{style_of(Skill::hard), open_field(40)};
    duel.rules().prize_ticks = shipped_rules()->prize_ticks;
    duel.rules().blade_ranks = shipped_rules()->blade_ranks;
    CHECK(duel.wins());
}

} // namespace two_swords
