// More of a thing than a round has room for, and piles of things in one cell.
#include "support/arena.hpp"
#include "support/catch.hpp"

namespace two_swords {
namespace {

// Each is run under the rules as first released too, which recordings depend on.
Tuning rules_of_version(int version) {
    Tuning tuning = luckless_rules();
    tuning.rules_version = version;
    return tuning;
}

template <typename Thing, int Capacity>
void fill_up(World& world, Pool<Thing, Capacity>& pool, Thing thing) {
    while (!pool.full()) {
        thing.id = ++world.last_id;
        pool.add(thing);
    }
}

} // namespace

TEST_CASE("with as many drops as can lie about, the oldest makes way for a new one") {
    const int version = GENERATE(1, latest_rules_version);
    Arena arena{level_from_text({"21b..."}), rules_of_version(version)};
    arena.rules().loot[LootTable::bush] = {};
    arena.rules().loot[LootTable::bush][Loot::gem_20] = 1;
    auto& drops = arena.world.drops;
    fill_up(arena.world, drops, {.place = {centre_of({5, 0})}, .left = 10_seconds});
    const int oldest = drops[0].id;
    arena.p1().hold(Button::attack);
    REQUIRE(arena.run_until(EventKind::bush_cut) >= 0);

    const bool made_way = version > 1;
    CHECK(drops.size() == 96);
    CHECK((drops.back().loot == Loot::gem_20) == made_way);
    CHECK(drops[0].id == oldest + (made_way ? 1 : 0));
    CHECK(arena.count(EventKind::drop) == (made_way ? 1 : 0));
}

TEST_CASE("an arrow flies however many are in the air") {
    const int version = GENERATE(1, latest_rules_version);
    Arena arena{level_from_text({"21..........", "............"}), rules_of_version(version)};
    fill_up(arena.world, arena.world.shots,
            {.place = {centre_of({3, 1})}, .direction = Direction::right, .owner = Participant::two, .range = 200_px});
    arena.p1().give(Item::bow).give(Loot::arrows).double_tap(Button::attack);
    REQUIRE(arena.count(EventKind::shoot) == 1);
    CHECK((arena.world.shots.back().owner == Owner{Participant::one}) == (version > 1));
}

TEST_CASE("a rock is thrown however many are in the air") {
    const int version = GENERATE(1, latest_rules_version);
    Arena arena{level_from_text({"21o.........", "............"}), rules_of_version(version)};
    arena.p1().give(Item::gauntlet).walk(Button::right, 4).tap(Button::attack);
    arena.run(1_seconds);
    REQUIRE(arena.p1()->load == Load::rock);
    auto& rocks = arena.world.rocks;
    fill_up(arena.world, rocks, {.place = {centre_of({3, 1})}, .flight = {.z = 40_px}});
    const int newest = rocks.back().id;
    arena.p1().tap(Button::attack);
    CHECK((rocks.back().id > newest) == (version > 1));
}

TEST_CASE("a heap of bombs going off by one hero does not spare the other from theirs") {
    const int version = GENERATE(1, latest_rules_version);
    Arena arena{level_from_text({"1..........2"}), rules_of_version(version)};
    for (int bomb = 0; bomb < 100; ++bomb)
        arena.world.bombs.add({.place = {centre_of({1, 0})}, .fuse = 1});
    arena.world.bombs.add({.place = {centre_of({10, 0})}, .fuse = 1});
    arena.run(1);
    CHECK(arena.p1().health_lost() > 0);
    CHECK(arena.p2().health_lost() == (version > 1 ? arena.p1().health_lost() : 0));
}

TEST_CASE("a pile of pickups is taken whole and once, and comes back whole") {
    constexpr int pile = 10'000;
    Level level = level_from_text({"21..."});
    level.loot.assign(pile, {{{2, 0}}, Loot::gem_1});
    Arena arena{level};
    arena.rules().placed_once = arena.rules().pouch_gems = 0;
    arena.rules().placed_return_ticks = 1_seconds;
    arena.p1().walk(Button::right, 48);
    CHECK(arena.p1()->gems == pile);
    const auto lying = [&] {
        int count = 0;
        for_each_pickup(arena.world, [&](const Pickup&) { ++count; });
        return count;
    };
    CHECK(lying() == 0);
    arena.run(1_seconds);
    CHECK(lying() == pile);
}

TEST_CASE("a flood of events of one kind hides none of another") {
    Level level = level_from_text({"2..1."});
    level.loot.assign(2000, {{{3, 0}}, Loot::gem_1});
    level.loot.push_back({{{3, 0}}, Loot::triad});
    Arena arena{level};
    arena.run(1);
    REQUIRE(arena.p1()->has(Status::triad));
    CHECK(arena.count(EventKind::status_gained) == 1);
}

} // namespace two_swords
