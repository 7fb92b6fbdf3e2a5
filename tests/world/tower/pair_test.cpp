// Two climbers on one floor.
#include "support/catch.hpp"
#include "support/floor.hpp"

namespace two_swords {
namespace {

using namespace buttons;
using enum ObjectKind;

// Two rooms of eight by five, open to each other.
const TextRows two_rooms{"................", "................", "...1............", "................",
                         "................"};

FloorArena pair_in(std::vector<FloorObject> objects = {}, const TextRows& rows = two_rooms) {
    return FloorArena::for_two(floor_level(rows, std::move(objects), 8));
}

void fell(FloorArena& arena, Hands hands) {
    hands->body.health = 0;
    arena.run(1);
    REQUIRE(hands->fallen());
}

} // namespace

TEST_CASE("a floor takes two only if they are partners, and sets the second down beside the first") {
    CHECK(FloorArena{two_rooms, {}, 8}.world.heroes.size() == 1);
    FloorArena arena = pair_in();
    CHECK(length(arena.p1()->body.place.at - arena.p2()->body.place.at) == pixels(tile_size));
}

TEST_CASE("a partner is never set down on a hazard or beyond a door, even if that means sharing a cell") {
    FloorArena arena = pair_in({object_at(door, {4, 2})}, {"........", "...x....", "..*1....", "...#....", "........"});
    CHECK(arena.p2().position() == arena.p1().position());
}

TEST_CASE("a partner who is near comes along at once, and one who is far is waited for and then fetched") {
    const auto ticks_to_leave = [](int partners_walk) {
        FloorArena arena = pair_in();
        arena.p2().walk(partners_walk < 0 ? left : right, std::abs(partners_walk));
        arena.p1().walk(right, 64).hold(right);
        const Ticks taken = arena.run_until(EventKind::room_entered);
        arena.run_until([&] { return arena.world.tower.crossing.left == 0; });
        CHECK(in_play(arena.world, cell_of(arena.p2()->body.place.at)));
        return taken;
    };
    CHECK(ticks_to_leave(48) < 5);
    CHECK(ticks_to_leave(-32) >= shipped_rules()->pair_wait_ticks - 5);
}

TEST_CASE("a partner who is shut in cannot keep the other from leaving") {
    FloorArena arena =
        pair_in({object_at(door, {2, 1}, {{"needs", "one_way"}, {"facing", "left"}})},
                {"###.............", "#...............", "###1............", "................", "................"});
    arena.p2().walk(up, arena.p2().position().y - centre_of({3, 1}).rounded().y).hold(left);
    arena.run(1_seconds);
    REQUIRE(cell_of(arena.p2()->body.place.at) == Cell{1, 1});
    CHECK(arena.cross(right));
    CHECK(in_play(arena.world, cell_of(arena.p2()->body.place.at)));
}

TEST_CASE("either climber can lead the way, and both win at the exit") {
    FloorArena arena = pair_in({object_at(exit, {12, 2}), object_at(exit, {12, 3}), object_at(exit, {12, 1})});
    arena.p2().hold(right);
    REQUIRE(arena.run_until(EventKind::exit_reached) > 0);
    CHECK(arena.world.winners == Participants::of(Participant::one, Participant::two));
}

TEST_CASE("keys, gems, items, great hearts and ranks are for both, whoever finds them") {
    FloorArena arena = pair_in({object_at(key, {3, 2}), object_at(chest, {4, 2}, {{"item", "bow"}})});
    const int hearts = arena.p1()->body.max_health;
    arena.p1().walk(right, 16);
    arena.p2().give(Loot::gem_5).give(Loot::great_heart);
    CHECK(arena.world.tower.keys == 1);
    CHECK(arena.p2()->has(Item::bow));
    CHECK(purse(arena.world) == 5);
    CHECK(arena.p1()->body.max_health == hearts + health_per_heart);
}

TEST_CASE("both chains count toward a door that wants fairies") {
    FloorArena arena = pair_in({object_at(door, {6, 0}, {{"needs", "fairies"}, {"fairies", "5"}})});
    arena.p1().with_fairies(3);
    arena.run(1);
    CHECK_FALSE(arena.fixture({6, 0}).on);
    arena.p2().with_fairies(2);
    arena.run(1);
    CHECK(arena.fixture({6, 0}).on);
}

TEST_CASE("a door for two lets in a pair, and never one alone") {
    const std::vector<FloorObject> objects{object_at(door, {8, 2}, {{"needs", "pair"}})};
    const TextRows rows{"........#.......", "........#.......", "...1............", "........#.......",
                        "........#......."};
    CHECK_FALSE(FloorArena{rows, objects, 8}.cross(right));
    FloorArena arena = pair_in(objects, rows);
    CHECK(arena.cross(right));
    CHECK_FALSE(arena.world.tower.done[0]);
}

TEST_CASE("a door that shuts is open only while its plate is held") {
    FloorArena arena = pair_in({object_at(lever, {4, 2}, {{"press", "chain"}}),
                                object_at(door, {6, 0}, {{"needs", "switches"}, {"shuts", "true"}})});
    arena.p1().walk(right, 16);
    CHECK(arena.fixture({6, 0}).on);
    arena.p1().walk(right, 32);
    CHECK_FALSE(arena.fixture({6, 0}).on);
}

TEST_CASE("a fallen climber is raised by a partner who stays beside them, and keeps their chain") {
    FloorArena arena = pair_in();
    arena.p2().with_fairies(2);
    fell(arena, arena.p2());
    CHECK(arena.run_until(EventKind::raised) == arena.rules().raise_ticks - 1);
    CHECK(arena.p2().health() == arena.p2()->body.max_health * arena.rules().raise_health_percent / 100);
    CHECK(arena.p2().fairies() == 2);
    CHECK(arena.world.phase == Phase::fight);
}

TEST_CASE("one who is left lying is carried to the next room, and comes round with a heart") {
    FloorArena arena = pair_in();
    arena.p1().walk(right, 48);
    fell(arena, arena.p2());
    CHECK(arena.run_until(EventKind::raised, 3_seconds) == -1);
    REQUIRE(arena.cross(right));
    CHECK((!arena.p2()->fallen() && arena.p2().health() == health_per_heart));
}

TEST_CASE("a save point raises a fallen partner in full health") {
    FloorArena arena = pair_in({object_at(save_point, {6, 2})});
    arena.p1().walk(right, 32);
    fell(arena, arena.p2());
    arena.p1().walk(right, 16);
    CHECK((!arena.p2()->fallen() && arena.p2().health_lost() == 0));
}

TEST_CASE("the attempt is lost only when both are down") {
    FloorArena arena = pair_in();
    fell(arena, arena.p1());
    CHECK(arena.world.phase == Phase::fight);
    fell(arena, arena.p2());
    CHECK((arena.world.phase == Phase::over && arena.world.winners.empty()));
}

TEST_CASE("climbers never hurt each other, whatever the rules say of partners, and no prize comes between them") {
    FloorArena arena = pair_in();
    arena.rules().partners_hurt = 1;
    arena.rules().prize_ticks = 10;
    arena.world.bombs.add({.place = arena.p2()->body.place, .owner = Participant::one, .fuse = 1});
    arena.run(5_seconds);
    CHECK(arena.p2().health_lost() == 0);
    CHECK(arena.count(EventKind::prize_announced) == 0);
}

TEST_CASE("in the Tower a press of Bomb passes a fairy only to a partner who is being faced") {
    FloorArena arena = pair_in();
    const Direction toward_partner = main_direction(arena.p2()->body.place.at - arena.p1()->body.place.at).value();
    arena.p1().with_fairies(2).face(button_for(across(toward_partner))).tap(bomb);
    CHECK(arena.world.bombs.size() == 1);
    arena.p1().face(button_for(toward_partner)).tap(bomb);
    CHECK(arena.p2().fairies() == 1);
}

TEST_CASE("enemies have more health against two, unless a puzzle may count on it") {
    const std::vector<FloorObject> enemies{
        enemy_object(EnemyKind::guard, {7, 0}), enemy_object(EnemyKind::shade, {7, 4}),
        enemy_object(EnemyKind::beetle, {0, 0}), enemy_object(EnemyKind::guard, {0, 4}, {{"posted", "true"}})};
    FloorArena alone{two_rooms, enemies, 8};
    FloorArena pair = pair_in(enemies);
    for (int index = 0; index < 4; ++index)
        CHECK((pair.enemy(index).body.health > alone.enemy(index).body.health) == (index < 2));
}

TEST_CASE("every kind of enemy goes for the second climber when the first is down") {
    for (EnemyKind kind : every<EnemyKind>()) {
        CAPTURE(name_of(kind));
        FloorArena arena = pair_in({enemy_object(kind, {7, 2})});
        arena.rules().raise_reach = {};
        fell(arena, arena.p1());
        CHECK(arena.run_until([&] { return arena.p2().health_lost() > 0; }, 60_seconds) > 0);
    }
}

TEST_CASE("a teleporter within a room takes one of a pair, and one to another room takes both") {
    FloorArena arena =
        pair_in({object_at(teleporter, {4, 2}, {{"to", "near"}}), object_at(teleporter, {6, 0}, {}, "near"),
                 object_at(teleporter, {7, 0}, {{"to", "far"}}), object_at(teleporter, {12, 2}, {}, "far")});
    const Point waiting = arena.p2().position();
    arena.p1().hold(right);
    arena.run_until(EventKind::teleported);
    CHECK(arena.p2().position() == waiting);
    arena.run_until(EventKind::room_entered);
    CHECK(arena.p2().position().x > 8 * tile_size);
}

} // namespace two_swords
