// What brings heroes together and ends their round: the prize, the pouch, the mist and what follows a fall.
#include "support/arena.hpp"
#include "support/catch.hpp"

namespace two_swords {

using namespace buttons;

namespace {

Tuning with_prizes() {
    Tuning tuning = luckless_rules();
    tuning.prize_ticks = shipped_rules()->prize_ticks;
    return tuning;
}

Level yard(int width = 21, int height = 9) {
    Level level = Level::blank(width, height);
    level.spawns[Participant::one] = {{{1, height / 2}}, Direction::right};
    level.spawns[Participant::two] = {{{width - 2, height / 2}}, Direction::left};
    finish(level);
    return level;
}

void walk_to_prize(Arena& arena, Hands hands) {
    const Point apart = arena.world.prize.value().place.at.rounded() - hands.position();
    hands.walk(apart.y > 0 ? down : up, std::abs(apart.y)).walk(apart.x > 0 ? right : left, std::abs(apart.x));
}

void fell_player_two(Arena& arena) {
    arena.p2().with_health(1);
    arena.p1().tap(attack);
    arena.run_until([&] { return arena.p2()->fallen(); });
}

} // namespace

TEST_CASE("a prize is announced as many steps from one hero as from the other, by the way that they must walk") {
    Setup setup = Arena::plain_setup();
    setup.seed = GENERATE(range(1, 9));
    Arena arena{level_from_text({"1#2...........", //
                                 ".############.", //
                                 ".............."}),
                with_prizes(), setup};
    arena.run(1);
    const Cell cell = cell_of(arena.last(EventKind::prize_announced).place.at);
    REQUIRE(cell.y == 2);
    CHECK(std::abs((2 + cell.x) - (11 + 2 + 13 - cell.x)) <= 2);
}

TEST_CASE("a prize lands only when both could have walked there, and then gives its fairies and loot") {
    Tuning tuning = with_prizes();
    tuning.loot[LootTable::prize] = {};
    tuning.loot[LootTable::prize][Loot::gem_5] = 1;
    Arena arena{yard(61), tuning};
    arena.run(1);
    walk_to_prize(arena, arena.p1());
    CHECK(arena.count(EventKind::prize_landed) == 0);
    CHECK(arena.p1().fairies() == 0);
    arena.run_until(EventKind::prize_taken);
    CHECK(arena.p1().fairies() == tuning.prize_fairies);
    CHECK(arena.p1()->gems == 5);
    CHECK(arena.run_until(EventKind::prize_announced) == tuning.prize_ticks);
}

TEST_CASE("there is one prize at a time, and one that nobody takes fades") {
    Arena arena{yard(), with_prizes()};
    arena.run_until(EventKind::prize_faded, 60_seconds);
    CHECK(arena.count(EventKind::prize_announced) == 1);
    CHECK_FALSE(arena.world.prize);
}

TEST_CASE("there is no prize for a hero alone, or for two who cannot meet") {
    SECTION("alone") {
        Arena arena{yard(), with_prizes(), Arena::plain_setup({Team::one})};
        CHECK(arena.run_until(EventKind::prize_announced) == -1);
    }
    SECTION("cut off") {
        Arena arena{level_from_text({"1.......~.......2"}), with_prizes()};
        CHECK(arena.run_until(EventKind::prize_announced) == -1);
    }
}

TEST_CASE("in a Fairies game the prizes give no more fairies than the springs may") {
    Setup setup = Arena::plain_setup();
    setup.fairy_goal = 15;
    Arena arena{yard(), with_prizes(), setup};
    const int supply = arena.world.spring_supply.value();
    for (int prizes = 0; prizes < supply; ++prizes) {
        arena.run_until(EventKind::prize_announced);
        arena.world.prize.value().place = arena.p1()->body.place;
        arena.run_until(EventKind::prize_taken);
    }
    CHECK(arena.p1().fairies() == supply);
}

TEST_CASE("in a quick round the prizes hold gear, and none that anyone has while there is other") {
    Arena arena{yard(), with_variants(with_prizes(), {"quick"})};
    arena.rules().mist_ticks = 0;
    arena.world.phase_left = 600_seconds;
    for (std::size_t prizes = 0; prizes < count_of<Item>; ++prizes) {
        arena.run_until(EventKind::prize_announced);
        arena.world.prize.value().place = arena.p1()->body.place;
        arena.run_until(EventKind::prize_taken);
    }
    for (Item item : every<Item>())
        CHECK(arena.p1()->has(item));
    CHECK(arena.p1()->arrows > 0);
}

TEST_CASE("a hero finds no more gems in a round than the pouch holds, and leaves the rest lying") {
    Arena arena{"21......."};
    for (int x = 2; x < 9; ++x)
        arena.place(Loot::gem_20, {x, 0});
    arena.p1().walk(right, 112);
    CHECK(arena.p1()->gems == arena.rules().pouch_gems);
    CHECK(is_pouch_full(arena.world, arena.p1().hero()));
    CHECK(placed_loot_present(arena.world, 6));
}

TEST_CASE("the mist hurts whoever is outside it first, and ends even a round in which nobody stirs") {
    Arena arena{yard(), with_variants(luckless_rules(), {"quick"})};
    arena.p2().walk(left, 64).give(Status::triad);
    arena.run_until(EventKind::hit, 60_seconds);
    CHECK(arena.count(EventKind::mist_rises) == 1);
    CHECK(arena.last(EventKind::hit).harm == Harm::mist);
    CHECK(arena.p2().health_lost() == 0);
    arena.run_until(EventKind::round_over, 30_seconds);
    CHECK(arena.p1()->felled_with == Harm::mist);
    CHECK(arena.world.winner() == Participant::two);
}

TEST_CASE("at a fall most of the chain flies home, with any that were cut from it, and the rest can be raided") {
    Arena arena{"1............2", ".............."};
    arena.p2().with_fairies(10).walk(left, 192);
    arena.world.strays.add({.id = 99, .place = {centre_of({13, 1})}, .cut_from = Participant::two});
    fell_player_two(arena);
    const int left_lying = arena.p2().fairies();
    CHECK(left_lying == 10 - 10 * arena.rules().flee_percent / 100);
    CHECK(arena.count(EventKind::fairy_fled) == 11 - left_lying);
    CHECK(fairies_kept(arena.world, arena.p2().hero()) == 11);
    arena.run(14);
    arena.p1().walk(right, 192);
    CHECK(arena.p1().fairies() == left_lying);
    CHECK(fairies_kept(arena.world, arena.p2().hero()) == 11 - left_lying);
}

TEST_CASE("a scour ends early only when there is nothing to take and nothing to fear") {
    Arena arena{"12.........."};
    const Tuning& rules = arena.rules();
    Ticks least = rules.least_scour_ticks;
    Ticks most = least + 1;
    SECTION("nothing") {}
    SECTION("a stray") {
        arena.world.strays.add({.id = 99, .place = {centre_of({5, 0})}});
        least = rules.scour_ticks - 2_seconds;
        most = rules.scour_ticks;
    }
    SECTION("a bomb") {
        arena.world.bombs.add({.id = 99, .place = {centre_of({11, 0})}, .fuse = 200});
        least = 190;
        most = 200;
    }
    fell_player_two(arena);
    const Ticks length = arena.run_until(EventKind::round_over);
    CHECK(length >= least);
    CHECK(length <= most);
}

} // namespace two_swords
