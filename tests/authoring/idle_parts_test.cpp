// Nothing in a level is passed over in silence.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/maps.hpp"
#include "support/sketched_floor.hpp"

#include <two_swords/authoring/checker.hpp>

namespace two_swords {
namespace {

void expect_warning(const std::string& text, std::string_view words) {
    const LevelCheck check = check_level(LevelSource::in_memory("test.tmx", text), shipped_folders());
    const std::string messages = messages_of(check.problems);
    INFO(messages);
    CHECK(messages.find(words) != std::string::npos);
    CHECK(check.passes());
}

std::string arena_with(const std::string& extra) {
    return TestMap{{"1.F.2", "....."}, {}, extra}.text();
}

std::string floor_with(const SketchedObject& object) {
    return SketchedFloor{{"1..E", "x..."}, {{'x', object}}}.text();
}

} // namespace

TEST_CASE("markup that is not where Tiled would put it gets a warning") {
    expect_warning(arena_with(R"(<object type="fairy_spring"/>)"), "put it in an <objectgroup>");
    expect_warning(arena_with(R"(<property name="theme" value="ruins"/>)"), "put it in <properties>");
    expect_warning(arena_with(R"(<objectgroup opacty="1"/>)"), "did you mean 'opacity'?");
    expect_warning(arena_with(R"(<objectgroup><object x="3" y="3"/></objectgroup>)"), "an object has no type");
    expect_warning(arena_with(properties_text({{"name", "a"}, {"name", "b"}})), "'name' is given again further on");
}

TEST_CASE("a map's property that does nothing there gets a warning") {
    const auto with = [](const char* name, const char* value) { return arena_with(properties_text({{name, value}})); };
    expect_warning(with("blast_damage", "20"), "did you mean 'rule.blast_damage'?");
    expect_warning(with("room_width", "20"), "it does nothing without mode = tower");
    expect_warning(with("rule.bow_price", "1"), "counts between rounds");
    expect_warning(with("rule.slime_health", "9"), "does nothing in an arena");
    expect_warning(with("rules", "fair play"), "names no rules file");
    expect_warning(with("music", "gone.ogg"), "the file 'gone.ogg' is missing");
}

TEST_CASE("an object or a property of one that does nothing there gets a warning") {
    expect_warning(arena_with(object_text("pickup", {1, 1}, {{"item", "heart"}, {"count", "3"}})), "'count'");
    expect_warning(arena_with(object_text("heart", {1, 1})), "use a pickup with item heart");
    expect_warning(arena_with(object_text("chest", {1, 1})), "the chest does nothing in an arena");
    expect_warning(floor_with({"enemy", {{"kind", "slime"}, {"health", "9"}}}), "rule.KIND_health");
    expect_warning(floor_with({"enemy", {{"kind", "slime"}, {"title", "King"}}}), "it counts only with a boss");
    expect_warning(floor_with({"enemy", {{"kind", "slime"}, {"flag", "lit"}}}), "an enemy is always there");
}

TEST_CASE("machinery that cannot work is left out of an arena with a warning, since the first release let it pass") {
    expect_warning(arena_with(object_text("door", {1, 1})), "the door is left out, since it needs switches");
    expect_warning(arena_with(object_text("door", {1, 1}, {{"needs", "key"}})), "which an arena does not have");
    expect_warning(arena_with(object_text("door", {1, 1}, {{"flag", "gate"}})), "which no switch sets");
    expect_warning(arena_with(object_text("switch", {1, 1})), "the switch works nothing");
    expect_warning(arena_with(object_text("teleporter", {1, 1}, {{"to", "far"}})), "no other teleporter named 'far'");
    CHECK(read_map_text(arena_with(object_text("door", {1, 1}))).level.machinery == nullptr);
}

TEST_CASE("a tile that cannot be where it was painted gets a warning") {
    expect_warning(TestMap{{"1.F.2", "....."}, {"     ", " o   "}}.text(), "a tube on the upper plane is only floor");
    expect_warning(TestMap{{"1.F.2"}, {}, R"(<layer><data encoding="csv">19,0,0,0,0</data></layer>)"}.text(),
                   "a spawn is on crumbling floor");
}

TEST_CASE("a teleporter is a way between an arena's spawns") {
    SketchedFloor sketch{
        {"1Fa#zF2"},
        {{'a', {"teleporter", {{"to", "east"}}, "west"}}, {'z', {"teleporter", {{"to", "west"}}, "east"}}}};
    CHECK(check_level(LevelSource::in_memory("a.tmx", sketch.arena_text()), shipped_folders()).problems.empty());
    sketch.rows = {"1Fa#.F2"};
    CHECK_FALSE(check_level(LevelSource::in_memory("a.tmx", sketch.arena_text()), shipped_folders()).passes());
}

} // namespace two_swords
