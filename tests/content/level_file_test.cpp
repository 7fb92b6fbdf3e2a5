#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/maps.hpp"

#include <two_swords/content/tile_art.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

Level level_from(const std::string& text) {
    return load_level(LevelSource::in_memory("test.tmx", text), shipped_folders());
}

std::string row_layer(std::string_view cells, std::string_view attributes = "") {
    return fmt::format(R"(<layer {}><data encoding="csv">{}</data></layer>)", attributes, cells);
}

// Tile 17 is plain, 18 a wall, 19 a bush.
Level level_with_art(const std::string& layers) {
    const TempFolder folder;
    folder.write("art.png", png_header(48, 16));
    const std::string tileset = R"(<tileset firstgid="17" tilewidth="16" tileheight="16"><image source="art.png"/>
        <tile id="1" class="Wall"/><tile id="2" type="bush"/></tileset>)";
    const auto file = folder.write("map.tmx", map_text(4, 1, tileset + row_layer("13,0,0,14") + layers));
    return load_level({file}, shipped_folders());
}

Cell spring_cell(const std::string& objects) {
    return level_from(TestMap{{"1...", "....", "....", "...2"}, {}, objects}.text()).springs.at(0).cell;
}

} // namespace

TEST_CASE("a whole arena can be typed as CSV") {
    const Level level = level_from(TestMap{{"1:#~S", "obrF2"}, {"=.   ", "     "}}.text());
    CHECK(level.name == "test");
    CHECK(level.spawns[Participant::two].spot == Spot{{4, 1}});
    CHECK(level.springs == std::vector<Spot>{{{3, 1}}});
    CHECK(level.tile({3, 0}).terrain[Plane::lower] == Terrain::water);
    CHECK(level.tile({0, 0}).terrain[Plane::upper] == Terrain::bridge);
    CHECK(level.tile({2, 1}).scenery[Plane::lower] == Scenery::rock);
    CHECK(level.tile({2, 1}).terrain == Tile{}.terrain);
    CHECK(level.art == nullptr);
}

TEST_CASE("the topmost typed tile decides, hidden or not, and scenery stands on the terrain below it") {
    const Level level =
        level_from(map_text(5, 1, row_layer("13,3,8,2,14") + row_layer("0,4,1,9,16", R"(visible="0")")));
    CHECK(level.tile({1, 0}).terrain[Plane::lower] == Terrain::water);
    CHECK(level.tile({2, 0}).scenery[Plane::lower] == Scenery::none);
    CHECK(level.tile({3, 0}).terrain[Plane::lower] == Terrain::path);
    CHECK(level.tile({3, 0}).scenery[Plane::lower] == Scenery::rock);
}

TEST_CASE("a group gives its plane to the layers in it") {
    const Level level = level_from(map_text(
        3, 1, row_layer("13,0,14") + "<group>" + properties_text({{"Plane", "1"}}) + row_layer("0,15,0") + "</group>"));
    CHECK(level.tile({1, 0}).is_plateau());
    CHECK(level.springs.at(0).plane == Plane::upper);
}

TEST_CASE("names are read without regard to case, spaces and hyphens") {
    const Level level = level_from(TestMap{.extra = properties_text({{" Name", "The\nYard"},
                                                                     {"AUTHOR", "Ann"},
                                                                     {"theme", " Ruins "},
                                                                     {"Time Limit", "90"},
                                                                     {"max-strays", "3"},
                                                                     {"tint", "#8040c0"},
                                                                     {"music", "Cavern"}}) +
                                                    object_text(" Pickup", {1, 0}, {{"Item", "Great-Heart"}})}
                                       .text());
    CHECK(level.name == "The Yard");
    CHECK(level.author == "Ann");
    CHECK(level.theme == Theme::ruins);
    CHECK(level.time_limit == 90_seconds);
    CHECK(level.max_strays == 3);
    CHECK(level.tint == 0xff8040c0);
    CHECK(level.music == "cavern");
    CHECK(level.loot.at(0).loot == Loot::great_heart);
}

TEST_CASE("an object stands in the cell that holds its centre") {
    const auto spring = [](std::string_view rest) {
        return fmt::format(R"(<objectgroup><object class="fairy_spring" {}</object></objectgroup>)", rest);
    };
    CHECK(spring_cell(spring(R"(x="10" y="0" width="20" height="70">)")) == Cell{1, 2});
    CHECK(spring_cell(spring(R"(x="3.3e1" y="17.5"><point/>)")) == Cell{2, 1});
    CHECK(spring_cell(spring(R"(x="32" y="16" width="16" height="16" rotation="90">)")) == Cell{1, 1});
    CHECK(spring_cell(spring(R"(x="0" y="0"><polygon points="32,16 48,16 48,32"/>)")) == Cell{2, 1});
    CHECK(spring_cell(R"(<group offsetx="16"><objectgroup offsety="32"><object type="fairy_spring" x="1" y="1"/>
                         </objectgroup></group>)") == Cell{1, 2});
}

TEST_CASE("a tile object is anchored at its bottom left, and has its tile's type even when flipped") {
    CHECK(spring_cell(R"(<objectgroup><object gid="2147483663" x="16" y="32"/></objectgroup>)") == Cell{1, 1});
}

TEST_CASE("an object takes from its template what it does not say itself") {
    const TempFolder folder;
    folder.write("parts/start.tx", R"(<template><tileset firstgid="101" source="../two-swords.tsx"/>
        <object gid="114" width="16" height="16">)" +
                                       properties_text({{"facing", "up"}}) + "</object></template>");
    const std::string objects = R"(<objectgroup><object template="parts\start.tx" x="16" y="16"/>
        <object template="parts/start.tx" x="32" y="16">)" +
                                properties_text({{"player", "1"}, {"facing", "left"}}) + "</object></objectgroup>";
    const Level level = load_level({folder.write("map.tmx", TestMap{{"...."}, {}, objects}.text())}, shipped_folders());
    CHECK(level.spawns[Participant::two].spot.cell == Cell{1, 0});
    CHECK(level.spawns[Participant::two].facing == Direction::up);
    CHECK(level.spawns[Participant::one].spot.cell == Cell{2, 0});
    CHECK(level.spawns[Participant::one].facing == Direction::left);
}

TEST_CASE("loading throws the first error, with file, line and cause") {
    CHECK_THROWS_WITH(level_from(map_text(3, 1, row_layer("\n13,99,14"))),
                      "test.tmx:4: error: unknown tile number 99 in layer '', at (1, 0); use a number from one of the "
                      "map's tilesets, or 0");
}

TEST_CASE("an author's own tiles give behaviour by their types, and the theme leaves those cells bare") {
    const Level level = level_with_art(row_layer("17,18,0,0"));
    CHECK(level.tile({1, 0}).terrain[Plane::lower] == Terrain::wall);
    CHECK(themed_part(level).tile({1, 0}).terrain[Plane::lower] == Terrain::floor);
    REQUIRE(level.art->map.layers.size() == 1);
    CHECK(level.art->map.layers[0].at({1, 0}).number() == 18);
}

TEST_CASE("a hidden layer of shipped tiles is drawn in the theme only where the author has painted nothing") {
    const Level level = level_with_art(row_layer("0,17,0,0") + row_layer("0,3,3,0", R"(visible="0")"));
    CHECK(level.tile({1, 0}).terrain[Plane::lower] == Terrain::wall);
    CHECK(themed_part(level).tile({1, 0}).terrain[Plane::lower] == Terrain::floor);
    CHECK(themed_part(level).tile({2, 0}).terrain[Plane::lower] == Terrain::wall);
}

TEST_CASE("a shipped tile covers the author's tiles below it but not those above") {
    const Level level = level_with_art(row_layer("0,17,0,0") + row_layer("0,4,4,0") + row_layer("0,0,17,0"));
    CHECK(themed_part(level).tile({1, 0}).terrain[Plane::lower] == Terrain::water);
    CHECK(themed_part(level).tile({2, 0}).terrain[Plane::lower] == Terrain::water);
    REQUIRE(level.art->map.layers.size() == 1);
    CHECK(level.art->map.layers[0].at({2, 0}).number() == 17);
}

TEST_CASE("an author's bush is kept out of the layers, so that it can be cut") {
    const Level level = level_with_art(row_layer("0,19,0,0"));
    CHECK(level.art->map.layers.empty());
    CHECK(level.art->scenery.at({{1, 0}}).tile.number() == 19);
}

TEST_CASE("typed tiles with no picture are the theme's to draw") {
    const Level level = level_from(
        map_text(3, 1, R"(<tileset firstgid="50"><tile id="7" type="water"/></tileset>)" + row_layer("13,57,14")));
    CHECK(level.tile({1, 0}).terrain[Plane::lower] == Terrain::water);
    CHECK(level.art == nullptr);
}

} // namespace two_swords
