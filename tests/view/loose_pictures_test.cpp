// What a map has to be looked at besides its tiles.
#include "support/catch.hpp"
#include "support/maps.hpp"
#include "terrain_maps.hpp"

namespace two_swords {
namespace {

constexpr Colour marker_ink = 0xffff00ff;

int count_marker_ink(const std::string& map, Rect area) {
    const TempFolder folder;
    save_png(Image{8, 4, marker_ink}, folder.path() / "rug.png");
    const Level level = load_level({folder.write("a.tmx", map)}, shipped_folders());
    return static_cast<int>(std::ranges::count(render_terrain(level, area).pixels, marker_ink));
}

std::string strip_with(const std::string& extra) {
    return TestMap{{"1.F.2", "....."}, {}, extra}.text();
}

constexpr Rect whole_strip{0, 0, 80, 32};

} // namespace

TEST_CASE("an image layer is drawn where it is put, repeated if it says so, and not if it is hidden") {
    const auto rug = [](const std::string& attributes) {
        return strip_with("<imagelayer offsetx='16' offsety='8' " + attributes +
                          "><image source='rug.png'/></imagelayer>");
    };
    CHECK(count_marker_ink(rug(""), {16, 8, 8, 4}) == 32);
    CHECK(count_marker_ink(rug(""), whole_strip) == 32);
    CHECK(count_marker_ink(rug("repeatx='1'"), whole_strip) == 80 * 4);
    CHECK(count_marker_ink(rug("visible='0'"), whole_strip) == 0);
}

TEST_CASE("a text object is drawn in its box and its colour") {
    const std::string map = strip_with(R"(<objectgroup><object x="32" y="16" width="48" height="16">
        <text pixelsize="10" color="#ff00ff">Hello</text></object></objectgroup>)");
    CHECK(count_marker_ink(map, {32, 16, 48, 16}) > 10);
    CHECK(count_marker_ink(map, {0, 0, 30, 32}) == 0);
}

TEST_CASE("the background colour shows where nothing is painted") {
    const std::string layer = R"(<layer><data encoding="csv">13,1,1,1,14, 1,1,0,1,1</data></layer>)";
    const std::string map = map_text(5, 2, layer, R"(backgroundcolor="#ff00ff")");
    CHECK(count_marker_ink(map, {36, 20, 8, 4}) == 32);
    CHECK(count_marker_ink(map, {16, 0, 16, 16}) == 0);
}

} // namespace two_swords
