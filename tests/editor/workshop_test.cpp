// What the editor has for authors who go further: analysis, rules, links, tilesets and packs.
#include "author.hpp"
#include "support/maps.hpp"

#include <two_swords/content/pack.hpp>
#include <two_swords/world/tower/floor.hpp>

namespace two_swords {
namespace {

const TestMap bare_yard{{"1.......", "...FF...", ".......2"}};

} // namespace

TEST_CASE_METHOD(Author, "the editor can be worked while it analyses") {
    start_on(bare_yard.text());
    const Image before = picture();
    press({"N"});
    REQUIRE(screen() == "editor");
    CHECK((picture().pixels != before.pixels));
    take(Terrain::water);
    click(at({1, 2}));
    CHECK(saved().tile({1, 2}).terrain[Plane::lower] == Terrain::water);
}

TEST_CASE_METHOD(Author, "a level is given a rule of its own") {
    start_on(bare_yard.text());
    press({"L", "Up", "Up", "Return", "Return"});
    answer("blast damage");
    press({"Return"});
    answer("lots");
    REQUIRE(screen() == "message");
    press({"Return", "Return"});
    answer("blast damage");
    press({"Return"});
    answer("20");
    press({"Escape", "Escape"});
    const Level level = saved();
    REQUIRE(level.rules.size() == 1);
    CHECK(level.rules[0].name == "blast_damage");
}

TEST_CASE_METHOD(Author, "a flag is typed once, and after that chosen from a list") {
    start_on(bare_yard.text());
    take(DraftObject{"switch"});
    click(at({1, 2}));
    click(at({1, 2}));
    press({"Down", "Down", "Down", "Return", "Return"}); // Sets, and a new flag.
    answer("gate");
    press({"Escape", "Escape"});
    take(DraftObject{"door"});
    click(at({6, 0}));
    click(at({6, 0}));
    press({"Down", "Down", "Return", "Down", "Return", "Escape", "Escape"});
    const Level level = saved();
    REQUIRE(level.machinery);
    CHECK(level.machinery->objects.at(1).flags == std::vector{level.machinery->objects.at(0).sets.value()});
}

TEST_CASE_METHOD(Author, "a selection is dragged, and that is one step to undo") {
    start_on(TestMap{{"1~~.....", "...FF...", ".......2"}}.text());
    press({"S"});
    drag(at({1, 0}), at({2, 0}));
    drag(at({1, 0}), at({5, 0}));
    CHECK(saved().tile({6, 0}).terrain[Plane::lower] == Terrain::water);
    CHECK(saved().tile({1, 0}).terrain[Plane::lower] == Terrain::floor);
    control("Z");
    CHECK(saved().tile({1, 0}).terrain[Plane::lower] == Terrain::water);
}

TEST_CASE_METHOD(Author, "turning a selection over an object says that it has gone") {
    start_on(TestMap{bare_yard.lower, {}, object_text("pickup", {6, 0}, {{"item", "heart"}})}.text());
    press({"S"});
    drag(at({5, 1}), at({7, 1}));
    press({"Z"});
    CHECK(context.notices.waiting().at(0).words.starts_with("That took away 1 object"));
}

TEST_CASE_METHOD(Author, "a picture that is dropped on the editor is ready to paint with") {
    start_on(bare_yard.text());
    std::string picture = data.write("levels/sheet.png", read_file("tests/tiled/json/sheet.png")).string();
    game.handle({.drop = {.type = SDL_DROPFILE, .file = picture.data()}});
    click(at({2, 0}));
    const Level level = saved();
    CHECK(level.art != nullptr);
    CHECK(level.tile({2, 0}).terrain[Plane::lower] == Terrain::floor);
}

TEST_CASE_METHOD(Author, "a level opens with the symmetry that it was saved with") {
    start_on(bare_yard.text());
    press({"M", "M", "M", "M"});
    control("S");
    start_on(read_file(file()));
    take(Terrain::water);
    click(at({2, 0}));
    CHECK(saved().tile({5, 2}).terrain[Plane::lower] == Terrain::water);
}

TEST_CASE_METHOD(Author, "a level of a released pack opens with its own art, and is saved back into the pack") {
    const auto pack = data.write("levels/cup.pack", read_file("tests/formats/samples/cup-1.pack"));
    const LevelSource last = load_pack(pack).levels.back();
    const Level before = load_level(last, context.folders);
    const EditedLevel level = open_for_editing(last.file.stem().string(), context.folders);
    game.open(make_editor_screen_on(context, level));
    press({"L", "Return"});
    answer("Renamed");
    press({"Escape"});
    control("S");

    const Pack after = load_pack(pack);
    REQUIRE(after.levels.size() == 2);
    const Level changed = load_level(after.levels.back(), context.folders);
    CHECK(changed.name == "Renamed");
    CHECK(play_the_same(changed, before));
    CHECK(changed.art != nullptr);
}

} // namespace two_swords
