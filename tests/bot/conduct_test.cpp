#include "duel.hpp"
#include "support/catch.hpp"

namespace two_swords {

using namespace buttons;

TEST_CASE("a bot gets round a raised shield") {
    Duel duel{relentless(), open_field()};
    duel.p1()->magic = 0;
    duel.p2().hold(shield);
    REQUIRE(duel.play_until([&] { return duel.p2().health_lost() > 0; }));
    CHECK(duel.count(EventKind::shield_break) == 0);
}

TEST_CASE("a bot beats someone who only swings") {
    Duel duel{plain_hunter(), open_field()};
    CHECK(duel.play_until([&] {
        duel.commands[Participant::two].set(attack, duel.world.tick % 2 == 0);
        return duel.p2()->fallen();
    }));
}

TEST_CASE("a bot cut by a vanished rival swings toward the blow") {
    Duel duel{plain_hunter(), {"#21#"}};
    duel.p2().give(Status::vanished).face(right).hold(attack);
    REQUIRE(duel.play_until(EventKind::hit));
    REQUIRE(duel.play_until([&] { return duel.p1()->action == Action::swing; }, 1_seconds));
    CHECK(duel.p1()->body.facing == Direction::left);
}

TEST_CASE("a bot cuts a chain that lies in its way") {
    Duel duel{plain_hunter(),
              {"######2###", //
               "1.........", //
               "######.###", //
               "######.###", //
               "######.###", //
               "######.###"}};
    duel.p2().with_fairies(5).walk(down, 80);
    CHECK(duel.play_until(EventKind::chain_cut));
}

TEST_CASE("a bot shields an arrow that it has time to see") {
    Duel duel{plain_hunter(), {"1............2"}};
    duel.p2().give(Item::bow).double_tap(attack);
    CHECK(duel.play_until(EventKind::block, 1_seconds));
    CHECK(duel.p1().health_lost() == 0);
}

TEST_CASE("a bot gets clear of a bomb") {
    // The rival is out of reach, so it would otherwise wait at the water's edge.
    Duel duel{plain_hunter(), {"........1~2"}};
    duel.world.bombs.add({.id = 1, .place = {centre_of({9, 0})}, .owner = Participant::two, .fuse = 80});
    REQUIRE(duel.play_until(EventKind::blast));
    CHECK(duel.p1().health_lost() == 0);
}

TEST_CASE("a bot gets clear of the bomb beside it, however many lie further off") {
    Duel duel{plain_hunter(), {"........1~2...."}};
    for (int id = 1; id <= 40; ++id)
        duel.world.bombs.add({.id = id, .place = {centre_of({14, 0})}, .owner = Participant::two, .fuse = 999});
    duel.world.bombs.add({.id = 41, .place = {centre_of({9, 0})}, .owner = Participant::two, .fuse = 80});
    REQUIRE(duel.play_until(EventKind::blast));
    CHECK(duel.p1().health_lost() == 0);
}

TEST_CASE("a bot keeps out of burning grass") {
    Duel duel{plain_hunter(),
              {R"(1....."""""".....2)", //
               R"(......""""""......)"}};
    for (int y = 0; y < 2; ++y)
        duel.world.scenery.put({{{6, y}}, Scenery::tall_grass, Condition::burning, 0, {}, {}, 0, 18});
    CHECK(duel.wins());
    CHECK(duel.p1().health_lost() == 0);
}

TEST_CASE("a bot with a bow shoots from afar, and through a flame if there is one") {
    Level level = open_field();
    const bool flame = GENERATE(false, true);
    if (flame) level.edit({15, 7}).scenery[Plane::lower] = Scenery::lit_torch;
    Duel duel{relentless(), level};
    duel.p1().give(Item::bow);
    CHECK(duel.harms_rival_by(flame ? Harm::burning_arrow : Harm::arrow));
}

TEST_CASE("a bot that cannot fling makes a bomb, lifts it and throws it at the rival") {
    Duel duel{relentless(), open_field(40)};
    duel.rules().fling_speed = {};
    duel.p1().with_fairies(2).hero().magic = 0;
    CHECK(duel.harms_rival_by(Harm::blast));
    CHECK(duel.count(EventKind::toss) > 0);
}

TEST_CASE("a bot with the badge sets off its bomb when the rival comes to it") {
    Duel duel{relentless(), open_field(40)};
    duel.p1().give(Item::badge).with_fairies(1).hold(bomb).walk(right, 96);
    const Place trap = duel.world.bombs[0].place;
    duel.p2()->body.place = trap;
    duel.p2()->trail.push(trap);
    REQUIRE(duel.play_until(EventKind::blast));
    CHECK(duel.world.tick < duel.rules().fuse_ticks / 2);
    CHECK(duel.p2().health_lost() > 0);
    CHECK(duel.p1().health_lost() == 0);
}

TEST_CASE("a bot with the gauntlet throws rocks at the rival") {
    Level level = open_field();
    level.edit({5, 7}).scenery[Plane::lower] = Scenery::rock;
    Duel duel{relentless(), level};
    duel.p1().give(Item::gauntlet);
    CHECK(duel.harms_rival_by(Harm::rock));
}

TEST_CASE("a bot spends magic on a dash") {
    Duel duel{relentless(), open_field()};
    CHECK(duel.harms_rival_by(Harm::dash));
}

TEST_CASE("a bot drives out a spirit") {
    Duel duel{peaceable(), open_field()};
    duel.p1().give(Status::poisoned);
    CHECK(duel.play_until(EventKind::exorcism, 2_seconds));
}

TEST_CASE("a hurt bot fetches a heart, stepping round a spirit") {
    Duel duel{peaceable(), open_field()};
    duel.place(Loot::cursed, {5, 7});
    duel.place(Loot::heart, {7, 7});
    duel.p1().with_health(4);
    CHECK(duel.play_until([&] { return duel.p1().health() > 4; }, 4_seconds));
    CHECK(duel.count(EventKind::status_gained) == 0);
}

TEST_CASE("a bot scours a fallen rival's chain") {
    Duel duel{plain_hunter(), open_field()};
    duel.p2().with_fairies(4).with_health(1).walk(left, 80);
    REQUIRE(duel.play_until(EventKind::round_over));
    CHECK(duel.p1().fairies() == 4 - duel.p2()->fled);
}

TEST_CASE("a bot keeps away from a rival with a Triad") {
    Duel duel{plain_hunter(), open_field()};
    duel.p2().give(Status::triad);
    CHECK_FALSE(duel.play_until(EventKind::swing, duel.rules().status_ticks[Status::triad] - 2_seconds));
    CHECK(duel.wins());
}

} // namespace two_swords
