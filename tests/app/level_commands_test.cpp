#include "support/catch.hpp"
#include "support/game/program.hpp"
#include "support/maps.hpp"

#include <two_swords/gfx/image.hpp>
#include <two_swords/text/text.hpp>

namespace two_swords {
namespace {

// A map with a tileset and a picture of its own, all under work/.
std::string write_map_with_art(const Program& program) {
    const auto picture = program.write("work/art/own.png", "");
    save_png(Image{16, 16, 0xff102030}, picture);
    program.write("work/art/own.tsx", R"(<tileset tilewidth="16" tileheight="16"><image source="own.png"/></tileset>)");
    return program.write("work/maps/own.tmx", TestMap{.extra = R"(<tileset firstgid="20" source="../art/own.tsx"/>
        <layer><data encoding="csv">0,0,0,20,0</data></layer>)"}
                                                  .text());
}

} // namespace

TEST_CASE("a new level passes the check, plays and is listed, and is never written over") {
    const Program program;
    const std::string file = (program.data() / "levels/old_mill.tmx").string();
    REQUIRE(program.run({"level", "new", file}).status == exit_success);
    CHECK(program.run({"level", "check", file}).out == file + ": ok\n");
    CHECK(program.run({"simulate", "old_mill", "--ticks", "1"}).status == exit_success);
    CHECK(mentions(program.run({"level", "list"}).out, "\nold_mill "));

    const std::string mine = program.write("mine.tmx", "my work");
    CHECK(program.run({"level", "new", mine}).status == exit_bad_file);
    CHECK(read_file(mine) == "my work");
}

TEST_CASE("level check goes through every file, and fails for errors but not for warnings") {
    const Program program;
    const std::string dry = program.write("dry.tmx", TestMap{{"1.2"}}.text());
    const std::string split = program.write("split.tmx", TestMap{{"1F#F2"}}.text());
    CHECK(program.run({"level", "check", dry}).status == exit_success);
    const Outcome outcome = program.run({"level", "check", "gone.tmx", split, dry});
    CHECK(outcome.status == exit_bad_file);
    CHECK(mentions(outcome.err, "gone.tmx: error: there is no such file"));
    CHECK(mentions(outcome.err, split + ":4: error: there is no route"));
    CHECK(mentions(outcome.err, dry + ":1: warning: there is no fairy spring"));
    CHECK(program.run({"level", "check"}).status == exit_bad_usage);
}

TEST_CASE("level analyse gives a verdict, or JSON, and heat maps, and refuses what is not an arena for that many") {
    const Program program;
    const std::string yard = program.write("yard.tmx", TestMap{{"1..F....", "....F..2"}}.text());
    const std::string picture = (program.folder.path() / "heat.png").string();
    CHECK(mentions(program.run({"level", "analyse", yard, "--rounds", "2"}).out, "\nWins in 2 rounds, spawn 1: "));
    const Outcome json = program.run({"level", "analyse", yard, "--rounds", "2", "--json", "--heatmap", picture});
    CHECK(json.out.starts_with(R"({"rounds":2,"wins":[)"));
    CHECK(load_image(picture).width >= 8 * tile_size);

    CHECK(program.run({"level", "analyse", yard, "--heroes", "3"}).status == exit_bad_file);
    CHECK(program.run({"level", "analyse", "levels/tower/1-garden-gate.tmx"}).status == exit_bad_file);
    CHECK(program.run({"level", "analyse", yard, "--rounds", "0"}).status == exit_bad_usage);
}

TEST_CASE("the state of a round lists an arena's machinery") {
    const Outcome outcome = Program{}.run({"simulate", "tests/tiled/json/yard.tmx", "--ticks", "1"});
    CHECK(mentions(outcome.out, R"("machinery":[{"x":8,"y":40,"plane":0,"kind":"teleporter","on":true,"to":1},)"));
}

TEST_CASE("level check finds a picture that is cut short") {
    const Program program;
    const std::string map = write_map_with_art(program);
    program.write("work/art/own.png", png_header(16, 16));
    CHECK(
        mentions(program.run({"level", "check", map}).err, "own.tsx:1: error: 'own.png': cannot be read as a picture"));
}

TEST_CASE("level render needs a playable level, but with --tiles draws any map on a clear ground") {
    const Program program;
    const std::string picture = (program.folder.path() / "out.png").string();
    const std::string map = program.write("bare.tmx", TestMap{{"# "}}.text());
    CHECK(program.run({"level", "render", map, "-o", picture}).status == exit_bad_file);
    CHECK_FALSE(std::filesystem::exists(picture));
    REQUIRE(program.run({"level", "render", map, "-o", picture, "--tiles"}).status == exit_success);
    CHECK(load_image(picture).bounds() == Rect{0, 0, 32, 16});
    CHECK(alpha_of(load_image(picture).at(8, 8)) == 255);
    CHECK(alpha_of(load_image(picture).at(24, 8)) == 0);
    CHECK(program.run({"level", "render", map}).status == exit_bad_usage);
}

TEST_CASE("neither a picture nor a pack is written over a file that the level is made from") {
    const Program program;
    const std::string map = write_map_with_art(program);
    const std::string art = (program.folder.path() / "work/art/own.png").string();
    const std::string before = read_file(map) + read_file(art);
    CHECK(program.run({"level", "render", map, "-o", art}).status == exit_bad_file);
    CHECK(program.run({"level", "pack", map, "-o", map}).status == exit_bad_file);
    CHECK(read_file(map) + read_file(art) == before);
}

TEST_CASE("a pack dropped into levels needs none of the files that it was made from") {
    const Program program;
    const std::string pack = (program.data() / "levels/cup.pack").string();
    const std::string picture = (program.folder.path() / "out.png").string();
    REQUIRE(
        program.run({"level", "pack", write_map_with_art(program), "glade", "-o", pack, "--name", "The Cup"}).status ==
        exit_success);
    std::filesystem::remove_all(program.folder.path() / "work");
    CHECK(mentions(program.run({"level", "list"}).out, "in The Cup\ncup/glade"));
    CHECK(program.run({"level", "check", pack}).status == exit_success);
    REQUIRE(program.run({"level", "render", "own", "-o", picture}).status == exit_success);
    CHECK(load_image(picture).at(54, 2) == 0xff102030);
}

TEST_CASE("a level with errors is not packed") {
    const Program program;
    const auto pack = program.folder.path() / "cup.pack";
    const std::string bad = program.write("bad.tmx", TestMap{{"1F"}}.text());
    CHECK(program.run({"level", "pack", "glade", bad, "-o", pack.string()}).status == exit_bad_file);
    CHECK_FALSE(std::filesystem::exists(pack));
}

} // namespace two_swords
