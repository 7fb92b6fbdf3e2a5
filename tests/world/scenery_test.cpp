#include "support/arena.hpp"
#include "support/catch.hpp"

using namespace two_swords;
using namespace two_swords::buttons;

namespace {

bool rock_at(const Arena& arena, Cell cell) {
    return scenery_at(arena.world, {cell}) == Scenery::rock;
}

} // namespace

TEST_CASE("cut bushes and grass regrow after 30 s") {
    const auto [row, plant] =
        GENERATE(table<std::string_view, Scenery>({{"21b", Scenery::bush}, {"21\"", Scenery::tall_grass}}));
    Arena arena{row};
    arena.p1().hold(attack);
    arena.run_until([&, kind = plant] { return arena.count(kind) == 0; });
    CHECK(arena.run_until(EventKind::regrown, 60_seconds) == 30_seconds);
    CHECK(arena.count(plant) == 1);
}

TEST_CASE("nothing regrows on top of a hero or a chain") {
    Arena arena{"21b......"};
    arena.p1().with_fairies(1).tap(attack);
    arena.run(14);
    arena.p1().walk(right, GENERATE(16, 32));
    CHECK(arena.run_until(EventKind::regrown, 60_seconds) == -1);
    arena.p1().walk(right, 48);
    arena.run(1_seconds);
    CHECK(arena.count(Scenery::bush) == 1);
}

TEST_CASE("a new fairy never appears inside what has grown over the hero's old path") {
    Arena arena{"21b......"};
    arena.p1().tap(attack);
    arena.run(14);
    arena.p1().walk(right, 64);
    arena.run(31_seconds);
    for (const Fairy& fairy : arena.p1().with_fairies(5)->chain)
        CHECK(can_stand(arena.world, fairy.place, 8_px));
}

TEST_CASE("Yellow, the Iron Bracer and the Gauntlet move a rock one tile by leaning on it for 15 ticks") {
    Arena arena{"21o.."};
    SECTION("Yellow") {
        arena.p1().is(HeroId::yellow);
    }
    SECTION("Bracer") {
        arena.p1().give(Item::bracer);
    }
    SECTION("Gauntlet") {
        arena.p1().give(Item::gauntlet);
    }
    arena.p1().hold(right);
    CHECK(arena.run_until(EventKind::rock_pushed) == 15);
    CHECK(rock_at(arena, {3, 0}));
    CHECK(arena.count(Scenery::rock) == 1);
}

TEST_CASE("nobody else moves a rock") {
    Arena arena{"21o.."};
    arena.p1().hold(right);
    CHECK(arena.run_until(EventKind::rock_pushed) == -1);
}

TEST_CASE("a rock is not pushed into anything solid, onto anyone, onto stairs or over an edge") {
    const std::string_view row = GENERATE("21o#", "21ob", "21oo", "21o~", "21oS", ".1o2", "23O.");
    Arena arena{row};
    arena.p1().give(Item::bracer).hold(right);
    CAPTURE(row);
    CHECK(arena.run_until(EventKind::rock_pushed) == -1);
}

TEST_CASE("a rock pushed into a tube plugs it") {
    Arena arena{"1ouuu2"};
    arena.p1().give(Item::bracer).hold(right);
    arena.run_until(EventKind::rock_pushed);
    arena.p1().release(right);
    CHECK(rock_at(arena, {2, 0}));
    CHECK(arena.p2().walk(left, 80).position().x == 56);
}

TEST_CASE("a pushed rock flattens grass, which grows back once the rock has gone") {
    Arena arena{"21o\"...."};
    arena.p1().give(Item::bracer).hold(right);
    arena.run_until(EventKind::rock_pushed);
    CHECK(arena.count(Scenery::tall_grass) == 0);
    arena.run(40_seconds);
    CHECK(arena.count(Scenery::tall_grass) == 1);
}

TEST_CASE("eight sword hits break a rock, with no loot") {
    Arena arena{level_from_text({"21o"}), *shipped_rules()};
    arena.rules().loot[LootTable::rock][Loot::nothing] = 0;
    int swings = 0;
    for (; arena.count(Scenery::rock) == 1 && swings < 20; ++swings) {
        arena.p1().tap(attack);
        arena.run(14);
    }
    CHECK(swings == 8);
    CHECK(arena.world.drops.empty());
}
