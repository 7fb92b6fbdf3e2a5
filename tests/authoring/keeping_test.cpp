// What goes through the editor means afterwards what it meant before, to the game and to Tiled.
#include "drafts.hpp"
#include "support/catch.hpp"

#include <two_swords/authoring/clipping.hpp>
#include <two_swords/authoring/draft_objects.hpp>
#include <two_swords/authoring/edited_level.hpp>
#include <two_swords/authoring/painting.hpp>
#include <two_swords/authoring/reshaping.hpp>

#include <fmt/format.h>

using namespace two_swords;

namespace {

void check_holds(const std::string& text, std::initializer_list<std::string_view> parts) {
    for (const std::string_view part : parts) {
        INFO(part << " in " << text);
        CHECK(text.find(part) != std::string::npos);
    }
}

// Changing a property has the whole file printed and read again.
std::string edited_and_saved(const std::string& text) {
    Draft draft = draft_from(text);
    set_map_property(draft, "theme", {"ruins"});
    return saved_text(draft);
}

// Its second layer is a cell to the right, so that its wall shows at (1, 1) and its water is off the map.
Draft draft_with_moved_layer() {
    return draft_from(
        TestMap{{"1F2", "..."}, {}, R"(<layer offsetx="16"><data encoding="csv">0,0,0,3,0,4</data></layer>)"}.text());
}

} // namespace

TEST_CASE("a DOCTYPE and processing instructions are saved as they were") {
    const std::string doctype = "<!DOCTYPE map [ <!ENTITY me \"Ada\">\n<!-- it's > --> ]>";
    const std::string text =
        edited_and_saved("<?xml-stylesheet href='a'?>" + doctype +
                         TestMap{.extra = properties_text({{"author", "&me;"}}) + "<?note a > b?>"}.text());
    check_holds(text, {"<?xml-stylesheet href='a'?>", doctype + "\n<map", R"(value="Ada")", "<?note a > b?>"});
    CHECK(saved_text(draft_from(text)) == text);
}

TEST_CASE("tabs and returns in values are kept, in an object too") {
    const std::string properties = R"(<properties><property name="a" value="a&#9;b&#13;&#10;c"/>
        <property name="b">d&#13;e</property></properties>)";
    for (const std::string& extra : {properties, "<objectgroup><object>" + properties + "</object></objectgroup>"})
        check_holds(edited_and_saved(TestMap{.extra = extra}.text()), {"a&#9;b&#13;&#10;c", ">d&#13;e<"});
}

TEST_CASE("names that another tool added keep their letter case, while Tiled's are put as Tiled needs them") {
    const std::string extra = R"(<myTool Name="a" SLOT="7"><Inner/></myTool>
        <ObjectGroup Name="b" my:keyName="c" SLOT="8"><Object X="1" lastEdit="d"/></ObjectGroup>)";
    check_holds(edited_and_saved(TestMap{.extra = extra}.text()),
                {R"(<myTool Name="a" SLOT="7">)", "<Inner/>", R"(<objectgroup name="b" my:keyName="c" slot="8")",
                 R"(<object x="1" lastEdit="d")"});
}

TEST_CASE("a map in a declared encoding is saved as UTF-8, and one that cannot be decoded is not opened") {
    const auto in = [](std::string_view encoding) {
        return fmt::format(R"(<?xml version="1.0" encoding="{}"?>)", encoding) +
               TestMap{.extra = properties_text({{"name", "\xCF\xEE\xEB\xFF\xED\xE0"}})}.text();
    };
    check_holds(edited_and_saved(in("windows-1251")), {"Поляна"});
    CHECK_THROWS_WITH(draft_from(in("runic-9")),
                      "test.tmx:1: error: the text cannot be read as 'runic-9'; save it as UTF-8");
}

TEST_CASE("saving to another folder moves every path, and leaves alone what is not one") {
    const Draft draft = draft_from(TestMap{.extra = R"(<editorsettings><export target="out.json"/></editorsettings>
        <tileset firstgid="40" source="unused.tsx"/><properties>
        <property name="a" type="list"><item type="file" value="a.png"/><item value="b.png"/></property>
        <property name="c" type="class"><properties><property name="d" type="file" value="d.png"/></properties>
        </property>
        <property name="e" type="file" value="https://example.org/a/e.png"/>
        <property name="f" type="file" value="C:\art\f.png"/>
        <property name="g" type="file" value="two-swords.png"/></properties>)"}
                                       .text());
    check_holds(draft_to_text(draft, "below/test.tmx", shipped_folders()),
                {R"("../out.json")", R"("../unused.tsx")", R"("../a.png")", R"("b.png")", R"("../d.png")",
                 R"("https://example.org/a/e.png")", R"("C:\art\f.png")", R"("../two-swords.png")"});
}

TEST_CASE("a map that is saved into or out of a linked folder finds its files, whichever way '..' is taken") {
    const TempFolder folder;
    folder.write("far/away/other", "");
    create_directory_symlink(folder.path() / "far/away", folder.path() / "link");
    const bool starts_in_link = GENERATE(false, true);
    const auto tileset = folder.write(starts_in_link ? "far/set.tsx" : "set.tsx", "<tileset/>");
    const auto map = folder.write(starts_in_link ? "link/m.tmx" : "plain/m.tmx",
                                  TestMap{.extra = R"(<tileset firstgid="40" source="../set.tsx"/>)"}.text());

    EditedLevel level = EditedLevel::open(map, shipped_folders(folder.path()));
    level.save_as(folder.path() / (starts_in_link ? "plain/m.tmx" : "link/m.tmx"));
    const XmlFile saved = XmlFile::load(level.file(), "map");
    const auto named = level.file().parent_path() / saved.text(*children(saved.root(), "tileset").at(1), "source");
    CHECK(equivalent(named, tileset));
    CHECK(equivalent(named.lexically_normal(), tileset));
}

TEST_CASE("the editor sees a flipped slide or spawn as the game does, and keeps its flips") {
    const std::string spawn = R"(<tileset firstgid="40"><tile id="0" type="spawn">)" +
                              properties_text({{"player", "1"}, {"facing", "right"}}) + "</tile></tileset>";
    const std::string cells = "2147483688,2147483671,14";
    Draft draft = draft_from(map_text(3, 1, spawn + R"(<layer><data encoding="csv">)" + cells + "</data></layer>"));
    CHECK(content_at(draft, {{1, 0}}).cover == TileType{Feature::slide_left});
    CHECK(draft.objects.at(object_at(draft, {}).value())->property("facing") == "left");
    check_holds(saved_text(draft), {cells});
    paint_cell(draft, {Feature::slide_right}, {1, 0});
    CHECK(read_map_text(saved_text(draft)).level.tile({1, 0}).feature[Plane::lower] == Feature::slide_right);
}

TEST_CASE("a layer with an offset is edited where it shows, and keeps the offset and what is off the map") {
    Draft draft = draft_with_moved_layer();
    CHECK(content_at(draft, {{1, 1}}).ground == Terrain::wall);
    check_holds(saved_text(draft), {R"(offsetx="16")", "0,0,0,\n3,0,4"});

    SECTION("painted") {
        paint_cell(draft, {Terrain::path}, {1, 1});
        paint_cell(draft, {Terrain::wall}, {0, 1});
        CHECK(saved_rows(draft) == DrawnRows{"1F2", "#:."});
        check_holds(saved_text(draft), {R"(offsetx="16")", "0,0,0,\n0,0,4"});
    }
    SECTION("resized") {
        resize(draft, {4, 3}, {2, 2});
        CHECK(saved_rows(draft) == DrawnRows{"....", ".1F2", "..#."});
        check_holds(saved_text(draft), {R"(offsetx="16")", "0,3,0,4"});
    }
    SECTION("pasted to where it does not reach") {
        paste(draft, copy_area(draft, {1, 1, 1, 1}), {0, 1});
        CHECK(saved_rows(draft) == DrawnRows{"1F2", "##."});
    }
}

TEST_CASE("a layer with an offset keeps its place in an infinite map") {
    const std::string text =
        map_text(1, 1, R"(<layer><data encoding="csv"><chunk width="2" height="1">13,14</chunk></data>
        </layer><layer offsetx="-48" offsety="16"><data encoding="csv">
        <chunk x="1" width="1" height="1">3</chunk></data></layer>)",
                 R"(infinite="1")");
    CHECK(saved_rows(draft_from(text)) == DrawnRows{"..12", "#..."});
}
