#include "support/catch.hpp"
#include "terrain_maps.hpp"

#include <two_swords/platform/overrides.hpp>
#include <two_swords/text/text.hpp>

namespace two_swords {
namespace {

TerrainLayers layers_of(const Level& level) {
    return paint_terrain(level, shipped_terrain(level.theme), pixel_bounds(level));
}

std::ptrdiff_t opaque_pixels(const Image& image, Rect part) {
    return std::ranges::count(cropped(image, part).pixels, 255, alpha_of);
}

int brightness_of(const Image& image) {
    int total = 0;
    for (Colour pixel : image.pixels)
        total += (red_of(pixel) + 2 * green_of(pixel) + blue_of(pixel)) / 4;
    return total / (image.width * image.height);
}

// Where a hero 24 pixels tall is drawn, standing against the north side of a cell.
constexpr Rect hero_against_top_of(Cell cell) {
    return {cell.x * tile_size, cell.y * tile_size - 12, 16, 24};
}

} // namespace

TEST_CASE("any area of terrain painted alone matches the same area of the whole") {
    const Theme theme = GENERATE(Theme::glade, Theme::ruins, Theme::cavern);
    const Level level = jumbled_map(theme, index_of(theme), 16);
    const Rect whole = pixel_bounds(level).grown(20);
    const Image picture = render_terrain(level, whole);
    for (int step = 0; step < 36; ++step) {
        const Rect part{step % 6 * 49, step / 6 * 49, 45, 47};
        CAPTURE(name_of(theme), part.x, part.y);
        CHECK(render_terrain(level, part.moved(whole.corner())) == cropped(picture, part));
    }
}

TEST_CASE("each kind of terrain looks different from every other, in every theme") {
    const Theme theme = GENERATE(Theme::glade, Theme::ruins, Theme::cavern);
    std::vector<Image> seen;
    for (const auto& [name, terrain] : terrain_legend) {
        Level level = terrain_map(theme, {"....", "....", "....", "...."});
        level.edit({1, 2}).terrain = level.edit({2, 2}).terrain = terrain;
        finish(level);
        const Image picture = render_terrain(level, pixel_bounds(level));
        CAPTURE(name_of(theme), name);
        CHECK(std::ranges::count(seen, picture) == 0);
        seen.push_back(picture);
    }
}

TEST_CASE("a plateau is clearly lighter than the ground, and what lies beyond the map is darker") {
    const Theme theme = GENERATE(Theme::glade, Theme::ruins, Theme::cavern);
    const Level level = terrain_map(theme, {"....^^^^", "....^^^^", "....^^^^", "....^^^^"});
    const int ground = brightness_of(render_terrain(level, {16, 16, 32, 24}));
    CHECK(brightness_of(render_terrain(level, {80, 8, 32, 24})) > ground + 25);
    CHECK(brightness_of(render_terrain(level, {-300, -300, 96, 96})) < ground - 25);
}

TEST_CASE("bridges and tubes cover whoever is beneath them") {
    const Theme theme = GENERATE(Theme::glade, Theme::ruins, Theme::cavern);
    const Level level = terrain_map(theme, {".........", ".......T.", ".^=^U^.T.", ".^=^U^.T.", "........."});
    const Image above = layers_of(level).above;
    for (int column : {2, 4, 7})
        CHECK(opaque_pixels(above, {column * tile_size, 2 * tile_size, 16, 16}) == 256);
}

TEST_CASE("walls and plateaus cover the legs of someone behind them, and nothing of someone in front") {
    const Theme theme = GENERATE(Theme::glade, Theme::ruins, Theme::cavern);
    const Level level = terrain_map(theme, {"........", "........", "###..^^^", "........", "........", "........"});
    const Image above = layers_of(level).above;
    for (int column : {1, 6}) {
        CHECK(opaque_pixels(above, {column * tile_size, 2 * tile_size - 8, 16, 8}) > 48);
        CHECK(opaque_pixels(above, hero_against_top_of({column, 3})) == 0);
    }
}

TEST_CASE("a corridor that runs east behind a wall shows through the wall's top") {
    const Theme theme = GENERATE(Theme::glade, Theme::ruins, Theme::cavern);
    const auto hidden_pixels = [&](const char* north) {
        return opaque_pixels(layers_of(terrain_map(theme, {north, ".....", "#####", "....."})).above, {16, 16, 48, 16});
    };
    CHECK(hidden_pixels("#####") == 0);
    CHECK(hidden_pixels(".....") > 100);
}

TEST_CASE("only a wall on a plateau needs the top layer") {
    CHECK(layers_of(terrain_map(Theme::ruins, {"^^^", "^^^", "^#^", "^^^"})).top.pixels.empty());
    const Image top = layers_of(terrain_map(Theme::ruins, {"^^^", "^^^", "WWW", "^^^"})).top;
    CHECK(opaque_pixels(top, {16, 8, 16, 12}) == 192);
    CHECK(opaque_pixels(top, hero_against_top_of({1, 3}).moved({0, -plateau_rise})) == 0);
}

TEST_CASE("a tube's side is drawn again only where it faces open ground") {
    const Level level = terrain_map(Theme::glade, {".......", ".TTT.T.", "...#.T.", ".......", "......."});
    CHECK(tube_side(level, {2, 1}) == Rect{32, 20, 16, 12});
    CHECK_FALSE(tube_side(level, {3, 1}));
    CHECK_FALSE(tube_side(level, {5, 2}));
}

TEST_CASE("headgear is drawn again before a thin face, but not before a thick one or a tube's mouth") {
    const Level level = terrain_map(Theme::glade, {"........", "...#...T", ".#.#.T.T", "........"});
    CHECK(before_thin_face(level, {1, 3}));
    CHECK(before_thin_face(level, {5, 3}));
    CHECK_FALSE(before_thin_face(level, {3, 3}));
    CHECK_FALSE(before_thin_face(level, {7, 3}));
    CHECK_FALSE(before_thin_face(level, {0, 3}));
}

TEST_CASE("water moves on either plane, and dry land is painted only once") {
    CHECK(layers_of(terrain_map(Theme::glade, {"...", ".:.", "..."})).below.size() == 1);
    for (std::string_view row : {".~~~.", "^ooo^"}) {
        const TerrainLayers layers = layers_of(terrain_map(Theme::glade, {".....", row, row, "....."}));
        REQUIRE(layers.below.size() > 1);
        CHECK_FALSE(layers.below[0] == layers.below[1]);
    }
}

TEST_CASE("a level's tint colours all of its terrain, as strongly as its alpha says") {
    Level level = terrain_map(Theme::ruins, {"....", "^==^", "~.W^"});
    const Image plain = render_terrain(level, pixel_bounds(level));
    level.tint = 0xffff0000;
    Image red = plain;
    for (Colour& pixel : red.pixels)
        pixel &= 0xffff0000;
    CHECK(render_terrain(level, pixel_bounds(level)) == red);
    level.tint = 0x00ff0000;
    CHECK(render_terrain(level, pixel_bounds(level)) == plain);
}

TEST_CASE("a replaced terrain sheet with a bad piece is refused by that piece's name") {
    const auto [entry, complaint] = GENERATE(table<std::string, std::string>(
        {{R"(x="8000" y="0" width="256" height="16")", "'shadow' reaches outside"},
         {R"(x="0" y="0" width="256" height="9")", "'shadow' must be 256 pixels wide, and a multiple of 16 high"}}));
    const TempFolder data;
    std::string sheet = read_file("assets/sprites/glade_terrain.xml");
    const std::size_t from = sheet.find(" x=", sheet.find(R"(name="shadow")")) + 1;
    sheet.replace(from, sheet.find(" frames=", from) - from, entry);
    data.write("assets/sprites/glade_terrain.xml", sheet);
    Folders folders = shipped_folders(data.path());
    folders.refused = std::make_shared<RefusedOverrides>();
    CHECK(load_terrain_art(folders, Theme::glade));
    const std::string message = folders.refused->take_messages().at(0);
    CHECK(message.find("glade_terrain.xml") != std::string::npos);
    CHECK(message.find(complaint) != std::string::npos);
}

} // namespace two_swords
