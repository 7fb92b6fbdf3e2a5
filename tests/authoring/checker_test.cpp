#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/maps.hpp"

#include <two_swords/authoring/checker.hpp>
#include <two_swords/authoring/starter_map.hpp>
#include <two_swords/content/catalogue.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

LevelCheck check_text(const std::string& text) {
    return check_level(LevelSource::in_memory("test.tmx", text), shipped_folders());
}

// The map has exactly one problem, whose message begins like this after the file's name.
void expect_only(const std::string& text, const std::string& start) {
    const LevelCheck check = check_text(text);
    INFO(messages_of(check.problems));
    REQUIRE(check.problems.size() == 1);
    CHECK(check.problems[0].message().substr(9, start.size()) == start);
    CHECK(check.passes() == (start.find("warning") != std::string::npos));
}

void expect_only(const TestMap& map, const std::string& start) {
    expect_only(map.text(), start);
}

void expect_clean(const TestMap& map) {
    CHECK(messages_of(check_text(map.text()).problems).empty());
}

// Three cells by three, from line 4.
std::string typed_rows(std::string_view rows) {
    return map_text(3, 3, fmt::format("<layer name=\"L\"><data encoding=\"csv\">\n{}</data></layer>", rows));
}

// On line 6.
TestMap with_extra(std::string extra) {
    return {.extra = std::move(extra)};
}

} // namespace

TEST_CASE("broken XML is reported with its line") {
    expect_only("<map>\n<layer name=L/>\n</map>", "2: error: broken XML");
    expect_only(std::string{"<map>\n\n\0</map>", 14}, "3: error: broken XML: there is a NUL character");
}

TEST_CASE("a wrong cell count names the row") {
    expect_only(typed_rows("13,15,14,\n1,1,\n1,1,1"),
                "5: error: row 1 of layer 'L' has 2 cells instead of 3, at (2, 1); add 1");
    expect_only(typed_rows("13,15,14,\n<!-- a\nnote -->\n1,1,1,\n1,1,1,1"), "8: error: row 2 of layer 'L' has 4 cells");
    expect_only(typed_rows("13,15,14,1,1,1,1"), "4: error: row 2 of layer 'L' has 1 cells");
    expect_only(typed_rows("13,15,14,\n1,1,1"), "5: error: layer 'L' has 2 rows of cells instead of 3, at (0, 2)");
    expect_only(typed_rows("13,15,14,\n1,1,1,\n1,1,1,\n1,1,1"), "7: error: layer 'L' has 4 rows");
    expect_only(with_extra(R"(<layer name="B"><data encoding="base64">AQAAAA==</data></layer>)"),
                "6: error: layer 'B' has 1 cells instead of 5, and stops in row 0");
}

TEST_CASE("a short row and a long one are both reported, though they add up") {
    CHECK(check_text(typed_rows("13,15,14,\n1,1,\n1,1,1,1")).problems.size() == 2);
}

TEST_CASE("a cell that is no tile is reported where it is") {
    expect_only(typed_rows("13,15,14,\n1,1,1,\n1,97,1"), "6: error: unknown tile number 97 in layer 'L', at (1, 2)");
    expect_only(typed_rows("13,15,14,\n1,l,1,\n1,1,1"), "5: error: 'l' is not a tile number, at (1, 1)");
    expect_only(typed_rows("13,15,14,\n1,,1,\n1,1,1"), "5: error: a cell is blank, at (1, 1)");
    expect_only(with_extra(R"(<objectgroup><object gid="99"/></objectgroup>)"),
                "6: error: the object has the unknown tile number 99");
}

TEST_CASE("a layer that cannot be decoded says why") {
    const auto layer = [](std::string_view attributes, std::string_view content) {
        return with_extra(fmt::format("<layer><data {}>{}</data></layer>", attributes, content));
    };
    expect_only(layer(R"(encoding="hex")", ""), "6: error: unknown encoding 'hex'");
    expect_only(layer("", "1,1,1,1,1"), "6: error: the layer does not say how its cells are written");
    expect_only(layer(R"(encoding="base64")", "A?"), "6: error: the layer's base64 is damaged");
    expect_only(layer(R"(encoding="base64")", "AQ=="), "6: error: the layer's data stops in the middle of a cell");
    expect_only(layer(R"(encoding="base64" compression="lzma")", ""), "6: error: unknown compression 'lzma'");
    expect_only(layer(R"(encoding="base64" compression="zlib")", "eJxj"), "6: error: the layer's zlib data is damaged");
    expect_only(layer(R"(encoding="base64" compression="zstd")", "KLUv/Q=="),
                "6: error: the layer's zstd data is damaged");
}

TEST_CASE("a missing file is reported on the line that names it") {
    const auto used = [](const std::string& tileset) {
        return with_extra(tileset + R"(<layer><data encoding="csv">0,20,0,0,0</data></layer>)");
    };
    expect_only(used(R"(<tileset firstgid="20" source="gone.tsx"/>)"), "6: error: the file 'gone.tsx' is missing");
    expect_only(used(R"(<tileset firstgid="20"><tile id="0"><image source="gone.png"/></tile></tileset>)"),
                "6: error: the file 'gone.png' is missing");
    expect_only(with_extra(R"(<objectgroup><object template="gone.tx"/></objectgroup>)"),
                "6: error: the file 'gone.tx' is missing");
    expect_only(used(R"(<tileset firstgid="20"><tile id="0"><image source="LICENSE"/></tile></tileset>)"),
                "6: error: 'LICENSE': this is not a PNG");
}

TEST_CASE("a fault in a tileset is only a warning until a cell, an object or an animation uses what it spoils") {
    const std::string gone = R"(<tileset firstgid="40" source="gone.tsx"/>)";
    expect_only(with_extra(gone), "6: warning: in a tileset that is not used, the file 'gone.tsx' is missing");
    expect_only(
        with_extra(
            gone +
            R"(<objectgroup><object gid="47" type="fairy_spring" x="16" y="16" width="16" height="16"/></objectgroup>)"),
        "6: error: the file 'gone.tsx' is missing");

    const LevelCheck unreadable = check_text(with_extra(gone + "<layer><data encoding='hex'/></layer>").text());
    CHECK(messages_of(unreadable.problems).find("error: the file 'gone.tsx' is missing") != std::string::npos);

    const auto painted = [](int tile) {
        return with_extra(fmt::format(
            R"(<tileset firstgid="40"><tile id="0"><image source="gone.png"/></tile><tile id="1" type="path"/>
               <tile id="2"><animation><frame tileid="0"/></animation></tile></tileset>
               <layer><data encoding="csv">0,{},0,0,0</data></layer>)",
            tile));
    };
    expect_only(painted(41), "6: warning: in a tile that is not used, the file 'gone.png' is missing");
    expect_only(painted(42), "6: error: the file 'gone.png' is missing");
}

TEST_CASE("a layer that cannot play quite as Tiled shows it gets a warning") {
    const auto with_layer = [](std::string_view attributes, std::string_view cells) {
        return with_extra(
            fmt::format(R"(<layer name="L" {}><data encoding="csv">{}</data></layer>)", attributes, cells));
    };
    expect_only(with_layer(R"(offsetx="13")", "2,0,0,0,0"), "6: warning: layer 'L' is offset by part of a cell");
    expect_only(with_layer(R"(offsetx="16")", "0,0,0,0,2"), "6: warning: layer 'L' is moved so that some of its tiles");
    expect_only(with_layer(R"(x="1" width="5" height="1")", "0,0,0,0,2"), "6: warning: layer 'L' is moved so that");
    expect_only(with_layer(R"(parallaxy="0.5")", "2,0,0,0,0"), "6: warning: the parallax of layer 'L' is ignored");
    expect_only(with_layer(R"(mode="multiply")", "2,0,0,0,0"), "6: warning: the blend mode of layer 'L' is ignored");
    CHECK(check_text(with_layer(R"(offsetx="16" parallaxx="1" mode="normal")", "2,0,0,0,0").text()).problems.empty());
    expect_only(with_layer(R"(offsetx="13")", "16,0,0,0,16"), "6: warning: tile 16 is blank, and does nothing");
}

TEST_CASE("a level that only its offsets spoil fails the check, which says how it is played meanwhile") {
    const LevelCheck check =
        check_text(with_extra(R"(<layer offsetx="16"><data encoding="csv">0,0,0,3,0</data></layer>)").text());
    CHECK_FALSE(check.passes());
    for (const char* words : {"the spawn of player 2 is inside a wall", "played as if it had no offsets or flips"})
        CHECK(messages_of(check.problems).find(words) != std::string::npos);
}

TEST_CASE("a bad value is reported with what would do") {
    const auto bad = [](const std::string& name, const std::string& value, const std::string& advice) {
        expect_only(with_extra(properties_text({{name, value}})),
                    fmt::format("6: error: {} cannot be '{}'; {}", name, value, advice));
    };
    bad("theme", "moon", "use one of glade, ruins, cavern");
    bad("time_limit", "1.5", "use a whole number from 1");
    bad("max_strays", "65", "use a whole number from 0 to 64");
    bad("tint", "red", "use a colour");
    expect_only(with_extra("<layer>" + properties_text({{"plane", "2"}}) + "</layer>"),
                "6: error: plane cannot be '2'; use 0 or 1");
    expect_only(with_extra(R"(<layer opacity="0,5"/>)"), "6: error: opacity must be a number");
    expect_only(with_extra(object_text("pickup", {1, 0}, {{"item", "nothing"}})),
                "6: error: item cannot be 'nothing', at (1, 0); use one of gem_1");
    expect_only(with_extra(object_text("pickup", {1, 0})), "6: error: the pickup does not say what it is, at (1, 0)");
    expect_only(with_extra(object_text("spawn", {1, 0})), "6: error: the spawn does not say whose it is");
    expect_only(with_extra(object_text("spawn", {1, 0}, {{"player", "5"}})), "6: error: player cannot be '5'");
    expect_only(with_extra(object_text("fairy_spring", {5, 0})),
                "6: error: the fairy_spring is outside the map, at (5, 0)");
}

TEST_CASE("each player needs exactly one spawn") {
    expect_only(TestMap{{"1.F"}}, "1: error: player 2 has no spawn");
    expect_only(TestMap{{"1F2", "..1"}},
                "5: error: player 1 has a second spawn, at (2, 1); remove it, or the one at (0, 0)");
    expect_only(TestMap{{"1F"}, {}, object_text("spawn", {0, 0}, {{"player", "2"}})},
                "6: error: both spawns are in one cell");
}

TEST_CASE("a third and a fourth spawn are held to the same rules as the first two") {
    const auto spawn = [](int player, int x) {
        return object_text("spawn", {x, 0}, {{"player", std::to_string(player)}});
    };
    const auto with = [](const std::string& spawns) { return TestMap{{"1.F.2..........#.~."}, {}, spawns}; };
    expect_clean(with(spawn(3, 1)));
    expect_clean(with(spawn(4, 3) + spawn(3, 1)));
    CHECK(read_map_text(with(spawn(3, 1)).text()).level.spawns.size() == 3);
    expect_only(with(spawn(4, 1)), "6: error: player 4 has a spawn, but player 3 has none, at (1, 0)");
    expect_only(with(spawn(3, 1) + spawn(3, 3)), "6: error: player 3 has a second spawn, at (3, 0)");
    expect_only(with(spawn(3, 1) + spawn(4, 4)), "6: error: the spawns of players 2 and 4 are in one cell");
    expect_only(with(spawn(3, 17)), "6: error: the spawn of player 3 is in water");
    expect_only(with(spawn(3, 1) + spawn(4, 18)), "6: error: there is no route between the spawns of players 1 and 4");
    expect_only(with(spawn(3, 14)),
                "4: warning: a fairy spring is much nearer to player 1 (2 steps) than any is to player 3 (12)");
}

TEST_CASE("a spawn inside something solid is an error") {
    const auto spawn_on = [](const std::string& row, const std::string& plane) {
        return TestMap{{row}, {}, object_text("spawn", {2, 0}, {{"player", "2"}, {"plane", plane}})};
    };
    expect_only(spawn_on("1F#", "0"), "6: error: the spawn of player 2 is inside a wall, at (2, 0)");
    expect_only(spawn_on("1Fr", "0"), "6: error: the spawn of player 2 is inside a rock");
    expect_only(spawn_on("1F~", "0"), "6: error: the spawn of player 2 is in water");
    expect_only(spawn_on("1F.", "1"), "6: error: the spawn of player 2 is in the air, at (2, 0) on the upper plane");
    expect_only(TestMap{{"1FS2"}, {"   ."}}, "4: error: the spawn of player 2 is inside a plateau");
    expect_clean(spawn_on("1F,", "0"));
}

TEST_CASE("spawns with no route between them fail the check, but the level still loads") {
    expect_only(TestMap{{"1F~F2"}}, "4: error: there is no route between the spawns, even through scenery, at (4, 0)");
    CHECK(check_text(TestMap{{"1F~F2"}}.text()).loads());
    expect_clean({{"1brFt2"}});
    expect_clean({{"1FS~S2"}, {"   =  "}});
    expect_clean({{"1Fooo2"}});
}

TEST_CASE("an unknown type is a warning that names a near one") {
    expect_only(with_extra(object_text("spwan", {1, 0})),
                "6: warning: unknown type 'spwan', at (1, 0); did you mean 'spawn'?");
    expect_only(
        with_extra(
            R"(<tileset firstgid="20"><tile id="0" type="lava"/></tileset><layer><data encoding="csv">0,20,20,0,0</data></layer>)"),
        "6: warning: unknown type 'lava', at (1, 0); it does nothing, so use one of bridge");
    expect_only(with_extra(R"(<objectgroup><object name="Spawn"/></objectgroup>)"),
                "6: warning: the object named 'Spawn' has no type");
    expect_only(with_extra(object_text("wall", {1, 0})), "6: warning: an object cannot be wall");
}

TEST_CASE("a property one slip away from a known one is asked about, and any other is said to do nothing") {
    for (const char* slip : {"thme", "themes", "thene", "tehme"})
        expect_only(with_extra(properties_text({{slip, "ruins"}})),
                    fmt::format("6: warning: unknown property '{}'; did you mean 'theme'?", slip));
    expect_only(with_extra(object_text("fairy_spring", {1, 0}, {{"plan", "1"}})),
                "6: warning: unknown property 'plan', at (1, 0)");
    expect_only(with_extra(properties_text({{"notes", "mine"}})),
                "6: warning: unknown property 'notes'; it does nothing");
}

TEST_CASE("music that the game does not have is a warning") {
    expect_only(with_extra(properties_text({{"music", "polka"}})), "6: warning: there is no music called 'polka'");
    expect_clean(with_extra(properties_text({{"music", "Boss"}})));
}

TEST_CASE("a layer of another size than its map is a warning") {
    expect_only(with_extra(R"(<layer name="S" width="1" height="1"><data encoding="csv">0</data></layer>)"),
                "6: warning: layer 'S' is 1x1 but the map is 5x1");
}

TEST_CASE("a wall under a bridge is one warning, however long") {
    expect_only(TestMap{{"1F2", ".##"}, {"   ", " =="}},
                "5: warning: a wall under a bridge blocks the bridge too, at (1, 1)");
}

TEST_CASE("stairs must have somewhere to step off on both planes") {
    expect_only(TestMap{{"1F2", "SS."}}, "5: warning: stairs lead nowhere, at (0, 1); paint floor");
    expect_only(TestMap{{"1F2S.S#"}, {"    .  "}}, "4: warning: stairs lead nowhere, at (5, 0); leave open ground");
    expect_clean({{"1F2SS."}, {"     ."}});
}

TEST_CASE("a tube must be open at both ends") {
    expect_only(TestMap{{"1F2ooo#"}}, "4: warning: a tube has a closed end, at (5, 0)");
    expect_only(TestMap{{"1F2oo.", "..S..."}, {"   ...", "   ..."}}, "4: warning: a tube has a closed end, at (4, 0)");
    expect_clean({{"1F2.ooo.", "....ooo#"}});
    expect_clean({{"1F.ooo", "2....o", ".....o", "......"}});
}

TEST_CASE("what nobody can reach is a warning") {
    expect_only(TestMap{{"1F2.."}, {"   .."}},
                "7: warning: nobody can reach an upper area, at (3, 0) on the upper plane");
    expect_only(TestMap{{"1F2~."}, {}, object_text("pickup", {4, 0}, {{"item", "heart"}})},
                "6: warning: nobody can reach an item, at (4, 0)");
    expect_only(TestMap{{"1F2#F"}}, "4: warning: nobody can reach a fairy spring, at (4, 0)");
}

TEST_CASE("a level needs a fairy spring about as near to one spawn as to the other") {
    expect_only(TestMap{{"1.2"}}, "1: warning: there is no fairy spring");
    expect_only(
        TestMap{{"1F..........2"}},
        "4: warning: a fairy spring is much nearer to player 1 (1 steps) than any is to player 2 (11), at (1, 0)");
    expect_clean({{"1F.........F2"}});
}

TEST_CASE("every problem is reported, in the order of the file, each with its cell") {
    const LevelCheck check = check_text(typed_rows("13,99,3,\n5,1,\n13,1,1"));
    INFO(messages_of(check.problems));
    CHECK(check.problems.size() == 6);
    CHECK(std::ranges::is_sorted(check.problems, {}, &Problem::line));
    CHECK(check.spot_of(check.problems.back()) == Spot{{0, 2}});
}

TEST_CASE("a flood of errors is cut short, and says so") {
    std::string cells;
    for (int i = 0; i < 900; ++i)
        cells += "99,";
    const LevelCheck check =
        check_text(map_text(30, 30, R"(<layer><data encoding="csv">)" + cells + "</data></layer>"));
    CHECK(check.problems.size() < 510);
    CHECK(messages_of(check.problems).find("there are more than 500 errors") != std::string::npos);
}

TEST_CASE("the shipped arenas, the starter map and the object templates have no problems") {
    for (const CatalogueEntry& entry : list_arenas(shipped_folders())) {
        const std::string messages = messages_of(check_level(entry.source, shipped_folders()).problems);
        INFO(messages);
        CHECK(messages.empty());
    }
    const LevelCheck starter = check_text(starter_map("bow_&-arrow.tmx", shipped_folders()));
    CHECK(starter.problems.empty());
    CHECK(starter.reading.level.name == "Bow & Arrow");

    std::string objects;
    int x = 0;
    for (const char* name : {"spawn-1", "fairy-spring", "pickup", "spawn-2", "spawn-3", "spawn-4"})
        objects += fmt::format(R"(<object template="templates/{}.tx" x="{}" y="16"/>)", name, tile_size * x++);
    expect_clean({{"......", "......"}, {}, "<objectgroup>" + objects + "</objectgroup>"});
}

} // namespace two_swords
