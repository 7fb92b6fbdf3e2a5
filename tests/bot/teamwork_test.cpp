// Bots among several foes, and beside a partner.
#include "duel.hpp"
#include "support/catch.hpp"

namespace two_swords {
namespace {

// The bot is in the middle of an open field, and the others are so many cells from it.
Duel among(const Style& style, std::initializer_list<Team> teams, std::initializer_list<Cell> others,
           std::uint64_t seed = 1) {
    constexpr Cell middle{12, 12};
    Level level = Level::blank(25, 25);
    level.spawns.resize(static_cast<int>(teams.size()));
    Spawn* spawn = level.spawns.begin();
    *spawn = {{middle}};
    for (Cell other : others)
        *++spawn = {{{middle.x + other.x, middle.y + other.y}}};
    finish(level);
    Setup setup = Arena::plain_setup(teams);
    setup.seed = seed;
    return Duel{style, level, setup};
}

std::optional<Participant> first_victim(Duel& duel) {
    return duel.play_until(EventKind::hit, 10_seconds) ? duel.last(EventKind::hit).who : std::nullopt;
}

} // namespace

TEST_CASE("a bot goes for the nearest foe that it can see") {
    const bool vanished = GENERATE(false, true);
    Duel duel = among(plain_hunter(), {Team::one, Team::two, Team::three}, {{9, 0}, {-5, 0}});
    if (vanished) duel.p3().give(Status::vanished);
    CHECK(first_victim(duel) == (vanished ? Participant::two : Participant::three));
}

TEST_CASE("of two foes equally near, a bot picks now one and now the other") {
    int second_seat = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Duel duel = among(plain_hunter(), {Team::one, Team::two, Team::three}, {{4, 0}, {-4, 0}}, seed);
        second_seat += first_victim(duel) == Participant::two ? 1 : 0;
    }
    CHECK((second_seat >= 5 && second_seat <= 15));
}

TEST_CASE("a bot keeps to its rival when another foe comes only a little nearer") {
    Duel duel = among(plain_hunter(), {Team::one, Team::two, Team::three}, {{9, 0}, {-10, 0}});
    duel.p3().hold(Button::right);
    duel.rules().heroes[HeroId::blue].speed_percent = 200;
    duel.p3().is(HeroId::blue);
    duel.p2().hold(Button::right);
    duel.play(30);
    duel.p3().release(Button::right);
    duel.p2().release(Button::right);
    const Vec at = duel.p1()->body.place.at;
    REQUIRE(length(duel.p3()->body.place.at - at) < length(duel.p2()->body.place.at - at));
    CHECK(first_victim(duel) == Participant::two);
}

TEST_CASE("a bot passes over a nearer foe for the one who is on its partner") {
    const bool beset = GENERATE(false, true);
    Duel duel =
        among(plain_hunter(), {Team::one, Team::one, Team::two, Team::two}, {{8, beset ? 2 : 9}, {8, 0}, {-6, 0}});
    CHECK(first_victim(duel) == (beset ? Participant::three : Participant::four));
}

TEST_CASE("a bot brings spare fairies to a partner, and no more than evens their blades") {
    Duel duel = among(peaceable(), {Team::one, Team::one, Team::two}, {{4, 0}, {-12, -12}});
    duel.rules().blade_ranks = 3;
    duel.p1().with_fairies(7);
    duel.play(10_seconds);
    CHECK(duel.p2().fairies() == 3);
    CHECK(duel.p1().fairies() == 4);
}

TEST_CASE("with Friendly Fire a bot goes round a partner, and does not shoot through them") {
    Duel duel = among(relentless(), {Team::one, Team::one, Team::two}, {{3, 0}, {7, 0}});
    duel.rules().partners_hurt = 1;
    duel.p1().give(Item::bow);
    REQUIRE(duel.play_until([&] { return duel.p3()->fallen(); }));
    CHECK(duel.p2().health_lost() == 0);
}

TEST_CASE("a fallen bot's wisp finds a foe and blows them about") {
    Duel duel =
        among(style_of(GENERATE(Skill::easy, Skill::hard)), {Team::one, Team::one, Team::two}, {{2, 0}, {-7, 5}});
    duel.p1().with_health(0);
    REQUIRE(duel.play_until(EventKind::blown, 5_seconds));
    CHECK(duel.last(EventKind::blown).who == Participant::three);
}

} // namespace two_swords
