// Tiled's JSON. The maps and the tileset in json/ are its own exports of the XML beside them, and of the fuzzer's
// floor.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/maps.hpp"
#include "support/resaved.hpp"

#include <two_swords/world/tower/floor.hpp>

namespace two_swords {
namespace {

Level level_of_json(const std::string& text) {
    return load_level(LevelSource::in_memory("tests/tiled/json/yard.tmj", text), shipped_folders());
}

std::string messages_on_json(const std::string& from, const std::string& to) {
    std::string text = read_file("tests/tiled/json/yard.tmj");
    REQUIRE(text.find(from) != std::string::npos);
    text.replace(text.find(from), from.size(), to);
    const LevelSource source = LevelSource::in_memory("tests/tiled/json/yard.tmj", text);
    return messages_of(read_level(source, shipped_folders()).problems.all());
}

} // namespace

TEST_CASE("a JSON map, with a JSON tileset and template, is the level that its XML is") {
    const Level xml = load_level({"tests/tiled/json/yard.tmx"}, shipped_folders());
    const LevelReading json = read_level({"tests/tiled/json/yard.tmj"}, shipped_folders());
    CHECK(messages_of(json.problems.all()).empty());
    CHECK(play_the_same(json.level, xml));
    CHECK(json.level.name == "Zoë's \"Yard\"");
    CHECK(json.level.loot.size() == 1);
    CHECK(json.level.rules.size() == 2);
    CHECK(json.level.rules == xml.rules);
    CHECK(json.level.tile({1, 1}).terrain[Plane::lower] == Terrain::wall);
}

TEST_CASE("a teleporter may name another by Tiled's reference to an object") {
    const std::string file = GENERATE("tests/tiled/json/yard.tmx", "tests/tiled/json/yard.tmj");
    CHECK(load_level({file}, shipped_folders()).machinery->objects.at(0).to == 1);
}

TEST_CASE("a JSON floor has the objects of its XML") {
    const Level xml = load_level({"tools/fuzz/seeds/floor.tmx"}, shipped_folders());
    const Level json = load_level({"tests/tiled/json/floor.tmj"}, shipped_folders());
    CHECK(play_the_same(json, xml));
    CHECK(std::ranges::equal(json.floor->objects, xml.floor->objects, {}, &FloorObject::properties,
                             &FloorObject::properties));
}

TEST_CASE("a JSON map reads the same however it was saved") {
    const std::string text = read_file("tests/tiled/json/yard.tmj");
    for (const auto& [how, bytes] : resavings_of(text)) {
        INFO(how);
        CHECK(play_the_same(level_of_json(bytes), level_of_json(text)));
    }
}

TEST_CASE("a mistake in JSON is named with its line") {
    const auto is_told = [](const std::string& messages, std::string_view words) {
        INFO(messages);
        CHECK(messages.find(words) != std::string::npos);
    };
    is_told(messages_on_json(R"("height":4,)", R"("height":4)"), "yard.tmj:4: error: broken JSON");
    is_told(messages_on_json(R"("height":4,)", R"("height":4, "height":5,)"),
            "yard.tmj:3: error: 'height' is given twice");
    is_told(messages_on_json("{", "// Mine.\n{"), "yard.tmj:1: error: broken JSON");
    CHECK(messages_on_json(R"("height":4,)", R"("height":4.0,)").empty());
    is_told(messages_on_json("[13, ", R"(["x", )"), "'x' is not a tile number");
    is_told(messages_on_json(R"("tilelayer")", R"("tiles")"), "a layer's type must be");
    is_told(messages_on_json(R"("height":4,)", R"("height":)" + std::string(5000, '[')), "nested too deeply");
    is_told(messages_on_json("sheet.tsj", "gift.tj"), "expected a tileset, not 'template'");
}

} // namespace two_swords
