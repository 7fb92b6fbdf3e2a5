#include "support/arena.hpp"
#include "support/catch.hpp"

#include <two_swords/match/coach.hpp>

using namespace two_swords;

namespace {

constexpr Tips every_tip = Tips::of(Tip::gather, Tip::blade, Tip::prize, Tip::cut, Tip::fling);

struct Schooling {
    Arena arena;
    Coach coach{Participant::one, every_tip};
    std::vector<Tip> given;
    Ticks ticks_on_show = 0;

    void run(Ticks ticks) {
        for (Events events; ticks > 0; --ticks) {
            const std::optional<Tip> before = coach.tip();
            step(arena.world, arena.commands, events);
            coach.watch(arena.world, events);
            if (coach.tip() && coach.tip() != before) given.push_back(*coach.tip());
            ticks_on_show += coach.tip() ? 1 : 0;
        }
    }
};

Schooling schooling_in(std::string_view row, const VariantIds& variants = {}) {
    Tuning rules = with_variants(*shipped_rules(), variants);
    rules.prize_ticks = 0;
    return {Arena{level_from_text({row}), rules}};
}

} // namespace

TEST_CASE("a tip waits for its moment, and is given once in a round") {
    Schooling far_apart = schooling_in("1....................2");
    far_apart.arena.p2().with_fairies(1);
    far_apart.run(10_seconds);
    CHECK(far_apart.given.empty());

    Schooling close = schooling_in("......1...2......");
    close.arena.p1().with_fairies(shipped_rules()->fairies_per_rank);
    close.arena.p2().with_fairies(1);
    close.run(30_seconds);
    CHECK(close.given == std::vector{Tip::blade, Tip::cut, Tip::fling});
    CHECK(close.ticks_on_show == 3 * Coach::tip_ticks);
}

TEST_CASE("no tip is given about a rule that is not in play, or about a rival who has vanished") {
    Schooling classic = schooling_in("......1...2......", {"classic"});
    classic.arena.p1().with_fairies(5);
    classic.arena.p2().with_fairies(1).give(Status::vanished);
    classic.run(5_seconds);
    CHECK(classic.given.empty());
    classic.run(20_seconds);
    CHECK(classic.given == std::vector{Tip::cut});
}

TEST_CASE("a tip is learnt once it has been given and acted on") {
    Schooling school = schooling_in("1f..............~......2");
    school.run(6_seconds);
    REQUIRE(school.given == std::vector{Tip::gather});
    school.arena.p1().hold(Button::right);
    school.run(5_seconds);
    CHECK(school.coach.learnt().has(Tip::gather));
    CHECK_FALSE(school.coach.learnt().has(Tip::fling));
}

TEST_CASE("the tip about the prize goes when the prize does") {
    Schooling school = schooling_in("1....................2");
    school.arena.world.prize = Prize{.place = {{168_px, 8_px}}, .left = 2_seconds};
    school.arena.rules().prize_ticks = 60_seconds;
    school.run(1_seconds);
    REQUIRE(school.coach.tip() == Tip::prize);
    school.run(2_seconds);
    CHECK_FALSE(school.coach.tip());
}

TEST_CASE("someone who flings unprompted is never told how") {
    Schooling school = schooling_in("......1.......2");
    school.arena.p1().with_fairies(2).hold(Button::shield);
    school.run(4);
    school.arena.p1().hold(Button::bomb);
    school.run(10_seconds);
    CHECK(std::ranges::count(school.given, Tip::fling) == 0);
    CHECK(school.coach.learnt().has(Tip::fling));
}

TEST_CASE("passing is told of beside a partner, and the wisp as soon as its hero falls") {
    Schooling school{Arena{level_from_text({"1.2.........5"}), luckless_rules(),
                           Arena::plain_setup({Team::one, Team::two, Team::three})},
                     {Participant::one, crowd_tips}};
    school.arena.p1().with_fairies(1);
    school.run(1_seconds);
    CHECK(school.given.empty());

    school.arena.world.hero(Participant::two).team = Team::one;
    school.run(1);
    CHECK(school.coach.tip() == Tip::pass);
    school.arena.p1().with_health(0);
    school.run(2);
    CHECK(school.coach.tip() == Tip::gust);
}
