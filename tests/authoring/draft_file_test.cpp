#include "drafts.hpp"
#include "support/catch.hpp"

#include <two_swords/authoring/draft_objects.hpp>
#include <two_swords/authoring/edited_level.hpp>
#include <two_swords/authoring/painting.hpp>
#include <two_swords/authoring/reshaping.hpp>
#include <two_swords/content/catalogue.hpp>
#include <two_swords/text/text.hpp>

#include <fmt/format.h>

using namespace two_swords;

namespace {

bool text_has(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

// With its own tileset, and no sign of the shipped one. Its tile 2 is a wall.
std::filesystem::path write_painted_map(const TempFolder& folder) {
    folder.write("art/stones.png", png_header(32, 16));
    folder.write("art/stones.tsx", R"(<tileset tilewidth="16" tileheight="16"><image source="stones.png"/>
        <tile id="1" type="wall"/></tileset>)");
    return folder.write("cellar.tmx", R"(<map width="3" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="art/stones.tsx"/>
        <layer name="Stones" width="3" height="1"><data encoding="csv">2147483649,2,1</data></layer></map>)");
}

} // namespace

TEST_CASE("every shipped arena plays the same after passing through the editor") {
    for (const CatalogueEntry& entry : list_arenas(shipped_folders())) {
        INFO(entry.stem);
        const std::string text = saved_text(read_draft(entry.source, shipped_folders()));
        CHECK(play_the_same(read_map_text(text).level, load_level(entry.source, shipped_folders())));
        CHECK(saved_text(draft_from(text)) == text);
    }
}

TEST_CASE("what the editor does not understand is kept, and moves with the cells") {
    Draft draft = draft_from("<!-- before -->" + map_text(3, 1, R"(
        <properties><property name="weather" value="rain &amp; hail&#10;later"/></properties>
        <group name="All" opacity="0.5"><!-- within -->
          <layer name="Ground" width="3" height="1"><data encoding="csv">13,<!-- among -->15,14</data></layer>
          <layer name="Sketch" visible="0" width="3" height="1"><data encoding="csv">0,16,0</data></layer>
        </group>
        <imagelayer name="Sky" offsetx="4"><image source="sky.png"/></imagelayer>
        <objectgroup name="Notes"><object id="7" name="Ambush" x="20.5" y="3"><text>Здесь</text></object></objectgroup>
        <future kind="new"><thing/></future>)",
                                                          R"(backgroundcolor="#102030")"));
    resize(draft, {4, 1}, {2, 0});
    paint_rectangle(draft, {}, draft.area());
    const std::string text = saved_text(draft);
    for (const char* part :
         {"<!-- before -->", "<!-- within -->", "<!-- among -->", "rain &amp; hail&#10;later", R"(opacity="0.5")",
          R"(backgroundcolor="#102030")", R"(name="Sketch" visible="0")", "0,0,16,0", R"(offsetx="20")",
          R"(id="7" name="Ambush" x="36.5" y="3")", "<text>Здесь</text>", R"(<future kind="new">)", "<thing/>"}) {
        INFO(part << " in " << text);
        CHECK(text_has(text, part));
    }
}

TEST_CASE("a layer is saved in the encoding that it came in, in an infinite map too") {
    for (const char* encoding :
         {"", R"( encoding="csv")", R"( encoding="base64")", R"( encoding="base64" compression="zlib")",
          R"( encoding="base64" compression="gzip")", R"( encoding="base64" compression="zstd")"}) {
        INFO(encoding);
        Draft draft = draft_from(map_text(1, 1, fmt::format("<layer><data{}/></layer>", encoding), R"(infinite="1")"));
        resize(draft, {3, 2}, {});
        paint_cell(draft, {Terrain::water}, {1, 1});
        for (const bool infinite : {true, false}) {
            draft.infinite = infinite;
            draft.edit_map([&](XmlElement& map) { map.SetAttribute("infinite", infinite ? 1 : 0); });
            CHECK(text_has(saved_text(draft), fmt::format("<data{}>", encoding)));
            CHECK(text_has(saved_text(draft), "<chunk") == infinite);
            CHECK(saved_rows(draft) == DrawnRows{"...", ".~."});
        }
    }
}

TEST_CASE("an infinite map keeps its place, and its edges when they are erased") {
    Draft draft = draft_from(map_text(1, 1, R"(<layer><data encoding="csv">
        <chunk x="-17" y="-1" width="3" height="2">3,0,0,0,0,4</chunk></data></layer>)",
                                      R"(infinite="1")"));
    place_object(draft, make_object(draft, "fairy_spring", {{1, 1}}));
    draft.put(0, {0, 0}, {});
    CHECK(saved_rows(draft) == DrawnRows{"...", ".F~"});
    CHECK(read_map_text(saved_text(draft)).map.tiles.area == Rect{-17, -1, 3, 2});
}

TEST_CASE("a map in another text encoding is saved as UTF-8") {
    const Draft draft = draft_from(R"(<?xml version="1.0" encoding="ISO-8859-1"?>)" +
                                   TestMap{.extra = properties_text({{"author", "Ren\xE9"}})}.text());
    CHECK(saved_text(draft).starts_with(R"(<?xml version="1.0" encoding="UTF-8"?>)"));
    CHECK(text_has(saved_text(draft), "René"));
}

TEST_CASE("painting on an author's own art adds a layer and the shipped tileset, and leaves theirs") {
    const TempFolder folder;
    EditedLevel level = EditedLevel::open(write_painted_map(folder), shipped_folders(folder.path()));
    level.document().change([](Draft& draft) { paint_cell(draft, {Terrain::water}, {2, 0}); });
    level.save_as(folder.path() / "elsewhere/cellar.tmx");

    const std::string text = read_file(level.file());
    CHECK(text_has(text, "2147483649,2,1"));
    CHECK(text_has(text, R"(source="../art/stones.tsx")"));
    const Level saved = read_level({level.file()}, shipped_folders()).level;
    CHECK(saved.tile({1, 0}).terrain[Plane::lower] == Terrain::wall);
    CHECK(saved.tile({2, 0}).terrain[Plane::lower] == Terrain::water);
}

TEST_CASE("a saved map names a shipped tileset that is really there, as Tiled needs") {
    const TempFolder data;
    EditedLevel level =
        EditedLevel::open(data.write("levels/yard.tmx", TestMap{}.text()), shipped_folders(data.path()));
    level.save_as(level.file());
    const XmlFile saved = XmlFile::load(level.file(), "map");
    CHECK(exists(level.file().parent_path() / saved.text(*children(saved.root(), "tileset").at(0), "source")));
}

TEST_CASE("a new spawn is saved with its tile, for Tiled to show") {
    const std::string text = saved_text(new_draft(Beginning::empty_arena, "test.tmx", shipped_folders()));
    CHECK(text_has(text, R"(gid="14")"));
    CHECK(read_map_text(text).level.spawns[Participant::one].spot.cell == Cell{3, 9});
}

TEST_CASE("a map that cannot be read whole is not opened, but one that is only unfinished is") {
    CHECK_THROWS_AS(draft_from(map_text(2, 1, R"(<layer><data encoding="csv">1,1,1</data></layer>)")), FileError);
    CHECK(draft_from(TestMap{{"..."}}).width == 3);
}

TEST_CASE("unsaved work is kept for recovery until it is saved or undone") {
    const TempFolder data;
    const Folders folders = shipped_folders(data.path());
    std::vector<std::string> complaints;
    EditedLevel level = EditedLevel::open(data.write("yard.tmx", TestMap{}.text()), folders);
    level.document().change([](Draft& draft) { paint_cell(draft, {Terrain::wall}, {1, 0}); });
    level.keep_safe();
    const std::vector<Recovery> kept = find_recoveries(folders, complaints);
    REQUIRE(kept.size() == 1);
    const EditedLevel recovered = EditedLevel::recover(kept[0], folders);
    CHECK(saved_rows(recovered.draft()) == DrawnRows{"1#F.2"});
    CHECK(recovered.file() == level.file());
    CHECK_FALSE(recovered.document().is_saved());

    SECTION("saved") {
        level.save_as(level.file());
    }
    SECTION("undone") {
        level.document().undo();
        level.keep_safe();
    }
    CHECK(find_recoveries(folders, complaints).empty());
    CHECK(complaints.empty());
}

TEST_CASE("a recovery file of version 1 is read, and a damaged or newer one is told of and left alone") {
    const TempFolder data;
    data.write("recovery/level-1.xml", read_file("tests/formats/samples/recovery-1.xml"));
    const auto damaged = data.write("recovery/level-2.xml", "<two-swords-recovery");
    const auto newer =
        data.write("recovery/level-3.xml", R"(<two-swords-recovery version="2" file="a">b</two-swords-recovery>)");
    std::vector<std::string> complaints;
    const std::vector<Recovery> kept = find_recoveries(shipped_folders(data.path()), complaints);
    REQUIRE(kept.size() == 1);
    CHECK(saved_rows(EditedLevel::recover(kept[0], shipped_folders()).draft()) == DrawnRows{"1F2"});
    CHECK(complaints.size() == 2);
    CHECK((exists(damaged) && exists(newer)));
}

TEST_CASE("a recovery file cannot have its map saved over some other kind of file without asking") {
    const TempFolder data;
    RecoveryCopy copy{data.path()};
    copy.set({.file = data.write(".profile", "kept"), .was_named = true, .text = TestMap{}.text()});
    copy.write();
    std::vector<std::string> complaints;
    const Recovery found = find_recoveries(shipped_folders(data.path()), complaints).at(0);
    CHECK_FALSE(EditedLevel::recover(found, shipped_folders()).is_named());
}

TEST_CASE("'edit' takes a map, a new file, or a shipped arena by name or path, which it never overwrites") {
    const TempFolder data;
    const Folders folders = shipped_folders(data.path());
    CHECK(open_for_editing(data.write("old.tmx", TestMap{}.text()).string(), folders).draft().width == 5);
    CHECK(open_for_editing((data.path() / "new").string(), folders).file() == data.path() / "new.tmx");
    const EditedLevel copy = open_for_editing("glade", folders);
    CHECK_FALSE(copy.is_named());
    CHECK(copy.file() == data.path() / "levels/my-glade.tmx");
    CHECK(open_for_editing("levels/glade.tmx", folders).file() == copy.file());
    CHECK_THROWS_AS(open_for_editing(data.write("cup.pack", "").string(), folders), FileError);
}

TEST_CASE("from a build folder, 'edit' changes the source tree's levels in place") {
    const TempFolder build;
    create_directory_symlink(std::filesystem::current_path() / "levels", build.path() / "levels");
    CHECK(open_for_editing("levels/glade.tmx", {build.path() / "data", build.path()}).is_named());
}
