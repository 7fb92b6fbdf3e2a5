// A fall that does not end the fight: the wisp, the victor's reward, and the mist that follows.
#include "crowd.hpp"
#include "support/catch.hpp"

#include <functional>
#include <set>
#include <utility>

using namespace two_swords;
using namespace buttons;

namespace {

// The first hero has fallen, and their wisp is ready to gust. The second and third are each on their own.
Arena haunted(std::string_view row, Team first = Team::one, const VariantIds& variants = {}) {
    Arena arena = arena_for({first, Team::two, Team::three}, row, variants);
    arena.rules().fall_mist_closing_ticks = 0;
    arena.p1().with_health(0);
    arena.run(arena.rules().gust_ticks);
    return arena;
}

} // namespace

TEST_CASE("whoever falls while the fight goes on becomes a wisp, but not whoever falls last") {
    Arena arena = haunted("1..2..5");
    REQUIRE(arena.p1()->wisp);
    CHECK(arena.p1()->wisp->place.at == arena.p1()->body.place.at);
    arena.p2().with_health(0);
    arena.run(1);
    CHECK_FALSE(arena.p2()->wisp);
    CHECK(arena.count(EventKind::wisp_rose) == 1);
}

TEST_CASE("a wisp floats over walls, water and heroes as far as there is ground, and picks nothing up") {
    Arena arena = haunted("1.#~2.5.~#");
    arena.place(Loot::heart, {5, 0});
    arena.p1().hold(right);
    arena.run(2_seconds);
    CHECK(arena.p1()->whereabouts().at == centre_of({7, 0}));
    CHECK(arena.p1().position().x == 8);
    CHECK(arena.count(EventKind::pickup) == 0);
}

TEST_CASE("a gust shoves a foe who is near, does no harm, and needs time to come again") {
    Arena arena = haunted("12.....5", Team::one, GENERATE(VariantIds{}, VariantIds{"classic"}));
    arena.p1().tap(attack).tap(attack);
    arena.run(1_seconds);
    CHECK(arena.p2().position().x == 24 + arena.rules().gust_knockback.round());
    CHECK(arena.p2().health_lost() == 0);
    CHECK(arena.count(EventKind::blown) == 1);
    CHECK(arena.count(EventKind::gust) == 1);
    arena.run(arena.rules().gust_ticks);
    arena.p1().tap(attack);
    CHECK(arena.count(EventKind::gust) == 2);
}

TEST_CASE("a gust does not move a partner, a hero behind a shield, or one who has won") {
    const auto [team, shielding, won] = GENERATE(
        table<Team, bool, bool>({{Team::two, false, false}, {Team::one, true, false}, {Team::one, false, true}}));
    Arena arena = haunted("12.....5", team);
    if (shielding) arena.p2().hold(shield);
    if (won) arena.p3().with_health(0);
    arena.run(1);
    arena.p1().tap(attack);
    arena.run(1_seconds);
    REQUIRE(arena.count(EventKind::gust) == 1);
    CHECK(arena.p2().position().x == 24);
}

TEST_CASE("a gust blows strays away") {
    Arena arena = haunted("1......2.5");
    arena.world.strays.add({.id = 99, .place = {centre_of({1, 0})}});
    arena.p1().tap(attack);
    arena.run(20);
    CHECK(arena.world.strays[0].place.at.x > 40_px);
}

TEST_CASE("felling a foe makes a hero whole, with a heart and fairies more, unless it ends the fight") {
    const bool fight_goes_on = GENERATE(false, true);
    Arena arena = arena_for({Team::one, Team::two, fight_goes_on ? Team::three : Team::one}, "12....5");
    const int full = arena.p1().health();
    arena.p1()->magic = 0;
    arena.p2().with_health(1);
    arena.p1().with_health(1).tap(attack);
    REQUIRE(arena.run_until(EventKind::fall) >= 0);
    CHECK(arena.p1().health() == (fight_goes_on ? full + arena.rules().felling_hearts * health_per_heart : 1));
    CHECK(arena.p1()->magic == (fight_goes_on ? arena.rules().magic_charges : 0));
    CHECK(arena.p1().fairies() == (fight_goes_on ? arena.rules().felling_fairies : 0));
}

TEST_CASE("in a Fairies game a felling gives no more fairies than the prizes have left") {
    Arena arena = arena_for({Team::one, Team::two, Team::three}, "12....5");
    arena.world.prize_supply = 2;
    arena.p2().with_health(1);
    arena.p1().tap(attack);
    REQUIRE(arena.run_until(EventKind::fall) >= 0);
    CHECK(arena.p1().fairies() == 2);
    CHECK(arena.world.prize_supply == 0);
}

TEST_CASE("the scour is shorter in a crowd") {
    Arena arena = haunted("1..2..5");
    arena.rules().least_scour_ticks = 0;
    arena.p2().with_health(0);
    CHECK(arena.run_until(EventKind::round_over) == 1 + arena.rules().crowd_scour_ticks);
}

TEST_CASE("felling a partner wins back nothing") {
    Arena arena = arena_for({Team::one, Team::one, Team::two}, "12....5", {"friendly_fire"});
    arena.p2().with_health(1);
    arena.p1().with_health(1).tap(attack);
    REQUIRE(arena.run_until(EventKind::fall) >= 0);
    CHECK(arena.p1().health() == 1);
}

TEST_CASE("the first fall brings the mist, so the fallen wait under a minute even if nobody fights") {
    Arena arena =
        arena_for({Team::one, Team::two, Team::three}, "1.2.5.6", GENERATE(VariantIds{}, VariantIds{"classic"}));
    arena.run(10_seconds);
    REQUIRE_FALSE(mist_times(arena.world));
    arena.p1().with_health(0);
    arena.run(1);
    CHECK(arena.run_until(EventKind::mist_rises) == arena.rules().fall_mist_ticks + 1);
    CHECK(arena.run_until(EventKind::round_over, 50_seconds) >= 0);
    CHECK(arena.count(EventKind::mist_rises) == 1);
}

TEST_CASE("a fall never drives back a mist that is already closing") {
    Arena arena = arena_for({Team::one, Team::two, Team::three}, "1.....25.....6", {"quick"});
    arena.rules().mist_damage = 0;
    arena.run(arena.rules().mist_ticks + 1_seconds);
    arena.p1().with_health(0);
    const auto width = [&] { return clear_air(arena.world)->max.x - clear_air(arena.world)->min.x; };
    Fixed before = width();
    const auto has_widened = [&] { return std::exchange(before, width()) < width(); };
    CHECK(arena.run_until(has_widened, arena.rules().fall_mist_ticks + 1 + arena.rules().fall_mist_closing_ticks) ==
          -1);
    CHECK(width() <= 1_px);
    CHECK(arena.count(EventKind::mist_rises) == 1);
}

TEST_CASE("the state hash notices a difference in the third or fourth hero, a team or a wisp") {
    Arena arena = arena_for({Team::one, Team::two, Team::three, Team::four}, "1.2.5.6");
    arena.p4().with_health(0);
    arena.run(1);
    const std::vector<std::function<void(World&)>> changes{
        [](World& world) { --world.heroes[2].body.health; },
        [](World& world) { ++world.heroes[3].gems; },
        [](World& world) { world.heroes[2].team = Team::one; },
        [](World& world) { world.heroes[3].wisp->place.at.x += 1_px; },
        [](World& world) { --world.heroes[3].wisp->winded; },
        [](World& world) { world.heroes[3].wisp.reset(); },
        [](World& world) { world.first_fall = 1; },
    };
    std::set<std::uint64_t> hashes{state_hash(arena.world)};
    for (const auto& change : changes) {
        World world = arena.world;
        change(world);
        CHECK(hashes.insert(state_hash(world)).second);
    }
}
