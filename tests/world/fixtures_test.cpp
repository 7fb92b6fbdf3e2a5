#include "support/catch.hpp"
#include "support/floor.hpp"

using namespace two_swords;
using namespace buttons;

namespace {

const TextRows corridor{"1......."};

FloorObject door_needing(std::string need, Cell cell = {7, 0}) {
    return object_at(ObjectKind::door, cell, {{"needs", std::move(need)}});
}

FloorObject switch_for(std::string press, Cell cell, ObjectTexts more = {}) {
    more["press"] = std::move(press);
    return object_at(ObjectKind::lever, cell, std::move(more));
}

std::string last_words(const FloorArena& arena, EventKind kind = EventKind::talk) {
    const Event& event = arena.last(kind);
    return floor_of(arena.world).objects[event.subject].sayings[static_cast<Saying>(event.amount)].front().words;
}

} // namespace

TEST_CASE("a key opens one locked door") {
    FloorArena arena{corridor,
                     {object_at(ObjectKind::key, {1, 0}), door_needing("key", {3, 0}), door_needing("key", {5, 0})}};
    arena.p1().hold(right);
    arena.run(3_seconds);
    CHECK(arena.hero_cell() == Cell{4, 0});
    CHECK(arena.world.tower.keys == 0);
    CHECK(arena.count(EventKind::door_opened) == 1);
    CHECK(arena.count(EventKind::door_refused) == 1);
}

TEST_CASE("a one-way door lets the hero and chain through, and shuts behind them") {
    FloorArena arena{corridor, {object_at(ObjectKind::door, {2, 0}, {{"needs", "one_way"}, {"facing", "right"}})}};
    arena.p1().with_fairies(2).hold(right);
    arena.run(3_seconds);
    CHECK(arena.count(EventKind::door_shut) == 1);
    arena.p1().release(right).with_fairies(0).hold(left);
    arena.run(3_seconds);
    CHECK(arena.hero_cell() == Cell{3, 0});
}

TEST_CASE("a door that needs a cleared room shuts behind the hero, and opens for good when the last enemy falls") {
    FloorArena arena{{"1..........."},
                     {door_needing("cleared", {6, 0}), enemy_object(EnemyKind::slime, {11, 0}, {{"posted", "true"}})},
                     6};
    REQUIRE(arena.cross(right));
    CHECK(arena.fixture({6, 0}).solid);
    CHECK_FALSE(arena.cross(left));
    arena.enemy().body.health = 0;
    REQUIRE(arena.cross(left));
    REQUIRE(arena.cross(right));
    CHECK(arena.enemies() == 1);
    CHECK(arena.fixture({6, 0}).on);
}

TEST_CASE("a door that needs torches opens when all of the room's are lit") {
    FloorArena arena{{"1Tt.....", "..t....."}, {door_needing("torches")}};
    arena.p1().give(Item::bow).double_tap(attack);
    arena.run(1_seconds);
    CHECK_FALSE(arena.fixture({7, 0}).on);
    arena.world.shots.add(
        {.place = {centre_of({0, 1})}, .direction = Direction::right, .range = 99_px, .burning = true});
    arena.run(1_seconds);
    CHECK(arena.fixture({7, 0}).on);
}

TEST_CASE("a door can need a chain of some length") {
    FloorArena arena{corridor, {object_at(ObjectKind::door, {7, 0}, {{"needs", "fairies"}, {"fairies", "3"}})}};
    const int fairies = GENERATE(2, 3);
    arena.p1().with_fairies(fairies);
    arena.run(1);
    CHECK(arena.fixture({7, 0}).on == (fairies == 3));
}

TEST_CASE("a switch's flag opens a door in another room") {
    FloorArena arena{
        corridor,
        {switch_for("step", {1, 0}, {{"sets", "way"}}), object_at(ObjectKind::door, {6, 0}, {{"flag", "way"}})},
        4};
    CHECK(fixtures_in(arena.world, {1, 0})[0].solid);
    REQUIRE(arena.cross(right));
    CHECK(arena.fixture({6, 0}).on);
    CHECK(carried_from(arena.world, {}).flags == std::vector<std::string>{"way"});
}

TEST_CASE("chain switches must all be held down at once") {
    FloorArena arena{corridor, {switch_for("chain", {1, 0}), switch_for("chain", {4, 0}), door_needing("switches")}};
    const int fairies = GENERATE(1, 3);
    arena.p1().with_fairies(fairies).walk(right, 80);
    CHECK(arena.fixture({7, 0}).on == (fairies == 3));
}

TEST_CASE("a rock switch is too stiff for a hero") {
    FloorArena arena{{"1.o.....", "........"}, {switch_for("rock", {1, 0}), switch_for("rock", {3, 0})}};
    arena.p1().give(Item::bracer).hold(right);
    REQUIRE(arena.run_until(EventKind::switch_on) > 0);
    CHECK(arena.last(EventKind::switch_on).place.at == centre_of({3, 0}));
    CHECK(arena.run_until(EventKind::switch_off) > 0);
}

TEST_CASE("a struck switch answers to sword, arrow and blast, and a timed one goes off again") {
    const int x = GENERATE(1, 6, 4);
    FloorArena arena{corridor, {switch_for("strike", {x, 0}, {{"seconds", "2"}})}};
    if (x == 1) arena.p1().tap(attack);
    if (x == 6) arena.p1().give(Item::bow).double_tap(attack);
    if (x == 4) arena.world.bombs.add({.place = {centre_of({5, 0})}, .fuse = 1});
    arena.run(1_seconds);
    CHECK(arena.fixture({x, 0}).on);
    arena.run(2_seconds);
    CHECK_FALSE(arena.fixture({x, 0}).on);
}

TEST_CASE("a group's door waits only for that group's switches") {
    FloorArena arena{corridor,
                     {switch_for("step", {1, 0}, {{"group", "a"}}), switch_for("step", {5, 0}),
                      object_at(ObjectKind::door, {7, 0}, {{"needs", "switches"}, {"group", "a"}}),
                      door_needing("switches", {6, 0})}};
    arena.p1().walk(right, 32);
    CHECK(arena.fixture({7, 0}).on);
    CHECK_FALSE(arena.fixture({6, 0}).on);
}

TEST_CASE("a chest opens to attack without a swing, and gives once") {
    FloorArena arena{corridor, {object_at(ObjectKind::chest, {1, 0}, {{"item", "bow"}, {"text", "A bow!"}})}};
    arena.p1().tap(attack);
    CHECK(arena.count(EventKind::swing) == 0);
    CHECK(arena.p1()->has(Item::bow));
    CHECK(last_words(arena) == "A bow!");
    arena.p1().tap(attack).walk(right, 16);
    CHECK(arena.count(EventKind::reward_given) == 1);
    CHECK(arena.hero_cell() == Cell{0, 0});
}

TEST_CASE("a chest that appears on the hero is not solid until they have parted") {
    FloorArena arena{
        corridor,
        {object_at(ObjectKind::chest, {2, 0}, {{"item", "key"}, {"needs", "switches"}}), switch_for("step", {2, 0})}};
    CHECK_FALSE(arena.fixture({2, 0}).present);
    arena.p1().walk(right, 64).walk(left, 64);
    CHECK(arena.hero_cell() == Cell{3, 0});
    CHECK(arena.world.tower.keys == 1);
}

TEST_CASE("a teleporter sleeps until its flag is set, and does not send the hero straight back") {
    const Level level =
        floor_level(corridor,
                    {object_at(ObjectKind::teleporter, {1, 0}, {{"to", "far"}, {"flag", "woken"}}, "near"),
                     object_at(ObjectKind::teleporter, {6, 0}, {{"to", "near"}}, "far")},
                    4);
    const bool woken = GENERATE(false, true);
    FloorArena arena{level, {.flags = {woken ? "woken" : "another"}}};
    arena.p1().hold(right);
    arena.run(10);
    arena.p1().release(right);
    arena.run(3_seconds);
    CHECK(arena.hero_cell() == Cell{woken ? 6 : 1, 0});
    CHECK(arena.count(EventKind::teleported) == (woken ? 1 : 0));
}

TEST_CASE("a teleporter or exit that was woken but never used has not set its flag in the next attempt") {
    const ObjectKind kind = GENERATE(ObjectKind::teleporter, ObjectKind::exit);
    const Level level = floor_level(
        corridor, {switch_for("step", {1, 0}), object_at(kind, {5, 0}, {{"needs", "switches"}, {"sets", "used"}})});
    FloorArena arena{level};
    arena.p1().walk(right, 16);

    FloorArena again{level, carried_from(arena.world, {})};
    CHECK(again.fixture({5, 0}).on);
    CHECK_FALSE(carried_from(again.world, {}).has_flag("used"));
    again.p1().walk(right, 80);
    CHECK(carried_from(again.world, {}).has_flag("used"));
}

TEST_CASE("an npc asks, gives thanks and a reward once, and then makes conversation") {
    FloorArena arena{corridor,
                     {object_at(ObjectKind::npc, {1, 0},
                                {{"text", "[Keeper] Bring two. | Please."},
                                 {"thanks", "At last."},
                                 {"after", "Climb on."},
                                 {"needs", "fairies"},
                                 {"fairies", "2"},
                                 {"item", "great_heart"},
                                 {"asks", "asked"},
                                 {"sets", "helped"}})}};
    arena.p1().tap(attack);
    CHECK(last_words(arena) == "Bring two.");
    CHECK(floor_of(arena.world).objects[0].sayings[Saying::text].front().speaker == "Keeper");
    CHECK(carried_from(arena.world, {}).flags == std::vector<std::string>{"asked"});
    const int health = arena.p1().health();
    arena.p1().with_fairies(2).tap(attack);
    CHECK(last_words(arena) == "At last.");
    arena.p1().tap(attack);
    CHECK(last_words(arena) == "Climb on.");
    CHECK(arena.p1().health() == health + health_per_heart);
    CHECK(carried_from(arena.world, {}).flags.size() == 2);
}

TEST_CASE("an npc who leaves is out of the way") {
    FloorArena arena{corridor, {object_at(ObjectKind::npc, {1, 0}, {{"text", "Free!"}, {"leaves", "true"}})}};
    CHECK(arena.p1().walk(right, 32).position().x == 8);
    CHECK(arena.p1().tap(attack).walk(right, 32).position().x == 40);
}

TEST_CASE("a scene plays once, after the hero has arrived in its room") {
    FloorArena arena{corridor, {object_at(ObjectKind::scene, {7, 0}, {{"text", "Dusk."}})}, 4};
    arena.run(10);
    CHECK(arena.count(EventKind::scene) == 0);
    REQUIRE((arena.cross(right) && arena.cross(left) && arena.cross(right)));
    CHECK(arena.count(EventKind::scene) == 1);
    CHECK(last_words(arena, EventKind::scene) == "Dusk.");
}

TEST_CASE("a save point restores the hero, and is where they next start") {
    const Level level = floor_level(corridor, {object_at(ObjectKind::save_point, {6, 0})}, 4);
    FloorArena arena{level};
    arena.p1().with_health(1);
    REQUIRE(arena.cross(right));
    arena.p1().walk(right, 32);
    CHECK(arena.count(EventKind::saved) == 1);
    CHECK(arena.p1().health_lost() == 0);
    const FloorArena again{level, carried_from(arena.world, {})};
    CHECK(again.hero_cell() == Cell{6, 0});
    CHECK(again.world.tower.room == Cell{1, 0});
}

TEST_CASE("the exit wins the floor once it is awake, and pays for the time left") {
    FloorArena arena{corridor,
                     {object_at(ObjectKind::exit, {1, 0}, {{"needs", "switches"}}), switch_for("step", {3, 0})}};
    arena.p1().walk(right, 48);
    CHECK(arena.world.phase == Phase::fight);
    arena.p1().hold(left);
    REQUIRE(arena.run_until(EventKind::round_over) > 0);
    CHECK(arena.world.winner() == Participant::one);
    CHECK(arena.world.tower.score ==
          arena.rules().exit_score + arena.world.phase_left / 60 * arena.rules().second_score);
}
