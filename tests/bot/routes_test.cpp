#include "duel.hpp"
#include "support/catch.hpp"
#include "support/obstacle_course.hpp"

namespace two_swords {

TEST_CASE("a bot crosses a river by the bridge") {
    Duel duel{plain_hunter(),
              {"1...~~...2", //
               "....~~....", //
               "...SWWS..."}};
    CHECK(duel.wins());
}

TEST_CASE("a bot climbs to a rival on a plateau, and does not swing at them from below") {
    Duel duel{plain_hunter(),
              {"14^^^^.", //
               ".^^^^^S", //
               "......."}};
    REQUIRE(duel.play_until(EventKind::swing));
    CHECK(duel.p1().plane() == Plane::upper);
    CHECK(duel.wins());
}

TEST_CASE("a bot goes through a tube by its ends") {
    Duel duel{plain_hunter(),
              {"1..^^^..2", //
               "...^^^...", //
               "...UUU...", //
               "...^^^..."}};
    CHECK(duel.wins());
}

TEST_CASE("a bot cuts bushes and breaks rocks that close the only way") {
    Duel duel{plain_hunter(), {"1.bb.o...2"}};
    CHECK(duel.wins());
    CHECK(duel.count(EventKind::rock_broken) == 1);
}

TEST_CASE("a bot walks round a rock when that is quicker than breaking it") {
    Duel duel{plain_hunter(),
              {"1..o.....2", //
               "...#......", //
               ".........."}};
    CHECK(duel.wins());
    CHECK(duel.count(EventKind::rock_chipped) == 0);
}

TEST_CASE("a bot that can push a rock out of a doorway does") {
    Duel duel{plain_hunter(),
              {"...#......", //
               "1..o......", //
               "...#.....2"}};
    duel.p1().give(Item::bracer);
    CHECK(duel.wins());
    CHECK(duel.count(EventKind::rock_pushed) > 0);
}

TEST_CASE("a bot keeps off pits and spikes when there is a way round") {
    Level level = open_field();
    const Feature feature = GENERATE(Feature::pit, Feature::spikes);
    for (int y = 4; y < 11; ++y)
        level.edit({9, y}).feature[Plane::lower] = feature;
    finish(level);
    Duel duel{plain_hunter(), level};
    CHECK(duel.play_until([&] {
        REQUIRE(level.tile(cell_of(duel.p1()->body.place.at)).feature[Plane::lower] == Feature::none);
        return duel.p2().health_lost() > 0;
    }));
}

TEST_CASE("a bot with a chain leaves alone what lies in a dead end") {
    Duel duel{peaceable(),
              {"1.........#2", //
               "..........##", //
               "..........##", //
               "..........##", //
               "####.#######", //
               "####.#######"}};
    duel.place(Loot::gem_20, {4, 5});
    duel.p1().with_fairies(3);
    duel.play(15_seconds);
    CHECK(duel.p1()->gems == 0);
    CHECK(duel.p1().fairies() == 3);
}

TEST_CASE("a bot shut in by its own chain breaks out") {
    Duel duel{plain_hunter(),
              {".......#####", //
               "2......1....", //
               ".......#####"}};
    duel.p1().with_fairies(2).walk(Button::right, 64);
    CHECK(duel.wins());
    CHECK(duel.count(EventKind::chain_cut) == 1);
}

TEST_CASE("a bot gathers a long chain without tying itself up") {
    Level level = open_field();
    level.springs = {{{6, 4}}, {{12, 10}}};
    Setup alone = Arena::plain_setup();
    alone.roster.resize(1);
    Duel duel{peaceable(), level, alone};
    CHECK(duel.play_until([&] { return duel.p1().fairies() >= 15; }, 60_seconds));
    CHECK(duel.count(EventKind::chain_cut) == 0);
}

TEST_CASE("every skill reaches and fells an idle rival on random maps") {
    const Skill skill = GENERATE(Skill::easy, Skill::normal, Skill::hard);
    for (std::uint64_t map = 0; map < 6; ++map) {
        Setup setup = Arena::plain_setup();
        setup.seed = 100 * index_of(skill) + map;
        setup.roster[Participant::one].loadout.fairies = 3;
        CAPTURE(setup.seed);
        Duel duel{style_of(skill), obstacle_course(setup.seed), setup};
        CHECK(duel.wins(600_seconds));
    }
}

TEST_CASE("a bot that has pushed a rock across its own way, or wedged itself, still gets there") {
    struct Snag {
        Skill skill;
        HeroId hero;
        std::uint64_t seed;
    };
    const Snag snag = GENERATE(Snag{Skill::normal, HeroId::yellow, 457}, Snag{Skill::hard, HeroId::purple, 1113});
    Setup setup{std::make_shared<const Level>(obstacle_course(snag.seed)), shipped_rules()};
    setup.seed = snag.seed;
    setup.roster[Participant::one].loadout = {snag.hero, 3};
    setup.roster[Participant::two].loadout = {HeroId::orange, 3};
    Arena arena{*setup.level, *setup.tuning, setup};
    Bot bot{Participant::one, snag.skill, setup};
    const auto has_won = [&] {
        arena.commands[Participant::one] = bot.decide(arena.world);
        return arena.p2()->fallen();
    };
    CHECK(arena.run_until(has_won, 300_seconds) > 0);
}

TEST_CASE("on a large map too, a bot reaches and fells an idle rival") {
    const std::uint64_t seed = GENERATE(range(0, 4));
    Level level = obstacle_course(seed);
    // Rows of wall below the course make it large and leave its ways as they are.
    level.height = 500;
    level.tiles.resize(static_cast<std::size_t>(level.width) * level.height, Level::beyond_edge);
    Duel duel{plain_hunter(), std::move(level)};
    duel.p1().with_fairies(3);
    CHECK(duel.wins(120_seconds));
}

TEST_CASE("on a large map a bot waits for fairies at a spring that is near, not at any") {
    Level level = Level::blank(400, 40);
    level.spawns[Participant::one].spot = {{30, 20}};
    level.springs = {{{5, 20}}, {{380, 10}}, {{380, 20}}, {{380, 30}}};
    level.max_strays = 0;
    Setup alone = Arena::plain_setup();
    alone.roster.resize(1);
    alone.fairy_goal = 45;
    alone.seed = GENERATE(range(0, 4));
    Duel duel{peaceable(), std::move(level), alone};
    CHECK(duel.play_until([&] { return duel.p1().position().x < 8 * tile_size; }, 10_seconds));
}

TEST_CASE("a bot finds the one gap in a wall across the largest map") {
    Level level = Level::blank(max_map_side, max_map_side);
    for (int y = 0; y < level.height; ++y)
        if (y != 560) level.edit({500, y}).terrain[Plane::lower] = Terrain::wall;
    level.spawns[Participant::one].spot = {{480, 500}};
    level.spawns[Participant::two].spot = {{520, 500}};
    Duel duel{plain_hunter(), std::move(level)};
    CHECK(duel.wins());
}

} // namespace two_swords
