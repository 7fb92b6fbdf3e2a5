#include "support/catch.hpp"
#include "support/floor.hpp"
#include "support/invariants.hpp"

using namespace two_swords;
using namespace buttons;

namespace {

const TextRows two_open_rooms{"............", //
                              "..1.........", //
                              "............"};

// What is in play outside the running room, or nothing.
std::string what_is_astray(const World& world) {
    const auto any_outside = [&](const auto& things) {
        return std::ranges::any_of(things, [&](const auto& thing) { return !in_play(world, cell_of(thing.place.at)); });
    };
    if (any_outside(world.strays)) return "a stray";
    if (any_outside(world.bombs)) return "a bomb";
    if (any_outside(world.rocks)) return "a rock";
    if (any_outside(world.shots)) return "a shot";
    if (any_outside(world.drops)) return "an item";
    for (const Enemy& enemy : world.tower.enemies)
        if (!in_play(world, cell_of(enemy.body.place.at))) return "an enemy";
    for (const Patch& patch : world.scenery.patches)
        if (!in_play(world, patch.spot.cell)) return "a change of scenery";
    const Crossing& crossing = world.tower.crossing;
    for (const Hero& hero : world.heroes) {
        if (crossing.left > 0 && hero.load != Load::none && crossing.from_room != world.tower.room) return "a load";
        if (crossing.left == 0 && any_outside(hero.chain)) return "a fairy";
        if (crossing.left == 0 && !in_play(world, cell_of(hero.body.place.at))) return "a hero";
    }
    return "";
}

// Three rooms with open edges and some of everything.
Level crowded_floor() {
    using enum ObjectKind;
    std::vector<FloorObject> objects{
        object_at(door, {7, 2}, {{"needs", "one_way"}, {"facing", "right"}}),
        object_at(door, {16, 3}, {{"needs", "cleared"}}),
        object_at(chest, {10, 3}, {{"item", "fairy"}, {"count", "5"}, {"needs", "switches"}}),
        object_at(lever, {12, 1}, {{"press", "strike"}}),
        object_at(teleporter, {1, 5}, {{"to", "far"}}, "near"),
        object_at(teleporter, {22, 0}, {{"to", "near"}}, "far")};
    const std::array<Cell, count_of<EnemyKind>> posts{
        {{5, 0}, {9, 0}, {14, 3}, {6, 4}, {10, 4}, {17, 1}, {13, 5}, {1, 0}, {21, 3}, {19, 4}, {17, 3}, {22, 4}}};
    for (EnemyKind kind : every<EnemyKind>())
        objects.push_back(enemy_object(kind, posts[index_of(kind)]));
    return floor_level({"..f...\"\"\"..*....b.......", //
                        ".1..T..bb..x...%..L^^S..",    //
                        "..>>V....c.f..o....^^...",    //
                        ".x..V.o.....>>..........",    //
                        "..c......f.o...o...f....",    //
                        "...f..\"\"\"\"........<<<.x."},
                       objects, 8);
}

void mash_floor_buttons(Command& command, Random& random) {
    if (random.chance(4))
        command = {(command.bits & ~0xfU) | Command::of(button_for(static_cast<Direction>(random.below(4)))).bits};
    command.set(attack, random.chance(8));
    command.set(bomb, random.chance(1));
    command.set(magic, random.below(400) == 0);
    command.set(shield, command.has(shield) ? random.chance(85) : random.chance(1));
}

} // namespace

TEST_CASE("crossing an edge carries the hero a tile in and furls the chain, while the clock waits") {
    FloorArena arena{two_open_rooms, {}, 6};
    arena.p1().with_fairies(3).hold(right);
    REQUIRE(arena.run_until(EventKind::room_entered) > 0);
    const Ticks clock = arena.world.phase_left;
    CHECK(arena.run_until([&] { return arena.world.tower.crossing.left == 0; }) == arena.rules().crossing_ticks);
    CHECK(arena.world.phase_left == clock);
    CHECK(arena.world.tower.room == Cell{1, 0});
    CHECK(arena.p1().position() == centre_of({7, 1}).rounded());
    CHECK(arena.p1().fairies() == 3);
    arena.p1().release(right);
    CHECK(arena.cross(left)); // A chain that was not furled would be in the way.
    CHECK(has_visited(arena.world, {1, 0}));
}

TEST_CASE("a wall beyond the edge keeps the hero in, but a bush there gives way") {
    FloorArena arena{{"1...#...", "....b..."}, {}, 4};
    CHECK_FALSE(arena.cross(right));
    arena.p1().walk(down, 16);
    CHECK(arena.cross(right));
    CHECK(arena.count(Scenery::bush) == 0);
}

TEST_CASE("a carried bomb or rock stays behind") {
    FloorArena arena{{"1o......"}, {}, 4};
    arena.p1().give(Item::gauntlet).tap(attack);
    REQUIRE(arena.p1()->load == Load::rock);
    REQUIRE(arena.cross(right));
    CHECK(arena.p1()->load == Load::none);

    arena.p1().with_fairies(1).tap(bomb).tap(attack);
    REQUIRE(arena.p1()->load == Load::bomb);
    REQUIRE(arena.cross(left));
    CHECK(arena.p1()->load == Load::none);
    CHECK(arena.world.bombs.empty());
}

TEST_CASE("swords, arrows, fire and blasts stop at the edge") {
    FloorArena arena{{"1T\"\"\"b..", "....bb.."}, {}, 4};
    arena.p1().give(Item::bow).double_tap(attack);
    arena.run(5_seconds);
    CHECK(arena.count(Scenery::tall_grass) == 1);
    arena.p1().walk(down, 16).walk(right, 48).tap(attack).with_fairies(1).tap(bomb);
    REQUIRE(arena.run_until(EventKind::blast) > 0);
    CHECK(arena.count(Scenery::bush) == 3);
}

TEST_CASE("a room's puzzle, scenery, supplies and ordinary enemies are back when the hero is") {
    Level level = floor_level({"o.b.....", ".1......", "........"},
                              {enemy_object(EnemyKind::slime, {0, 2}), object_at(ObjectKind::lever, {2, 1})}, 4);
    level.loot = {{{{3, 1}}, Loot::arrows}};
    FloorArena arena{level};
    arena.enemy().body.health = 0;
    arena.p1().walk(right, 16).face(up).tap(attack);
    arena.run(20);
    REQUIRE((arena.enemies() == 0 && arena.count(Scenery::bush) == 0 && arena.fixture({2, 1}).on));
    REQUIRE(arena.cross(right));
    CHECK(arena.enemies() == 0);
    CHECK(arena.p1()->arrows > 0);
    CHECK(placed_loot_present(arena.world, 0));
    CHECK(arena.count(Scenery::bush) == 1);
    CHECK_FALSE(fixtures_in(arena.world, {0, 0})[0].on);
    REQUIRE(arena.cross(left));
    CHECK(arena.enemies() == 1);
}

TEST_CASE("only the running room's springs give fairies") {
    FloorArena arena{{"1......f"}, {}, 4};
    arena.run(5_seconds);
    CHECK(arena.world.strays.empty());
    REQUIRE(arena.cross(right));
    CHECK(arena.count(EventKind::fairy_born) == 1);
}

TEST_CASE("a fall or the clock ends the attempt, with no winner") {
    Level level = floor_level({"1*.."});
    level.time_limit = 3_seconds;
    FloorArena arena{level};
    if (GENERATE(false, true)) {
        arena.p1().with_health(1).hold(right);
        CHECK(arena.run_until(EventKind::round_over) < 1_seconds);
    } else {
        CHECK(arena.run_until(EventKind::round_over) == 3_seconds);
    }
    CHECK(arena.world.phase == Phase::over);
    CHECK_FALSE(arena.world.winner());
}

TEST_CASE("whatever is pressed, nothing but the hero and chain crosses an edge, and a copy plays the same") {
    const auto level = std::make_shared<const Level>(crowded_floor());
    int crossings = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Setup setup{.level = level, .tuning = shipped_rules(), .seed = seed};
        Loadout& loadout = setup.roster[Participant::one].loadout;
        loadout = {.hero = static_cast<StockHero>(seed % count_of<StockHero>), .fairies = 12, .arrows = 99};
        for (Item item : {Item::bow, Item::badge, Item::bracer, Item::gauntlet, Item::bright_shield})
            loadout.items[item] = 1;
        loadout.items[Item::flask] = 3;
        if (seed % 2 == 0) setup.roster[Participant::two] = setup.roster[Participant::one]; // Partners.
        World world = make_world(setup);
        Random random{seed};
        Commands commands;
        Events events;
        for (Ticks tick = 0; tick < 30_seconds; ++tick) {
            Body& body = world.hero(Participant::one).body;
            body.health = body.max_health;
            World before = world;
            for (const Hero& hero : world.heroes)
                mash_floor_buttons(commands[hero.who], random);
            step(world, commands, events);
            crossings += world.tower.room != before.tower.room ? 1 : 0;
            const bool gliding = world.tower.crossing.left > 0 || before.tower.crossing.left > 0;
            std::string wrong = what_is_astray(world);
            if (wrong.empty() && !gliding) wrong = broken_invariant(before, world);
            if (!gliding && !can_stand(world, body.place, world.tuning->hero_size)) wrong = "the hero is in a fixture";
            if (!wrong.empty()) FAIL("seed " << seed << ", tick " << tick << ": " << wrong);
            if (tick % 200 != 0) continue;
            step(before, commands, events);
            REQUIRE(state_hash(before) == state_hash(world));
        }
    }
    CHECK(crossings > 20);
}
