// Whatever the checker counts as a way through, a bot can take.
#include "duel.hpp"
#include "support/catch.hpp"
#include "support/maps.hpp"
#include "support/sketched_floor.hpp"

namespace two_swords {
namespace {

// Two yards, and nothing between them but this. A switch, if the legend has one, is in the bot's.
Level yards_joined_by(const std::string& way, const std::map<char, SketchedObject>& legend = {},
                      const std::string& over_it = "") {
    const std::string wall(way.size(), '#');
    SketchedFloor sketch{{"......" + wall + "......", "..F..." + wall + "......", "1....." + way + ".....2",
                          "......" + wall + "......", (legend.contains('s') ? "..s..." : "......") + wall + "......"},
                         legend};
    if (!over_it.empty()) {
        sketch.upper.assign(5, std::string(12 + way.size(), ' '));
        sketch.upper[2].replace(6, over_it.size(), over_it);
    }
    const LevelReading reading = read_map_text(sketch.arena_text());
    REQUIRE(messages_of(reading.problems.all()).empty());
    return reading.level;
}

} // namespace

TEST_CASE("a bot rides lifts to its rival, with a chain or without") {
    Duel duel{plain_hunter(), yards_joined_by("L...L", {}, " ... ")};
    duel.p1().with_fairies(GENERATE(0, 4));
    CHECK(duel.wins());
    CHECK(duel.count(EventKind::ride) >= 2);
}

TEST_CASE("a bot gathers a fairy and blasts the cracked wall that parts it from its rival") {
    Duel duel{plain_hunter(), yards_joined_by("X")};
    CHECK(duel.wins(120_seconds));
    CHECK(feature_at(duel.world, {{6, 2}}) == Feature::none);
}

TEST_CASE("a bot hurries over crumbling floor") {
    Duel duel{plain_hunter(), yards_joined_by("%%%%")};
    CHECK(duel.wins());
    CHECK(duel.count(EventKind::pit_fall) == 0);
}

TEST_CASE("a bot can be put on a Tower floor, however many objects that has") {
    const std::string far_room = std::string(30, 'x');
    const SketchedFloor floor{{far_room + far_room + "1.d.E" + std::string(25, '.')},
                              {{'x', {"save_point"}}, {'d', {"door", {{"needs", "nothing"}}}}},
                              {{"room_width", "30"}}};
    Setup setup = Arena::plain_setup({Team::one});
    setup.mode = Mode::tower;
    Duel duel{plain_hunter(), read_map_text(floor.text()).level, setup};
    CHECK_NOTHROW(duel.play(2_seconds));
}

TEST_CASE("a bot takes a teleporter") {
    Duel duel{plain_hunter(),
              yards_joined_by("a#z", {{'a', {"teleporter", {{"to", "far"}}}}, {'z', {"teleporter", {}, "far"}}})};
    CHECK(duel.wins());
}

TEST_CASE("a bot goes and works the switch of a door in its way") {
    const std::string press = GENERATE("step", "strike");
    Duel duel{plain_hunter(), yards_joined_by("d", {{'d', {"door"}}, {'s', {"switch", {{"press", press}}}}})};
    CHECK(duel.wins());
}

} // namespace two_swords
