// Wards, and the attacks of the bosses who wear them.
#include "support/catch.hpp"
#include "support/floor.hpp"

#include <map>

namespace two_swords {
namespace {

using namespace buttons;

// The enemy stands still, to the east of the hero.
FloorArena facing(EnemyKind kind, std::string ward, int cells_off = 1,
                  const TextRows& rows = {"..........", "..........", "..1.......", "..........", ".........."},
                  std::vector<FloorObject> others = {}) {
    others.insert(others.begin(), enemy_object(kind, {2 + cells_off, 2},
                                               {{"ward", std::move(ward)}, {"posted", "true"}, {"facing", "left"}}));
    FloorArena arena{rows, std::move(others)};
    arena.rules().blade_ranks = shipped_rules()->blade_ranks;
    arena.p1().face(right);
    return arena;
}

void keep_still(FloorArena& arena) {
    arena.enemy().stance_length = never;
}

void fling_a_fairy(FloorArena& arena) {
    arena.p1().with_fairies(1).hold(shield).tap(bomb).release(shield);
}

// The harms that break a ward by striking its wearer, each done with ordinary buttons.
const std::map<std::string, std::function<void(FloorArena&)>> deeds{
    {"plain sword", [](FloorArena& arena) { arena.p1().walk(right, 32).tap(attack); }},
    {"blade", [](FloorArena& arena) { arena.p1().with_fairies(6).walk(right, 32).tap(attack); }},
    {"fling", fling_a_fairy},
    {"bomb",
     [](FloorArena& arena) {
         arena.world.bombs.add({.place = arena.enemy().body.place, .owner = Participant::one, .fuse = 1});
     }},
    {"its own bomb",
     [](FloorArena& arena) {
         arena.world.bombs.add({.place = arena.enemy().body.place, .owner = Owner::enemy(), .fuse = 1});
     }},
    {"arrow", [](FloorArena& arena) { arena.p1().give(Item::bow).double_tap(attack); }},
    {"dash", [](FloorArena& arena) { arena.p1().tap(magic).hold(right).hold(attack); }},
    {"rock", [](FloorArena& arena) {
         arena.p1()->load = Load::rock;
         arena.p1().tap(attack);
     }}};

} // namespace

TEST_CASE("a ward turns every blow but its own") {
    for (const std::string ward : {"blade", "fling", "bomb", "arrow", "dash", "rock", "flame", "chain", "returned"})
        for (const auto& [name, deed] : deeds) {
            CAPTURE(ward, name);
            FloorArena arena = facing(EnemyKind::mason, ward, 3);
            keep_still(arena);
            deed(arena);
            arena.run(1_seconds);
            CHECK((arena.count(EventKind::ward_broken) == 1) == (name == ward));
            CHECK((arena.enemy().body.health < arena.enemy().body.max_health) == (name == ward));
        }
}

TEST_CASE("an arrow that has passed a flame breaks the ward of flame") {
    FloorArena arena =
        facing(EnemyKind::mason, "flame", 4, {"..........", "..........", "..1T......", "..........", ".........."});
    keep_still(arena);
    arena.p1().give(Item::bow).double_tap(attack);
    CHECK(arena.run_until(EventKind::ward_broken) > 0);
}

TEST_CASE("an enemy's bomb that is thrown home breaks the ward that waits for it") {
    FloorArena arena = facing(EnemyKind::mason, "returned", 4);
    keep_still(arena);
    arena.world.bombs.add(
        {.id = 99, .place = {arena.p1()->body.place.at + Vec{12_px, {}}}, .owner = Owner::enemy(), .fuse = 100});
    arena.p1().tap(attack);
    arena.run(10);
    arena.p1().tap(attack);
    CHECK(arena.run_until(EventKind::ward_broken) > 0);
}

TEST_CASE("only a fresh shield breaks a fencer's ward") {
    const bool fresh = GENERATE(false, true);
    FloorArena arena = facing(EnemyKind::guard, "parry");
    arena.rules().fresh_shield_ticks = shipped_rules()->fresh_shield_ticks;
    if (!fresh) arena.p1().hold(shield);
    REQUIRE(arena.wait_for(EnemyStance::wind_up));
    arena.run(15);
    arena.p1().hold(shield);
    REQUIRE(arena.run_until(EventKind::block) > 0);
    CHECK(ward_of(arena.world, arena.enemy()).has_value() == !fresh);
}

TEST_CASE("a charge breaks the ward of the chain on a chain, and not on a wall") {
    const int fairies = GENERATE(0, 3);
    FloorArena arena = facing(EnemyKind::tusker, "chain", 6);
    arena.p1().with_fairies(fairies);
    REQUIRE(arena.wait_for(EnemyStance::wind_up));
    arena.p1().walk(up, 32);
    REQUIRE(arena.wait_for(EnemyStance::dazed));
    CHECK(ward_of(arena.world, arena.enemy()).has_value() == (fairies == 0));
}

TEST_CASE("lighting every torch breaks the ward of torches, which puts them out again as it comes back") {
    FloorArena arena =
        facing(EnemyKind::shade, "torches", 7, {"..t.......", "..T.......", "..1.......", "..........", ".........."});
    keep_still(arena);
    arena.p1().give(Item::bow).face(up).double_tap(attack);
    REQUIRE(arena.run_until(EventKind::ward_broken) > 0);
    CHECK(arena.run_until(EventKind::ward_raised) == arena.rules().ward_down_ticks);
    CHECK(arena.count(Scenery::torch) == 1);
    CHECK(arena.count(Scenery::lit_torch) == 1);
}

TEST_CASE("a boss's ward comes back, and any other enemy's stays broken") {
    const EnemyKind kind = GENERATE(EnemyKind::guard, EnemyKind::warden);
    FloorArena arena = facing(kind, "fling", 4);
    fling_a_fairy(arena);
    REQUIRE(arena.run_until(EventKind::ward_broken) > 0);
    arena.run(2 * arena.rules().ward_down_ticks);
    CHECK(ward_of(arena.world, arena.enemy()).has_value() == is_boss(kind));
}

TEST_CASE("a boss whose ward has come back stomps, and cannot be laid open again until it has attacked") {
    FloorArena arena = facing(EnemyKind::mason, "arrow", 5);
    arena.p1().give(Item::bow).double_tap(attack);
    REQUIRE(arena.run_until(EventKind::ward_raised) > 0);
    CHECK((arena.enemy().stance == EnemyStance::wind_up && arena.enemy().move == EnemyMove::stomp));
    arena.p1().double_tap(attack);
    CHECK(arena.run_until(EventKind::ward_flared, 1_seconds) > 0);
    CHECK(arena.count(EventKind::ward_broken) == 1);

    REQUIRE(arena.run_until([&] { return arena.enemy().flare == 0; }) > 0);
    CHECK(arena.count(EventKind::enemy_strike) == 2);
}

TEST_CASE("however hard it is hit, each of a boss's three wards must be broken") {
    FloorArena arena{
        {"..........", "..1.......", ".........."},
        {enemy_object(EnemyKind::warden, {6, 1}, {{"ward", "fling"}, {"ward_3", "bomb"}, {"posted", "true"}})}};
    arena.rules().fling_damage = 999;
    arena.p1().face(right);
    for (int phase = 1; phase <= 3; ++phase) {
        keep_still(arena);
        arena.enemy().flare = 0;
        fling_a_fairy(arena);
        arena.run(50);
        CHECK(arena.enemy().phase == std::min(phase, 2));
    }
    CHECK(ward_of(arena.world, arena.enemy()) == Ward::bomb);
}

TEST_CASE("a climber who fells a warded boss from the exit stays until they step onto it again") {
    FloorArena arena = facing(EnemyKind::warden, "fling", 5, {"..........", "..........", "..1.......", ".........."},
                              {object_at(ObjectKind::exit, {2, 2}, {{"needs", "cleared"}})});
    arena.enemy().body.health = 0;
    arena.run(60);
    REQUIRE(arena.world.phase != Phase::over);
    arena.p1().walk(right, 32).hold(left);
    CHECK(arena.run_until(EventKind::exit_reached) > 0);
}

TEST_CASE("a boss makes the move that its ward calls for, though it is none of its own") {
    FloorArena arena = facing(EnemyKind::tusker, "returned", 4);
    CHECK(arena.run_until([&] { return !arena.world.bombs.empty(); }) > 0);
}

TEST_CASE("under rules with no fling and no growing blade, those wards can still be got past") {
    FloorArena flung = facing(EnemyKind::guard, "fling");
    flung.rules().fling_speed = {};
    CHECK(ward_of(flung.world, flung.enemy()) == Ward::bomb);
    FloorArena bladed = facing(EnemyKind::guard, "blade");
    bladed.rules().blade_ranks = 0;
    CHECK_FALSE(ward_of(bladed.world, bladed.enemy()));
}

TEST_CASE("a stomp and a rockfall go through a shield, and miss whoever walks away when they are shown") {
    const EnemyMove move = GENERATE(EnemyMove::stomp, EnemyMove::rockfall);
    const bool walks_away = GENERATE(false, true);
    CAPTURE(name_of(move), walks_away);
    FloorArena arena = facing(EnemyKind::mason, "arrow");
    arena.enemy().move = move;
    arena.enemy().phase = boss_phases - 1; // At its quickest.
    REQUIRE(arena.wait_for(EnemyStance::wind_up));
    arena.run(15);
    walks_away ? arena.p1().walk(left, 32) : arena.p1().hold(shield);
    REQUIRE(arena.wait_for(EnemyStance::recover));
    CHECK((arena.p1().health_lost() == 0) == walks_away);
}

TEST_CASE("a stomp cuts a chain that lies within its reach") {
    FloorArena arena = facing(EnemyKind::tusker, "arrow");
    arena.enemy().move = EnemyMove::stomp;
    REQUIRE(arena.wait_for(EnemyStance::wind_up));
    arena.p1().with_fairies(3).walk(left, 32).walk(up, 16);
    REQUIRE(arena.wait_for(EnemyStance::recover));
    CHECK((arena.p1().fairies() < 3 && arena.p1().health_lost() == 0));
}

TEST_CASE("a warded boss's room does not fill with fairies, whether its springs give them or they are brought") {
    FloorArena arena =
        facing(EnemyKind::mason, "arrow", 6, {"f.........", "..........", "..1.......", "..........", ".........."});
    keep_still(arena);
    arena.p1().with_fairies(arena.rules().ward_fairies + 5);
    arena.run(5_seconds);
    CHECK(arena.world.strays.empty());
    arena.p1().with_fairies(0);
    for (int stray = 0; stray < 20; ++stray)
        arena.world.strays.add({.id = 100 + stray, .place = {centre_of({5, 4})}});
    arena.run(1_seconds);
    CHECK(arena.world.strays.size() == arena.rules().ward_fairies);
}

TEST_CASE("rockfalls leave rocks to throw, but never fill the room") {
    FloorArena arena =
        facing(EnemyKind::mason, "rock", 5,
               {"..........", "..........", "..1.......", "..........", "..........", "..........", ".........."});
    arena.p1().walk(down, 16).walk(right, 16).give(Status::triad);
    arena.p1()->statuses[0].left = never;
    arena.run(60_seconds);
    CHECK(arena.count(Scenery::rock) == arena.rules().rockfall_limit);
}

TEST_CASE("arrows come back sooner while an enemy wears a ward") {
    FloorArena arena = facing(EnemyKind::guard, "arrow", 7);
    arena.place(Loot::arrows, {2, 2});
    arena.run(2 + arena.rules().ward_supply_ticks);
    CHECK(arena.count(EventKind::pickup) == 2);
}

} // namespace two_swords
