#include "support/catch.hpp"
#include "support/floor.hpp"

#include <bit>

using namespace two_swords;
using namespace buttons;

namespace {

const TextRows duelling_lane{"1........."};

// One enemy that stands its ground, facing the hero from that far along the lane.
FloorArena facing_a(EnemyKind kind, int x, const TextRows& rows = duelling_lane) {
    return {rows, {enemy_object(kind, {x, 0}, {{"facing", "left"}, {"posted", "true"}, {"sets", "beaten"}})}};
}

int health_lost_by(const Enemy& enemy) {
    return enemy.body.max_health - enemy.body.health;
}

void swing_and_wait(FloorArena& arena) {
    arena.p1().tap(attack);
    arena.run(14);
}

} // namespace

TEST_CASE("every enemy finds a hero who stands still, and hurts them only after a wind-up") {
    const auto kind = GENERATE(from_range(every<EnemyKind>()));
    CAPTURE(name_of(kind));
    FloorArena arena{{"........", "..1.....", "........", "........", "........"}, {enemy_object(kind, {7, 4})}};
    REQUIRE(arena.run_until(EventKind::enemy_wind_up, 30_seconds) > 0);
    CHECK(arena.count(EventKind::hit) == 0);
    CHECK(arena.run_until(EventKind::enemy_strike) >= 20);
    CHECK(arena.run_until([&] { return arena.p1().health_lost() > 0; }, 30_seconds) >= 0);
}

TEST_CASE("an enemy takes the duel's damage and knockback, and half as much again from behind") {
    FloorArena arena = facing_a(EnemyKind::archer, 1);
    const bool from_behind = GENERATE(false, true);
    if (from_behind) arena.enemy().body.facing = Direction::right;
    swing_and_wait(arena);
    CHECK(health_lost_by(arena.enemy()) == (from_behind ? 6 : 4));
    CHECK(arena.enemy().body.place.at.x == centre_of({1, 0}).x + arena.rules().knockback);
}

TEST_CASE("a shield stops a slime's hop") {
    FloorArena arena = facing_a(EnemyKind::slime, 2);
    arena.p1().hold(shield);
    REQUIRE(arena.run_until(EventKind::block) > 0);
    CHECK(arena.p1().health_lost() == 0);
}

TEST_CASE("a guard's shield stops a swing, until its own slash is blocked") {
    FloorArena arena = facing_a(EnemyKind::guard, 1);
    swing_and_wait(arena);
    CHECK(arena.count(EventKind::enemy_block) == 1);
    CHECK(health_lost_by(arena.enemy()) == 0);
    arena.p1().hold(shield);
    REQUIRE(arena.wait_for(EnemyStance::dazed));
    arena.p1().release(shield);
    swing_and_wait(arena);
    CHECK(health_lost_by(arena.enemy()) == 4);
    CHECK(arena.p1().health_lost() == 0);
}

TEST_CASE("a guard's blade and the hero's clash") {
    FloorArena arena = facing_a(EnemyKind::guard, 1);
    arena.enemy().body.place.at.x += 10_px;
    REQUIRE(arena.wait_for(EnemyStance::wind_up));
    arena.run(arena.enemy().stance_length - 1);
    swing_and_wait(arena);
    CHECK(arena.count(EventKind::clash) == 1);
    CHECK(arena.p1().health_lost() + health_lost_by(arena.enemy()) == 0);
}

TEST_CASE("an archer's arrow takes fire from a torch, and the Bright Shield sends it back") {
    FloorArena arena = facing_a(EnemyKind::archer, 6, {"1..T......"});
    arena.p1().give(Item::bright_shield).hold(shield);
    REQUIRE(arena.run_until(EventKind::enemy_hit) > 0);
    CHECK(arena.last(EventKind::enemy_hit).harm == Harm::burning_arrow);
    CHECK(arena.p1().health_lost() == 0);
}

TEST_CASE("a boar's charge goes through a shield") {
    FloorArena arena = facing_a(EnemyKind::boar, 6);
    arena.p1().hold(shield);
    REQUIRE(arena.run_until(EventKind::hit) > 0);
    CHECK(arena.last(EventKind::hit).harm == Harm::dash);
}

TEST_CASE("a boar that is sidestepped is dazed by the chain, or runs into a pit") {
    const bool pit = GENERATE(false, true);
    FloorArena arena = facing_a(EnemyKind::boar, 8, {pit ? "x.1......." : "..1.......", "..........", ".........."});
    REQUIRE(arena.wait_for(EnemyStance::wind_up));
    arena.p1().with_fairies(pit ? 0 : 2).walk(down, 32);
    REQUIRE(arena.run_until(pit ? EventKind::enemy_fall : EventKind::enemy_dazed) > 0);
    if (!pit) CHECK(cell_of(arena.enemy().body.place.at).x >= 2);
    CHECK(arena.p1().health_lost() == 0);
}

TEST_CASE("a snipper goes for the chain rather than the hero") {
    FloorArena arena{{"1.........", "..........", "..........", ".........."},
                     {enemy_object(EnemyKind::snipper, {0, 3})}};
    arena.p1().with_fairies(4).walk(right, 80);
    REQUIRE(arena.run_until(EventKind::chain_cut) > 0);
    CHECK(arena.p1().health_lost() == 0);
}

TEST_CASE("a sword only pushes a beetle, but a blast or a pit finishes it") {
    const bool pit = GENERATE(false, true);
    FloorArena arena = facing_a(EnemyKind::beetle, 1, {pit ? "1.x......." : "1........."});
    swing_and_wait(arena);
    if (!pit) {
        CHECK(health_lost_by(arena.enemy()) == 0);
        arena.world.bombs.add({.place = arena.enemy().body.place, .fuse = 1});
        arena.run(1);
    }
    CHECK(arena.enemies() == 0);
}

TEST_CASE("a bomber's bomb lands by the hero, who can throw it back") {
    FloorArena arena = facing_a(EnemyKind::bomber, 3);
    REQUIRE(arena.run_until(EventKind::land) > 0);
    arena.p1().tap(attack);
    REQUIRE(arena.p1()->load == Load::bomb);
    arena.run(20);
    arena.p1().hold(right).tap(attack).release(right);
    CHECK(arena.run_until(EventKind::enemy_fall, 1_seconds) > 0);
}

TEST_CASE("a thrown rock hurts an enemy through its shield") {
    FloorArena arena = facing_a(EnemyKind::guard, 3, {"1o........"});
    arena.p1().give(Item::gauntlet).tap(attack);
    arena.run(20);
    arena.p1().tap(attack);
    arena.run(1_seconds);
    CHECK(health_lost_by(arena.enemy()) == arena.rules().rock_damage);
}

TEST_CASE("a wisp floats over water and passes on its spirit, unless a shield meets it") {
    FloorArena arena{{"1~~~~....."}, {enemy_object(EnemyKind::wisp, {5, 0}, {{"spirit", "cursed"}})}};
    const bool shielded = GENERATE(false, true);
    if (shielded) arena.p1().hold(shield);
    REQUIRE(arena.run_until(shielded ? EventKind::block : EventKind::hit, 30_seconds) > 0);
    CHECK(arena.p1()->has(Status::cursed) != shielded);
}

TEST_CASE("enemies lose sight of a vanished hero") {
    FloorArena arena = facing_a(EnemyKind::archer, 6);
    arena.p1().give(Status::vanished);
    CHECK(arena.run_until(EventKind::enemy_wind_up, 20_seconds) >= arena.rules().status_ticks[Status::vanished]);
}

TEST_CASE("a boss adds to its moves with each phase") {
    const auto kind = GENERATE(EnemyKind::warden, EnemyKind::shade);
    FloorArena arena{{"..........", "..........", "....1.....", "..........", ".........."},
                     {enemy_object(kind, {9, 4})}};
    std::vector<int> repertoires;
    EnumSet<EnemyMove> seen;
    for (int phase = 0; phase < 3; ++phase) {
        REQUIRE(arena.enemy().phase == phase);
        for (Ticks tick = 0; tick < 25_seconds; ++tick) {
            arena.p1()->body.safety = 2;
            arena.enemy().body.safety = 2;
            arena.run(1);
            if (arena.enemy().stance == EnemyStance::wind_up) seen.set(arena.enemy().move);
        }
        repertoires.push_back(std::popcount(seen.bits));
        Body& body = arena.enemy().body;
        body.health = body.max_health * (2 - phase) / 3 + 1;
        body.safety = 0;
        arena.world.bombs.add({.place = body.place, .fuse = 1});
        arena.run(1);
    }
    CHECK((repertoires[0] < repertoires[1] && repertoires[1] < repertoires[2]));
    CHECK(arena.count(EventKind::boss_phase) == 2);
    CHECK(arena.enemies() == 0); // Whatever it summoned has gone with it.
}

TEST_CASE("a beaten enemy gives score and experience, and ranks give hearts and magic") {
    const Tuning tuning = luckless_rules();
    const Level level = floor_level(duelling_lane, {enemy_object(EnemyKind::slime, {5, 0}, {{"sets", "beaten"}})});
    FloorArena arena{level, {.experience = experience_for(tuning, 2) - 1}};
    CHECK(arena.p1().health() == (tuning.start_hearts + 1) * health_per_heart);
    CHECK(arena.p1()->magic == tuning.magic_charges);
    arena.enemy().body.health = 0;
    arena.run(1);
    CHECK(arena.last(EventKind::rank_gained).amount == 2);
    CHECK(arena.p1().health() == (tuning.start_hearts + 2) * health_per_heart);
    CHECK(arena.p1()->magic == tuning.magic_charges + 1);
    CHECK(arena.world.tower.score == tuning.enemies[EnemyKind::slime].score);
    CHECK(arena.count(EventKind::flag_set) == 1);
}
