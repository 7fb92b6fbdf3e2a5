// A map plays as Tiled shows it: with its flips, turns and offsets.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/maps.hpp"

#include <two_swords/content/tile_art.hpp>
#include <two_swords/replay/replay_file.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

constexpr std::uint32_t flip_x = 0x80000000;
constexpr std::uint32_t flip_y = 0x40000000;
constexpr std::uint32_t flip_diagonal = 0x20000000;

std::string moved_layer(std::string_view attributes, std::string_view cells) {
    return fmt::format(R"(<layer {}><data encoding="csv">{}</data></layer>)", attributes, cells);
}

Level sound_level(const std::string& text) {
    return load_level(LevelSource::in_memory("test.tmx", text), shipped_folders());
}

std::vector<Cell> walls_in(const Level& level) {
    std::vector<Cell> walls;
    for_each_cell(level.area(), [&](Cell cell) {
        if (level.tile(cell).terrain[Plane::lower] == Terrain::wall) walls.push_back(cell);
    });
    return walls;
}

// Its tile 40 is a spawn that is drawn facing right.
const std::string facing_tileset = R"(<tileset firstgid="40"><tile id="0" type="spawn">)" +
                                   properties_text({{"player", "1"}, {"facing", "right"}}) + "</tile></tileset>";

Direction facing_with(const std::string& spawn) {
    return sound_level(TestMap{{"...", "...", "F.2"}, {}, facing_tileset + spawn}.text())
        .spawns[Participant::one]
        .facing;
}

} // namespace

TEST_CASE("a flipped or turned slide runs the way that it points") {
    const auto slide = [](std::uint32_t tile) {
        const Level level = sound_level(TestMap{.extra = moved_layer("", fmt::format("0,{},0,0,0", tile))}.text());
        return level.tile({1, 0}).feature[Plane::lower];
    };
    constexpr std::uint32_t up = 20;
    constexpr std::uint32_t right = 23;
    CHECK(slide(right | flip_x) == Feature::slide_left);
    CHECK(slide(right | flip_y) == Feature::slide_right);
    CHECK(slide(right | flip_diagonal | flip_x) == Feature::slide_down);
    CHECK(slide(right | flip_diagonal | flip_y) == Feature::slide_up);
    CHECK(slide(up | flip_y) == Feature::slide_down);
    CHECK(slide(up | flip_diagonal) == Feature::slide_left);
    CHECK(slide(up | flip_diagonal | flip_x | flip_y) == Feature::slide_right);
    CHECK(slide(17 | flip_diagonal) == Feature::pit);
}

TEST_CASE("a facing that a tile gives turns with the tile, in a layer or as an object") {
    const auto painted = [](std::uint32_t tile) { return moved_layer("", fmt::format("0,0,0,0,{},0,0,0,0", tile)); };
    CHECK(facing_with(painted(40)) == Direction::right);
    CHECK(facing_with(painted(40 | flip_x)) == Direction::left);
    CHECK(facing_with(painted(40 | flip_diagonal | flip_y)) == Direction::up);

    const auto placed = [](std::uint32_t tile, int degrees, const std::string& inside = "") {
        return fmt::format(R"(<objectgroup><object gid="{}" x="16" y="16" width="16" height="16" rotation="{}">{}
            </object></objectgroup>)",
                           tile, degrees, inside);
    };
    CHECK(facing_with(placed(40 | flip_x, 0)) == Direction::left);
    CHECK(facing_with(placed(40, 90)) == Direction::down);
    CHECK(facing_with(placed(40, -80)) == Direction::up);
    CHECK(facing_with(placed(40 | flip_x, 90)) == Direction::up);
    CHECK(facing_with(placed(40 | flip_x, 90, properties_text({{"facing", "right"}}))) == Direction::right);
}

TEST_CASE("a tile plays in the cell where the offsets of its layer and its groups show it") {
    const auto walls = [](const std::string& layers) {
        return walls_in(sound_level(TestMap{{"1F2", "...", "..."}, {}, layers}.text()));
    };
    const std::string_view cells = "0,0,0,3,0,0,0,0,0";
    CHECK(walls(moved_layer(R"(offsetx="32")", cells)) == std::vector<Cell>{{2, 1}});
    CHECK(walls(R"(<group offsetx="48" offsety="16">)" + moved_layer(R"(offsetx="-32")", cells) + "</group>") ==
          std::vector<Cell>{{1, 2}});
    CHECK(walls(moved_layer(R"(offsetx="9" offsety="-8")", cells)) == std::vector<Cell>{{1, 1}});
    CHECK(walls(moved_layer(R"(offsetx="-16")", cells)).empty());
}

TEST_CASE("an infinite map is the box around its tiles as they are shown, and they keep their lines") {
    const LevelReading reading =
        read_map_text(map_text(1, 1,
                               moved_layer("", R"(<chunk width="2" height="1">13,15</chunk>)") +
                                   moved_layer(R"(offsetx="-32" offsety="16")", R"(<chunk width="1" height="1">3</chunk>
            <chunk x="1" width="1" height="1">14</chunk>)"),
                               R"(infinite="1")"));
    CHECK(reading.map.tiles.area == Rect{-2, 0, 4, 2});
    CHECK(walls_in(reading.level) == std::vector<Cell>{{0, 1}});
    CHECK(reading.spawns[Participant::two].value().line == 4);
}

TEST_CASE("a tile object of no size has its tile's") {
    const std::string spring = R"(<objectgroup><object gid="15" x="16" y="16" width="0" height="0"/></objectgroup>)";
    CHECK(sound_level(TestMap{{"1.2"}, {}, spring}.text()).springs == std::vector<Spot>{{{1, 0}}});
}

TEST_CASE("a level that only its offsets would spoil still loads, as it is written") {
    CHECK(walls_in(sound_level(TestMap{.extra = moved_layer(R"(offsetx="16")", "0,0,0,3,0")}.text())) ==
          std::vector<Cell>{{3, 0}});
    const std::string far_apart = moved_layer("", R"(<chunk width="2" height="1">13,14</chunk>)") +
                                  moved_layer(R"(offsetx="9e6")", R"(<chunk y="1" width="1" height="1">3</chunk>)");
    CHECK(sound_level(map_text(1, 1, far_apart, R"(infinite="1")")).area() == Rect{0, 0, 2, 2});
}

TEST_CASE("a file is found above a linked folder, where Tiled finds it") {
    const TempFolder folder;
    folder.write("art/set.tsx", R"(<tileset><tile id="0" type="wall"/></tileset>)");
    folder.write(
        "far/away/m.tmx",
        TestMap{.extra = R"(<tileset firstgid="40" source="../art/set.tsx"/>)" + moved_layer("", "0,40,0,0,0")}.text());
    create_directory_symlink(folder.path() / "far/away", folder.path() / "link");
    CHECK(walls_in(load_level({folder.path() / "link/m.tmx"}, shipped_folders())).size() == 1);
}

TEST_CASE("a replay from before offsets and flips were played is drawn with its walls where they then stood") {
    const Recording recording = load_replay("tests/replays/flips-and-offsets.replay", shipped_folders());
    const Level& level = *recording.setup.level;
    CHECK(level.tile({4, 2}).feature[Plane::lower] == Feature::slide_right);
    CHECK(walls_in(level) == std::vector<Cell>{{0, 3}});
    REQUIRE(level.art);
    CHECK(walls_in(level.art->themed) == walls_in(level));
}

} // namespace two_swords
