#include "support/arena.hpp"
#include "support/catch.hpp"

using namespace two_swords;
using namespace two_swords::buttons;

namespace {

Hands lift_a_bomb(Arena& arena) {
    arena.p1().with_fairies(1).tap(bomb).tap(attack);
    arena.run(arena.rules().lift_ticks);
    return arena.p1();
}

Hands lift_the_rock(Arena& arena) {
    arena.p1().give(Item::gauntlet).tap(attack);
    arena.run(arena.rules().lift_ticks);
    return arena.p1();
}

// Where player 1's thrown bomb comes to rest.
Place throw_bomb(Arena& arena) {
    arena.p1().tap(attack);
    arena.run_until([&] { return arena.world.bombs[0].state == BombState::resting; }, 2_seconds);
    return arena.world.bombs[0].place;
}

} // namespace

TEST_CASE("attack against a resting bomb lifts it, and the fuse keeps burning") {
    Arena arena{"1.....2"};
    arena.world.bombs.add({.id = 1, .place = {centre_of({2, 0})}, .fuse = 1_seconds});
    arena.p1().walk(right, 64).tap(attack);
    CHECK(arena.p1().position().x == 28);
    CHECK(arena.p1()->load == Load::bomb);
    CHECK(arena.count(EventKind::swing) == 0);
    arena.run_until(EventKind::blast);
    CHECK(arena.world.tick == 1_seconds);
    CHECK(arena.last(EventKind::hit).severe);
    CHECK(arena.p1()->load == Load::none);
}

TEST_CASE("a bomb that both reach for on one tick stays where it is") {
    Arena arena{"1.2"};
    arena.world.bombs.add({.id = 1, .place = {centre_of({1, 0})}, .fuse = 4_seconds});
    arena.p1().walk(right, 4);
    arena.p2().walk(left, 4);
    arena.p1().hold(attack);
    arena.p2().tap(attack);
    CHECK(arena.count(EventKind::lift) == 0);
}

TEST_CASE("a throw's range grows with the hero's speed, and with the Stone Gauntlet") {
    const auto range = [](const std::function<void(Hands)>& prepare) {
        Arena arena{"21...................."};
        prepare(lift_a_bomb(arena));
        arena.run(8);
        const int from = arena.p1().position().x;
        return throw_bomb(arena).at.x.round() - from;
    };
    const int standing = range([](Hands) {});
    const int walking = range([](Hands hands) { hands.hold(right); });
    CHECK(standing > 40);
    CHECK(walking > standing);
    CHECK(range([](Hands hands) { hands.tap(magic).hold(right); }) > walking);
    CHECK(range([](Hands hands) { hands.give(Item::gauntlet); }) > standing);
}

TEST_CASE("thrown things fly over scenery and water, and are stopped by walls and plateaus") {
    const auto [row, clears] = GENERATE(table<std::string_view, bool>(
        {{"21ob...", true}, {"21~t...", true}, {"21\"T...", true}, {"21.#...", false}, {"21.^...", false}}));
    Arena arena{row};
    lift_a_bomb(arena);
    CAPTURE(row);
    CHECK((throw_bomb(arena).at.x > 64_px) == clears);
}

TEST_CASE("a thrown bomb is stopped by a tube's side, and flies over a resting bomb") {
    const bool tube = GENERATE(false, true);
    const std::string_view row = tube ? "...u..." : ".......";
    Arena arena{row, tube ? "21.u..." : "21.....", row};
    lift_a_bomb(arena);
    arena.world.bombs.add({.id = 99, .place = {centre_of({2, 1})}, .fuse = 4_seconds});
    CHECK((throw_bomb(arena).at.x < 48_px) == tube);
}

TEST_CASE("a bomb that comes down on a rock bounces off it") {
    const std::string_view row = GENERATE("21..o...", "21.o#...");
    Arena arena{row};
    lift_a_bomb(arena);
    CHECK(can_stand(arena.world, throw_bomb(arena), 10_px));
}

TEST_CASE("what lands in water sinks") {
    Arena arena{"21~~~~~"};
    lift_a_bomb(arena).tap(attack);
    arena.run(5_seconds);
    CHECK(arena.count(EventKind::splash) == 1);
    CHECK(arena.count(EventKind::blast) == 0);
}

TEST_CASE("a bomb thrown from a bridge flies over the edge and falls to the lower plane") {
    Arena arena{"3=^", "...", "...", "...", "...", "...", "2.."};
    lift_a_bomb(arena).walk(right, 16).face(down);
    const Place rest = throw_bomb(arena);
    CHECK(rest.plane == Plane::lower);
    CHECK(rest.at.y > 56_px);
}

TEST_CASE("a throw clears a gap between two plateaus") {
    Arena arena{"23.^^^^"};
    lift_a_bomb(arena);
    CHECK(throw_bomb(arena).plane == Plane::upper);
}

TEST_CASE("thrown things travel up and down stairs") {
    const auto [row, plane] =
        GENERATE(table<std::string_view, Plane>({{"21S^^^^", Plane::upper}, {"23S....", Plane::lower}}));
    Arena arena{row};
    lift_a_bomb(arena);
    const Place rest = throw_bomb(arena);
    CHECK(rest.plane == plane);
    CHECK(rest.at.x > 64_px);
}

TEST_CASE("a bomb thrown into the rival is a direct hit, at full strength") {
    Arena arena{"1..2."};
    lift_a_bomb(arena).tap(attack);
    arena.run(30);
    CHECK(arena.p2().health_lost() == 10);
}

TEST_CASE("only the Stone Gauntlet lifts a rock") {
    Arena arena{"21o"};
    arena.p1().is(HeroId::yellow).give(Item::bracer).tap(attack);
    arena.run(14);
    CHECK(arena.p1()->load == Load::none);
    CHECK(lift_the_rock(arena)->load == Load::rock);
    CHECK(arena.count(Scenery::rock) == 0);
}

TEST_CASE("a thrown rock takes 6, shield or no shield") {
    Arena arena{"1o.2."};
    arena.p2().hold(shield);
    lift_the_rock(arena).tap(attack);
    arena.run(30);
    CHECK(arena.p2().health_lost() == 6);
}

TEST_CASE("the hero whom a rock hits is knocked away from its loot, rather than healed by it") {
    Arena arena{"1o.2..."};
    arena.rules().loot[LootTable::rock] = {};
    arena.rules().loot[LootTable::rock][Loot::heart] = 1;
    lift_the_rock(arena).tap(attack);
    arena.run(1_seconds);
    CHECK(arena.p2().health_lost() == 6);
    CHECK(arena.world.drops.size() == 1);
}

TEST_CASE("a thrown rock shatters, drops its loot, and cuts a chain only where it lands") {
    const auto [row, left_over] = GENERATE(table<std::string_view, int>({{"....2..", 1}, {"..2....", 4}}));
    Arena arena{row, ".......", "1o.....", ".......", "......."};
    arena.rules().loot[LootTable::rock] = {};
    arena.rules().loot[LootTable::rock][Loot::heart] = 1;
    arena.p2().with_fairies(4).walk(down, 64);
    lift_the_rock(arena).tap(attack);
    arena.run_until(EventKind::rock_broken);
    CHECK(arena.p2().fairies() == left_over);
    CHECK(arena.world.drops.size() == 1);
}

TEST_CASE("a hero who is carrying cannot raise the shield") {
    Arena arena{"1.2"};
    lift_a_bomb(arena).hold(shield);
    CHECK(arena.run_until(EventKind::shield_raised, 1_seconds) == -1);
}

TEST_CASE("madness while carrying makes a bomb of the last fairy and leaves the load in hand") {
    Arena arena{"1o......2"};
    lift_the_rock(arena).with_fairies(2).give(Status::mad).walk(right, 64);
    arena.run_until(EventKind::bomb_placed);
    CHECK(arena.p1()->load == Load::rock);
    CHECK(arena.world.bombs[0].state == BombState::resting);
    arena.p1().tap(attack);
    CHECK(arena.world.rocks.size() == 1);
}
