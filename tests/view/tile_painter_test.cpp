#include "support/catch.hpp"
#include "support/maps.hpp"
#include "watched_arena.hpp"

#include <two_swords/view/level_picture.hpp>
#include <two_swords/view/tile_painter.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

constexpr Colour ink(char letter) {
    return 0xff123400U + static_cast<Colour>(letter);
}

// A map of cells 2 px a side, with a picture whose pixels are "abef" over "cdgh".
struct LetterMap {
    TempFolder folder;
    TmxMap map;

    LetterMap(std::string_view attributes, std::string_view body, TmxParts parts = TmxParts::everything) {
        Image image{4, 2};
        std::ranges::transform(std::string_view{"abefcdgh"}, image.pixels.begin(), ink);
        save_png(image, folder.path() / "letters.png");
        const auto file =
            folder.write("map.tmx", fmt::format(R"(<map tilewidth="2" tileheight="2" {}>{}</map>)", attributes, body));
        Problems problems;
        map = read_tmx({file}, {}, measure_image, problems, parts);
        problems.throw_if_errors();
    }

    Image picture() const {
        const Rect area = tiled_canvas(map.tiles);
        Image image{area.w, area.h};
        TilePainter{map.tiles}.draw(image, {.corner = area.corner(), .as_level = false});
        return image;
    }

    std::string letters() const {
        const Image image = picture();
        std::string text;
        for_each_cell(image.bounds(), [&](Cell pixel) {
            const Colour colour = image.at(pixel.x, pixel.y);
            if (pixel.x == 0 && pixel.y > 0) text += ' ';
            text += alpha_of(colour) == 0 ? '.' : static_cast<char>(blue_of(colour));
        });
        return text;
    }
};

std::string letter_tiles(int width = 2, std::string_view inside = "", std::string_view image = "") {
    return fmt::format(
        R"(<tileset firstgid="1" tilewidth="{}" tileheight="2"><image source="letters.png" {}/>{}</tileset>)", width,
        image, inside);
}

std::string letter_layer(std::string_view cells, std::string_view attributes = "") {
    return fmt::format(R"(<layer {}><data encoding="csv">{}</data></layer>)", attributes, cells);
}

std::string letter_objects(std::initializer_list<std::string_view> objects, std::string_view attributes = "") {
    std::string text = fmt::format("<objectgroup {}>", attributes);
    for (std::string_view object : objects)
        text += fmt::format("<object {}/>", object);
    return text + "</objectgroup>";
}

constexpr std::string_view one_cell = R"(width="1" height="1")";
constexpr std::string_view two_cells = R"(width="2" height="1")";

} // namespace

TEST_CASE("tiles flip as in Tiled, diagonally first") {
    const auto flipped = [](std::uint32_t bits) {
        return LetterMap{one_cell, letter_tiles() + letter_layer(std::to_string(bits << 29U | 1U))}.letters();
    };
    CHECK(flipped(0) == "ab cd");
    CHECK(flipped(4) == "ba dc");
    CHECK(flipped(2) == "cd ab");
    CHECK(flipped(1) == "ac bd");
    CHECK(flipped(5) == "ca db");
}

TEST_CASE("oversized tiles hang from the bottom left, overlap in the map's render order, and are clipped") {
    const std::string body = letter_tiles(4) + letter_layer("1,1");
    CHECK(LetterMap{two_cells, body}.letters() == "abab cdcd");
    CHECK(LetterMap{R"(width="2" height="1" renderorder="left-down")", body}.letters() == "abef cdgh");
    CHECK(LetterMap{R"(width="1" height="2")", letter_tiles(4) + letter_layer("0,536870913")}.letters() ==
          "ac bd eg fh");
}

TEST_CASE("offsets move tiles, and those of layers grow the canvas even when hidden") {
    CHECK(LetterMap{one_cell, letter_tiles(2, R"(<tileoffset x="1" y="0"/>)") + letter_layer("1")}.letters() ==
          ".a .c");
    CHECK(LetterMap{one_cell,
                    letter_tiles() + R"(<group offsetx="2">)" + letter_layer("1", R"(offsetx="-3")") + "</group>" +
                        letter_layer("2", R"(visible="0" offsety="1")"),
                    TmxParts::tiles_only}
              .letters() == "ab. cd. ...");
}

TEST_CASE("an infinite map's canvas is rounded outward to sixteen tiles") {
    const LetterMap map{R"(infinite="1")",
                        letter_tiles() + letter_layer(R"(<chunk x="-1" y="16" width="2" height="1">1,2</chunk>)")};
    CHECK(tiled_canvas(map.map.tiles) == Rect{-32, 32, 64, 32});
    CHECK(map.picture().at(30, 0) == ink('a'));
}

TEST_CASE("a colour key is clear, and a layer's tint and opacity multiply") {
    CHECK(LetterMap{one_cell, letter_tiles(2, "", R"(trans="123462")") + letter_layer("1")}.letters() == "a. cd");
    const LetterMap faded{one_cell, letter_tiles() + R"(<group opacity="0.5" tintcolor="#ff00ff">)" +
                                        letter_layer("1", R"(opacity="0.5" tintcolor="#80ffff")") + "</group>"};
    CHECK(faded.picture().at(0, 0) == 0x40090061);
}

TEST_CASE("a tile of a collection may be part of its picture, and be fitted to the grid") {
    const std::string tile =
        R"(<tile id="6"><image source="letters.png"/></tile><tile id="8" x="3" width="1" height="1"><image source="letters.png"/></tile>)";
    CHECK(LetterMap{two_cells, R"(<tileset firstgid="1">)" + tile + "</tileset>" + letter_layer("7,9")}.letters() ==
          "abef cdfh");
    CHECK(
        LetterMap{one_cell, R"(<tileset firstgid="1" tilerendersize="grid">)" + tile + "</tileset>" + letter_layer("9")}
            .letters() == "ff ff");
}

TEST_CASE("a tile object stands on its position, and is stretched, flipped and turned as in Tiled") {
    const auto placed = [](std::string_view attributes, std::string_view in_tileset = "") {
        return LetterMap{R"(width="2" height="2")", letter_tiles(2, in_tileset) + letter_objects({attributes})}
            .letters();
    };
    CHECK(placed(R"(gid="1" x="1" y="3")") == ".... .ab. .cd. ....");
    CHECK(placed(R"(gid="2147483649" x="0" y="2" width="4" height="2")") == "bbaa ddcc .... ....");
    CHECK(placed(R"(gid="1" x="2" y="2" rotation="90")") == ".... .... ..ca ..db");
    CHECK(placed(R"(gid="1" x="2" y="4" width="4" height="2" rotation="-90")") == "bd.. bd.. ac.. ac..");
    CHECK(placed(R"(gid="1" x="0" y="4" width="2" height="4")", R"(<tileoffset x="1" y="-1"/>)") ==
          ".cd. .cd. .... ....");
    CHECK(placed(R"(gid="1" x="1" y="3" visible="0")") == ".... .... .... ....");
    CHECK(placed(R"(gid="1" x="3" y="1" width="-2" height="-2" rotation="10")") == ".... .... .... ....");
    CHECK(placed(R"(gid="1" x="-5e6" y="5e6" width="9e6" height="9e6" rotation="1")").find('.') == std::string::npos);
}

TEST_CASE("a tile object keeps its shape if its tileset says so, and has an opacity of its own") {
    const std::string fitting = R"(<tileset firstgid="1" tilewidth="2" tileheight="2" fillmode="preserve-aspect-fit">
        <image source="letters.png"/></tileset>)";
    CHECK(LetterMap{two_cells, fitting + letter_objects({R"(gid="1" y="2" width="4" height="2")"})}.letters() ==
          ".ab. .cd.");
    CHECK(LetterMap{one_cell, letter_tiles() + letter_objects({R"(gid="1" y="2" width="0" height="0")"})}.letters() ==
          "ab cd");
    const LetterMap faded{one_cell,
                          letter_tiles() + letter_objects({R"(gid="1" y="2" opacity="0.5")"}, R"(opacity="0.5")")};
    CHECK(alpha_of(faded.picture().at(0, 0)) == 64);
}

TEST_CASE("tile objects are drawn in their layer's turn, from north to south unless the layer says otherwise") {
    const auto both = [](std::string_view layer) {
        return letter_objects({R"(gid="1" x="0" y="2")", R"(gid="2" x="0" y="1")"}, layer);
    };
    const auto drawn = [](const std::string& layers) { return LetterMap{one_cell, letter_tiles() + layers}.letters(); };
    CHECK(drawn(both("")) == "ab cd");
    CHECK(drawn(both(R"(draworder="index")")) == "gh cd");
    CHECK(drawn(letter_layer("2") + both("")) == "ab cd");
    CHECK(drawn(both("") + letter_layer("2")) == "ef gh");
    CHECK(drawn(both(R"(visible="0")")) == ".. ..");
}

TEST_CASE("an author's tile objects decorate a level, from a template too, unless they play a part in it") {
    const TempFolder folder;
    save_png(Image{16, 16, ink('a')}, folder.path() / "art.png");
    folder.write("art.tsx", R"(<tileset tilewidth="16" tileheight="16"><image source="art.png"/></tileset>)");
    folder.write("statue.tx", R"(<template><tileset firstgid="1" source="art.tsx"/><object gid="1"/></template>)");
    const auto pixels_with = [&](std::string_view object) {
        const std::string body = R"(<tileset firstgid="200" source="art.tsx"/>)" + letter_objects({object});
        const auto file = folder.write("map.tmx", TestMap{{"1...2", ".....", ".....", "....."}, {}, body}.text());
        return pixels_in(LevelPainter{shipped_folders()}.paint_whole(load_level({file}, shipped_folders())), ink('a'));
    };
    CHECK(pixels_with(R"(gid="200" x="27" y="45")") == tile_size * tile_size);
    CHECK(pixels_with(R"(template="statue.tx" x="27" y="45")") == tile_size * tile_size);
    CHECK(pixels_with(R"(gid="200" x="27" y="45" type="fairy_spring")") == 0);
}

TEST_CASE("in the game, tiles are scaled to 16 px, drawn by plane, and say when they will next change") {
    const LetterMap letters{one_cell, letter_tiles(2, R"(<tile id="0"><animation><frame tileid="1" duration="500"/>
        <frame tileid="0" duration="250"/></animation></tile>)") +
                                          letter_layer("1")};
    const TilePainter painter{letters.map.tiles};
    Image image{tile_size, tile_size};
    CHECK(painter.draw(image, {.plane = Plane::upper}) == TilePainter::never);
    CHECK(pixels_in(image, 0) == tile_size * tile_size);
    CHECK(painter.draw(image, {.plane = Plane::lower}) == 30);
    CHECK(pixels_in(image, ink('h')) == 64);
    CHECK(painter.draw(image, {.tick = 30}) == 45);
    CHECK(image.at(0, 0) == ink('a'));
    CHECK(painter.draw(image, {.tick = 45}) == 75);
}

TEST_CASE("an author's ground and bush show in a level's picture and in play, until the bush is cut") {
    const TempFolder folder;
    Image art{32, 16, ink('a')};
    blit(art, {16, 0}, Image{16, 16, ink('b')}, {0, 0, 16, 16});
    save_png(art, folder.path() / "art.png");
    const std::string tiles =
        R"(<tileset firstgid="20" tilewidth="16" tileheight="16"><image source="art.png"/><tile id="1" type="bush"/></tileset>)";
    const auto file =
        folder.write("map.tmx", TestMap{{"....2", ".1...", ".....", ".....", "....."},
                                        {},
                                        tiles + letter_layer("0,0,0,0,0, 0,0,0,0,0, 0,21,0,0,0, 0,0,0,0,0, 0,0,0,20,0")}
                                    .text());
    const Level level = load_level({file}, shipped_folders());

    const Image still = LevelPainter{shipped_folders()}.paint_whole(level);
    CHECK(pixels_in(still, ink('a')) == tile_size * tile_size);
    CHECK(still.at(24, 44) == ink('b'));

    Studio studio;
    WatchedArena arena{studio, level};
    CHECK(pixels_in(arena.frame(), ink('a')) == tile_size * tile_size);
    CHECK(pixels_in(arena.frame(), ink('b')) == tile_size * tile_size);
    arena.press(arena.p1(), Button::attack);
    arena.watch(30);
    CHECK(pixels_in(arena.frame(), ink('b')) == 0);
}

TEST_CASE("drawing gives up on big tiles that lie hundreds deep, but not on the most layers of ordinary ones") {
    const TempFolder folder;
    save_png(Image{64, 64, ink('a')}, folder.path() / "big.png");
    const auto shows_top_layer = [&](int tile_side, int layers_below) {
        std::string cells = "5";
        for (int cell = 1; cell < 24 * 24; ++cell)
            cells += ",5";
        std::string body = fmt::format(
            R"(<tileset firstgid="5" tilewidth="{0}" tileheight="{0}"><image source="{1}/big.png"/></tileset>)",
            tile_side, folder.path().string());
        for (int layer = 0; layer < layers_below; ++layer)
            body += letter_layer(cells);
        body += letter_tiles() + letter_layer("2", one_cell);
        return LetterMap{R"(width="24" height="24")", body}.letters().starts_with("ef");
    };
    CHECK(shows_top_layer(2, max_layers - 1));
    CHECK_FALSE(shows_top_layer(64, 8));
}

} // namespace two_swords
