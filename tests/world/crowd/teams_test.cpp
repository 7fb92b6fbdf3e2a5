// More than two heroes, and heroes who are on one side.
#include "crowd.hpp"
#include "support/catch.hpp"

#include <two_swords/world/spawns.hpp>

#include <set>
#include <utility>

using namespace two_swords;
using namespace buttons;

namespace {

// The first two are partners, and the third is their foe.
Arena pair_and_foe(std::string_view row, bool friendly_fire = false) {
    return arena_for({Team::one, Team::one, Team::two}, row,
                     friendly_fire ? VariantIds{"friendly_fire"} : VariantIds{});
}

} // namespace

TEST_CASE("a sword hurts a partner only with Friendly Fire, and then earns no credit") {
    const bool friendly_fire = GENERATE(false, true);
    Arena arena = pair_and_foe("12....5", friendly_fire);
    arena.p1().tap(attack);
    arena.run(1_seconds);
    CHECK((arena.p2().health_lost() > 0) == friendly_fire);
    CHECK(arena.p1()->tally.damage_dealt == 0);
}

TEST_CASE("an arrow flies past a friend to the foe behind them") {
    Arena arena = arena_for({Team::one, Team::one, Team::two}, "1..2..5");
    arena.p3().face(left);
    arena.p1().give(Item::bow).give(Loot::arrows).double_tap(attack);
    REQUIRE(arena.run_until(EventKind::hit) >= 0);
    CHECK(arena.p2().health_lost() == 0);
    CHECK(arena.p3().health_lost() == arena.rules().arrow_damage);
    CHECK(arena.p1()->tally.damage_dealt == arena.rules().arrow_damage);
}

TEST_CASE("a partner and their chain are walked through, but not with Friendly Fire") {
    const bool friendly_fire = GENERATE(false, true);
    Arena arena = pair_and_foe("5.1......2", friendly_fire);
    arena.p2().with_fairies(3).walk(left, 64);
    CHECK((arena.p1().walk(right, 112).position().x == 152) != friendly_fire);
    CHECK(arena.p2().fairies() == 3);
}

TEST_CASE("partners who walk at each other do not stop each other") {
    Arena arena = pair_and_foe("5.1....2..");
    arena.p2().hold(left);
    CHECK(arena.p1().walk(right, 96).position().x == 136);
}

TEST_CASE("a sword cuts a partner's chain only with Friendly Fire") {
    const bool friendly_fire = GENERATE(false, true);
    Arena arena = pair_and_foe("5.....21", friendly_fire);
    arena.p2().with_fairies(4).walk(left, 64);
    arena.p1().face(left).tap(attack);
    arena.run(1_seconds);
    CHECK((arena.count(EventKind::chain_cut) > 0) == friendly_fire);
}

TEST_CASE("a blast hurts its owner and their foe, and a partner and their chain only with Friendly Fire") {
    const bool friendly_fire = GENERATE(false, true);
    Arena arena = pair_and_foe("51...2", friendly_fire);
    arena.p2().with_fairies(2).walk(left, 48);
    arena.world.bombs.add({.id = 99, .place = arena.p1()->body.place, .owner = Participant::one, .fuse = 1});
    arena.run(1);
    CHECK(arena.p1().health_lost() > 0);
    CHECK(arena.p3().health_lost() > 0);
    CHECK((arena.p2().health_lost() > 0) == friendly_fire);
    CHECK(arena.p2().fairies() == (friendly_fire ? 0 : 2));
}

TEST_CASE("a partner's bomb is no obstacle, until a foe throws it back") {
    Arena arena = pair_and_foe("1.2....5");
    arena.world.bombs.add({.id = 99, .place = {centre_of({6, 0})}, .owner = Participant::one, .fuse = 10_seconds});
    CHECK(arena.p2().walk(right, 64).position().x == 104);
    arena.p2().walk(left, 48);
    arena.p3().walk(left, 4).tap(attack);
    arena.run(arena.rules().lift_ticks);
    arena.p3().tap(attack);
    REQUIRE(arena.run_until(EventKind::blast, 1_seconds) >= 0);
    CHECK(arena.p2().health_lost() > 0);
}

TEST_CASE("a fire spares the partner of whoever lit it") {
    const Team second = GENERATE(Team::one, Team::two);
    Arena arena = arena_for({Team::one, second, Team::two}, "1..T..b2...5");
    arena.p1().give(Item::bow).double_tap(attack);
    arena.run(2_seconds);
    REQUIRE(arena.count(EventKind::ignite) == 1);
    CHECK((arena.p2().health_lost() == 0) == (second == Team::one));
}

TEST_CASE("of partners who touch one thing, the one in more need takes it") {
    Arena arena = pair_and_foe("1.2....5");
    arena.p1().with_fairies(1).walk(right, 32);
    arena.world.strays.add({.id = 99, .place = arena.p1()->body.place});
    arena.run(1);
    CHECK(arena.p1().fairies() == 1);
    CHECK(arena.p2().fairies() == 1);
}

TEST_CASE("a fairy cut from a partner can be rescued as soon as one's own, and is not stolen") {
    Arena arena = pair_and_foe("1.2....5");
    arena.rules().stray_speed = {};
    arena.world.strays.add({.id = 99, .place = arena.p1()->body.place, .cut_from = Participant::two});
    CHECK(arena.run_until(EventKind::fairy_taken) == arena.rules().owner_retake_ticks);
    CHECK(arena.p1()->tally.fairies_stolen == 0);
}

TEST_CASE("Bomb beside a partner hands them a fairy") {
    Arena arena = pair_and_foe("1.2....5", GENERATE(false, true));
    arena.p1().with_fairies(3).tap(bomb).tap(bomb);
    arena.run(1_seconds);
    CHECK(arena.p1().fairies() == 1);
    CHECK(arena.p2().fairies() == 2);
    CHECK(arena.world.bombs.empty());
    CHECK(arena.last(EventKind::fairy_passed).who == Participant::one);
    CHECK(arena.last(EventKind::fairy_passed).receiver == Participant::two);
}

TEST_CASE("Bomb is a bomb beside a foe or a fallen partner, far from a partner, and behind the shield") {
    const auto [row, fallen, shielding] = GENERATE(table<std::string_view, bool, bool>({{"1.5....2", false, false},
                                                                                        {"1.2....5", true, false},
                                                                                        {"1..2...5", false, false},
                                                                                        {"1.2....5", false, true}}));
    Arena arena = pair_and_foe(row);
    if (fallen) arena.p2().with_health(0);
    if (shielding) arena.p1().hold(shield);
    arena.run(1);
    arena.p1().with_fairies(3).tap(bomb);
    CHECK(arena.world.bombs.size() == 1);
    CHECK(arena.count(EventKind::fairy_passed) == 0);
}

TEST_CASE("a pass to a full chain does nothing") {
    Arena arena = pair_and_foe("1.2....5");
    arena.p2().with_fairies(arena.rules().chain_limit);
    arena.p1().with_fairies(3).tap(bomb);
    CHECK(arena.p1().fairies() == 3);
    CHECK(arena.world.bombs.empty());
}

TEST_CASE("the springs give as fast to each of four heroes as to each of two") {
    const auto born_for = [](std::initializer_list<Team> teams) {
        Arena arena = arena_for(teams, "1256#f");
        arena.rules().max_strays = Level::most_strays;
        arena.run(10_seconds);
        return arena.count(EventKind::fairy_born);
    };
    CHECK(born_for({Team::one, Team::two}) == 5);
    CHECK(born_for({Team::one, Team::two, Team::three, Team::four}) == 10);
}

TEST_CASE("dealt spawns go round a crowd, keep partners together, and leave a duel alone") {
    const auto starts_of = [](std::initializer_list<Team> teams) {
        Setup setup = Arena::plain_setup(teams);
        setup.level = std::make_shared<const Level>(level_from_text({"15.....62"}));
        std::set<std::pair<int, int>> starts;
        for (setup.seed = 1; setup.seed <= 100; ++setup.seed) {
            const Lineup<Spawn> spawns = with_spawns_dealt(setup).level->spawns;
            starts.emplace(spawns[Participant::one].spot.cell.x, spawns[Participant::two].spot.cell.x);
        }
        return starts;
    };
    using Starts = std::set<std::pair<int, int>>;
    CHECK(starts_of({Team::one, Team::two}) == Starts{{0, 8}});
    CHECK(starts_of({Team::one, Team::two, Team::three}).size() == 12);
    CHECK(starts_of({Team::one, Team::one, Team::two, Team::two}) == Starts{{0, 1}, {1, 0}, {7, 8}, {8, 7}});
}

TEST_CASE("a fight goes on until one team is left, and all of that team win") {
    Arena arena = arena_for({Team::one, Team::two, Team::one, Team::two}, "1..2..5..6");
    arena.p1().with_health(0);
    arena.p2().with_health(0);
    arena.run(1);
    CHECK(arena.world.phase == Phase::fight);
    arena.p4().with_health(0);
    arena.run(1);
    CHECK(arena.world.phase == Phase::scour);
    arena.run(arena.rules().scour_ticks);
    CHECK(arena.world.winners == Participants::of(Participant::one, Participant::three));
}

TEST_CASE("when the clock runs out, the team with the greatest share of its health wins, and a tie is a draw") {
    Arena arena = arena_for({Team::one, Team::two, Team::two, Team::three}, "1..2..5..6");
    const bool tied = GENERATE(false, true);
    const int full = arena.p1().health();
    arena.p1().with_health(full - (tied ? 1 : 2));
    arena.p2().with_health(full - 2);
    arena.p4().with_health(1);
    arena.world.phase_left = 1;
    arena.run(1);
    REQUIRE(arena.world.phase == Phase::over);
    CHECK(arena.world.winners == (tied ? Participants{} : Participants::of(Participant::two, Participant::three)));
}

TEST_CASE("at the clock, being the larger team counts for nothing") {
    Arena arena = arena_for({Team::one, Team::two, Team::two, Team::two}, "1..2..5..6");
    const int lost = GENERATE(1, 2, 3);
    const int full = arena.p1().health();
    arena.p1().with_health(full - lost);
    arena.p2().with_health(full - 6);
    arena.world.phase_left = 1;
    arena.run(1);
    CHECK(arena.world.winners.has(Participant::one) == (lost < 2));
    CHECK(arena.world.winners.has(Participant::two) == (lost > 2));
}
