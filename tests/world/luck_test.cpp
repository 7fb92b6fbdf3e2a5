#include "support/arena.hpp"
#include "support/catch.hpp"

#include <cmath>

using namespace two_swords;
using namespace two_swords::buttons;

namespace {

double chance_of(const LootWeights& weights, const std::function<bool(Loot)>& wanted) {
    double part = 0;
    double total = 0;
    for (Loot loot : every<Loot>()) {
        total += weights[loot];
        part += wanted(loot) ? weights[loot] : 0;
    }
    return part / total;
}

double chance_for(const Hero& hero, LootTable table, Loot outcome, bool regrown = false) {
    return chance_of(loot_weights(*shipped_rules(), table, &hero, regrown), [&](Loot loot) { return loot == outcome; });
}

Hero hero_called(HeroId id) {
    return Arena{"12"}.p1().is(id).hero();
}

// Bushes give only this.
void bushes_give(Arena& arena, Loot loot) {
    arena.rules().loot[LootTable::bush] = {};
    arena.rules().loot[LootTable::bush][loot] = 1;
}

} // namespace

TEST_CASE("over 100,000 drops each outcome comes up as often as its weight over the total") {
    const auto [id, bow] =
        GENERATE(table<StockHero, int>({{StockHero::red, 0}, {StockHero::red, 1}, {StockHero::orange, 1}}));
    const LootTable table = GENERATE(LootTable::bush, LootTable::rock, LootTable::mystery);
    Hero hero = hero_called(id);
    hero.items[Item::bow] = bow;

    // Worked out from the rules file's numbers, apart from the code under test.
    LootWeights expected = shipped_rules()->loot[table];
    for (Loot loot : every<Loot>())
        expected[loot] *= loot == Loot::nothing || is_spirit(loot) ? shipped_rules()->heroes[id].bad_luck_percent : 100;
    expected[Loot::arrows] *= bow;

    constexpr int drops = 100'000;
    const LootWeights weights = loot_weights(*shipped_rules(), table, &hero);
    Random random{7};
    EnumArray<Loot, int> seen;
    for (int drop = 0; drop < drops; ++drop)
        ++seen[roll_loot(weights, random)];
    for (Loot outcome : every<Loot>()) {
        const double chance = chance_of(expected, [&](Loot loot) { return loot == outcome; });
        CAPTURE(name_of(table), name_of(outcome));
        CHECK(std::abs(seen[outcome] - drops * chance) <= 4 * std::sqrt(drops * chance * (1 - chance)));
    }
}

TEST_CASE("a hurt hero finds more hearts") {
    Hero hero = hero_called(HeroId::red);
    const double healthy = chance_for(hero, LootTable::bush, Loot::heart);
    --hero.body.health;
    CHECK(chance_for(hero, LootTable::bush, Loot::heart) > healthy);
}

TEST_CASE("Orange has fewer empty drops and fewer spirits") {
    for (Loot bad : {Loot::nothing, Loot::cursed})
        CHECK(chance_for(hero_called(HeroId::orange), LootTable::bush, bad) <
              chance_for(hero_called(HeroId::red), LootTable::bush, bad));
}

TEST_CASE("rocks pay better than bushes") {
    const Hero hero = hero_called(HeroId::red);
    CHECK(chance_for(hero, LootTable::rock, Loot::nothing) < chance_for(hero, LootTable::bush, Loot::nothing));
    CHECK(chance_for(hero, LootTable::rock, Loot::gem_20) > chance_for(hero, LootTable::bush, Loot::gem_20));
}

TEST_CASE("a regrown bush pays less") {
    Setup setup = Arena::plain_setup();
    setup.roster[Participant::one].loadout.hero = HeroId::red;
    std::array<int, 2> drops{};
    for (setup.seed = 0; setup.seed < 300; ++setup.seed) {
        Arena arena{level_from_text({"21b"}), *shipped_rules(), setup};
        arena.rules().regrow_ticks = 10;
        for (int& count : drops) {
            count -= arena.count(EventKind::drop);
            arena.p1().tap(attack);
            arena.run(20);
            count += arena.count(EventKind::drop);
        }
    }
    CHECK(drops[1] > 0);
    CHECK(drops[1] < drops[0] * 3 / 4);
}

TEST_CASE("the weights come from whoever caused the drop: no arrows without a bow") {
    Arena arena{"b12b"};
    bushes_give(arena, Loot::arrows);
    arena.p2().give(Item::bow).face(right).hold(attack);
    arena.p1().face(left).hold(attack);
    arena.run(14);
    REQUIRE(arena.world.drops.size() == 1);
    CHECK(cell_of(arena.world.drops[0].place.at) == Cell{3, 0});
}

TEST_CASE("dropped items fade after 15 s") {
    Arena arena{"21b"};
    bushes_give(arena, Loot::gem_1);
    arena.p1().hold(attack);
    arena.run_until(EventKind::drop);
    CHECK(1 + arena.run_until([&] { return arena.world.drops.empty(); }, 60_seconds) == 15_seconds);
}

TEST_CASE("an item that the level places waits, and returns 45 s after it is taken in practice, but not in a duel") {
    Setup setup = Arena::plain_setup();
    setup.mode = GENERATE(Mode::practice, Mode::duel);
    Arena arena{level_from_text({"21..."}), luckless_rules(), setup};
    arena.place(Loot::gem_5, {2, 0});
    arena.run(60_seconds);
    arena.p1().hold(right);
    arena.run_until(EventKind::pickup);
    CHECK(arena.run_until([&] { return placed_loot_present(arena.world, 0); }, 60_seconds) ==
          (setup.mode == Mode::practice ? 45_seconds : -1));
    CHECK(arena.p1()->gems == 5);
}

TEST_CASE("an item on a bridge is not taken from under it") {
    Arena arena{"21=."};
    arena.place(Loot::gem_5, {2, 0}, Plane::upper);
    CHECK(arena.p1().walk(right, 32)->gems == 0);
}

TEST_CASE("each pickup does what it says") {
    Arena arena{"12"};
    Hands hero = arena.p1().with_health(10);
    CHECK(hero.give(Loot::gem_1).give(Loot::gem_5).give(Loot::gem_20)->gems == 26);
    CHECK(hero.give(Loot::heart).health() == 14);
    CHECK(hero.give(Loot::great_heart)->body.max_health == 28);
    CHECK(hero.with_health(27).give(Loot::heart).health() == 28);
    CHECK(hero.give(Loot::arrows)->arrows == 5);
    CHECK(hero.give(Loot::magic)->magic == 3);
}

TEST_CASE("a mystery box becomes one of the other items") {
    Arena arena{level_from_text({"21.."}), *shipped_rules()};
    arena.place(Loot::mystery, {2, 0});
    arena.p1().walk(right, 16);
    CHECK(arena.count(EventKind::pickup) == 2);
    CHECK(arena.last(EventKind::pickup).loot != Loot::mystery);
}
