#include "author.hpp"
#include "map/preview.hpp"
#include "support/maps.hpp"

#include <two_swords/authoring/checker.hpp>
#include <two_swords/authoring/edited_level.hpp>
#include <two_swords/authoring/painting.hpp>
#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/towers.hpp>
#include <two_swords/editor/editor_screen.hpp>
#include <two_swords/replay/replay_file.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/world/tower/floor.hpp>

using namespace two_swords;

namespace {

Terrain ground_of(const Level& level, Cell cell, Plane plane = Plane::lower) {
    return level.tile(cell).terrain[plane];
}

const TestMap small_yard{{"1.F.2", ".....", "....."}};

} // namespace

TEST_CASE("an author makes an arena, mends a problem, plays it, keeps the run, saves it and opens it again") {
    Author author;
    author.start();
    REQUIRE(author.screen() == "editor");
    author.control("N");
    author.press({"Return", "M", "M", "M", "M", "R"}); // An empty arena, with rotated symmetry and rectangles.
    author.take(Terrain::water);
    author.drag(author.at({6, 12}), author.at({9, 14}));
    author.press({"Tab"});
    author.take(Terrain::floor);
    author.drag(author.at({14, 8}, Plane::upper), author.at({17, 10}, Plane::upper));
    author.take(Terrain::stairs);
    author.click(author.at({15, 11}));
    author.press({"Tab"});
    author.take(DraftObject{"spawn", {}, {{"player", "1"}}});
    author.click(author.at({7, 13}));

    author.press({"P"});
    REQUIRE(author.screen() == "message"); // The spawns are in the water.
    author.press({"Return"});
    author.take(Terrain::path);
    author.click({editor::map_area.x + 60, editor::map_area.bottom() - 22});
    author.press({"Return"}); // At the cell that the problem has led to.

    author.press({"Home"});
    author.point_at(author.at({4, 4}));
    author.press({"P"});
    REQUIRE(author.screen() == "practice");
    author.wait(70);
    author.press({"Escape"});
    REQUIRE(author.screen() == "editor");
    author.press({"D"});
    author.answer("yard");

    const LevelCheck check = check_level({author.file()}, author.context.folders);
    CHECK(check.loads());
    const Level& level = check.reading.level;
    CHECK(level.spawns[Participant::one].spot.cell == Cell{7, 13});
    CHECK(level.spawns[Participant::two].spot.cell == Cell{24, 5});
    CHECK(level.spawns[Participant::two].facing == Direction::left);
    CHECK(ground_of(level, {24, 5}) == Terrain::path);
    CHECK(ground_of(level, {25, 6}) == Terrain::water);
    CHECK(ground_of(level, {14, 8}, Plane::upper) == Terrain::floor);
    CHECK(ground_of(level, {16, 7}) == Terrain::stairs);
    Playback demo{load_replay(author.file("yard.replay"), author.context.folders)};
    CHECK(cell_of(demo.world().hero(Participant::one).body.place.at) == Cell{4, 4});
    CHECK_NOTHROW(verify_replay(demo, "yard.replay"));

    const std::string first_saving = read_file(author.file());
    author.control("N");
    author.press({"Return"});
    author.control("O");
    author.press({"Return"});
    std::filesystem::remove(author.file());
    author.control("S");
    CHECK(read_file(author.file()) == first_saving);
}

TEST_CASE("a stroke is one step to undo, and Escape gives one up") {
    Author author;
    author.start_on(small_yard.text());
    author.drag(author.at({0, 1}), author.at({4, 1}));
    author.click(author.at({2, 1}), SDL_BUTTON_RIGHT);
    author.mouse(SDL_MOUSEBUTTONDOWN, author.at({0, 2}));
    author.press({"Escape"});
    author.mouse(SDL_MOUSEBUTTONUP, author.at({0, 2}));
    const Level made = read_map_text(TestMap{{"1.F.2", "##.##", "....."}}.text()).level;
    CHECK(play_the_same(author.saved(), made));
    author.control("Z");
    author.control("Z");
    CHECK(play_the_same(author.saved(), read_map_text(small_yard.text()).level));
    author.control("Y");
    author.control("Y");
    CHECK(play_the_same(author.saved(), made));
}

TEST_CASE("the picker, fill, copy and paste, and the row tool work from the mouse") {
    Author author;
    author.start_on(TestMap{{"1.F.2", "~#...", ".#..."}}.text());
    author.press({"I"});
    author.click(author.at({0, 1}));
    author.press({"F"});
    author.click(author.at({1, 2}));
    author.press({"S"});
    author.drag(author.at({0, 1}), author.at({1, 2}));
    author.control("C");
    author.control("V");
    author.click(author.at({3, 1}));
    author.press({"W"});
    author.click(author.at({0, 2}));
    CHECK(play_the_same(author.saved(), read_map_text(TestMap{{"1.F.2", "~~.~~", ".~..~", ".~..~"}}.text()).level));
}

TEST_CASE("objects are dragged, and their properties and the map's are set in forms") {
    Author author;
    author.start_on(small_yard.text());
    author.press({"H"});
    author.drag(author.at({0, 0}), author.at({1, 2}));
    author.click(author.at({1, 2}));
    REQUIRE(author.screen() == "object_properties");
    author.press({"Down", "Right", "Escape", "L", "Return"});
    author.answer("Двор");
    author.press({"Down", "Down", "Right", "Escape", "K", "Right", "Up", "Return"});
    const Level level = author.saved();
    CHECK(level.spawns[Participant::one].spot.cell == Cell{1, 2});
    CHECK(level.spawns[Participant::one].facing == Direction::up);
    CHECK(level.name == "Двор");
    CHECK(level.theme == Theme::ruins);
    CHECK(level.width == 6);
}

TEST_CASE("a map that passes through the editor's screen keeps its unknown layers, properties and comments") {
    TestMap map = small_yard;
    map.extra = properties_text({{"weather", "rain"}}) + R"(<!-- mind the gap --><imagelayer name="Sky"/>)";
    Author author;
    author.start_on(map.text());
    author.click(author.at({2, 2}));
    CHECK(ground_of(author.saved(), {2, 2}) == Terrain::wall);
    for (const char* kept : {R"(name="weather" value="rain")", "<!-- mind the gap -->", R"(name="Sky")"})
        CHECK(read_file(author.file()).find(kept) != std::string::npos);
}

TEST_CASE("a file changed on disk is reloaded, unless it has errors, when the last good map stays") {
    Author author;
    author.start_on(small_yard.text());
    author.data.write("levels/yard.tmx", TestMap{{"1.F.2", "~~~~.", "....."}}.text());
    author.wait(60);
    const Image before = author.picture();
    author.data.write("levels/yard.tmx", "<map");
    author.wait(60);
    CHECK(author.context.notices.waiting().back().is_warning);
    const Point in_list{editor::map_area.x + 11, editor::map_area.bottom() - 13};
    CHECK(author.picture().at(in_list.x, in_list.y) != before.at(in_list.x, in_list.y));

    author.control("S");
    REQUIRE(author.screen() == "question");
    author.press({"Y"});
    CHECK(ground_of(author.on_disk(), {0, 1}) == Terrain::water);
}

TEST_CASE("a change on disk does not replace unsaved work without asking, and can be undone") {
    Author author;
    author.start_on(small_yard.text());
    author.click(author.at({2, 2}));
    author.data.write("levels/yard.tmx", TestMap{{"1F2"}}.text());
    author.couch.wait_for("question", 2_seconds);
    author.press({"Y"});
    CHECK(author.saved().width == 3);
    author.control("Z");
    CHECK(ground_of(author.saved(), {2, 2}) == Terrain::wall);
}

TEST_CASE("closing the window asks about unsaved work, even during a play of it") {
    Author author;
    author.start_on(small_yard.text());
    author.click(author.at({2, 2}));
    author.press({"P"});
    author.close_window();
    REQUIRE(author.screen() == "unsaved");
    Terrain expected = Terrain::floor;
    SECTION("go on") {
        author.press({"Escape"});
        CHECK(author.screen() == "practice");
        author.close_window();
        CHECK(author.screen() == "unsaved");
    }
    SECTION("save") {
        author.press({"Y"});
        expected = Terrain::wall;
    }
    SECTION("don't save") {
        author.press({"N"});
    }
    CHECK(ground_of(author.on_disk(), {2, 2}) == expected);
    CHECK(author.count_recoveries() == (author.game.running() ? 1 : 0));
}

TEST_CASE("work that a crash left unsaved is offered the next time") {
    Author crashed;
    crashed.start();
    crashed.click(crashed.at({5, 5}));
    crashed.wait(1_seconds);
    crashed.context.screens.clear(); // Nothing is asked, and the editor has no say.
    crashed.wait(1);
    crashed.game.open(make_editor_screen(crashed.context));
    REQUIRE(crashed.screen() == "recovery");
    crashed.press({"Return"});
    crashed.control("S");
    crashed.answer("yard");
    CHECK(ground_of(crashed.on_disk(), {5, 5}) == Terrain::wall);
    CHECK(crashed.count_recoveries() == 0);
}

TEST_CASE("a save that fails says so, and the editor stays open with its work") {
    Author author;
    author.data.write("levels", "a file where the folder should be");
    author.start();
    author.click(author.at({5, 5}));
    author.press({"F2", "Y"});
    author.answer("yard");
    CHECK(author.screen() == "message");
    author.press({"Return", "F2"});
    CHECK(author.screen() == "unsaved");
}

TEST_CASE("a notice shows over the map, and leaves the toolbar and the palette in sight") {
    Author author;
    author.start_on(small_yard.text());
    author.wait(1_seconds);
    const Image before = author.picture();
    author.context.notices.warn(std::string(40, 'W') + ' ' + std::string(40, 'W'));
    for (const Ticks ticks : {4, 20}) {
        author.wait(ticks);
        const Image after = author.picture();
        Rect changed;
        for_each_cell(canvas, [&](Cell at) {
            if (after.at(at.x, at.y) != before.at(at.x, at.y)) changed = rect_around(changed, {at.x, at.y, 1, 1});
        });
        CHECK(changed.w > 300);
        CHECK(intersection(changed, editor::map_area) == changed);
    }
}

TEST_CASE_METHOD(Sofa, "a large map shows each change at once, and is checked when the author pauses") {
    std::vector<std::string> rows(128, std::string(129, '.'));
    rows[0].replace(0, 5, "1.F.2");
    EditedLevel level = EditedLevel::open(data.write("levels/wide.tmx", TestMap{rows}.text()), context.folders);
    editor::Preview preview{context.gfx, level};
    const auto wait_a_second = [&] {
        for (Ticks tick = 0; tick < 1_seconds; ++tick)
            preview.tick(level);
    };
    level.document().begin_stroke();
    level.document().change([](Draft& draft) { paint_rectangle(draft, {Terrain::water}, {3, 0, 1, 128}); });
    wait_a_second();
    CHECK(ground_of(preview.level(), {3, 127}) == Terrain::water);
    CHECK(preview.is_check_due());

    level.document().end_stroke();
    for (int frame = 0; frame < 240; ++frame) // A fast display does not shorten the pause.
        preview.follow(level);
    CHECK(preview.check().passes());

    wait_a_second();
    CHECK_FALSE(preview.is_check_due());
    CHECK_FALSE(preview.check().passes()); // The river parts the spawns.
    CHECK(play_the_same(preview.level(), read_level(level.source(), context.folders).level));
}

TEST_CASE("a pad can paint, and leave the editor") {
    Author author;
    VirtualPad pad;
    author.start();
    author.press(pad, {"a", "dpup", "a", "start", "dpup", "a"});
    REQUIRE(author.screen() == "unsaved");
    author.press(pad, {"dpdown", "a"});
    CHECK(author.screen() == "title");
}

TEST_CASE("every object of the Tower can be placed, drawn and opened") {
    Author author;
    author.start();
    author.control("N");
    author.press({"Up", "Return"});
    author.first_draft = new_draft(Beginning::tower_floor, "any.tmx", author.context.folders);
    author.view.fit(author.first_draft.area());
    for (ObjectKind kind : every<ObjectKind>()) {
        const int place = static_cast<int>(index_of(kind));
        author.take(DraftObject{std::string{name_of(kind)}});
        author.click(author.at({1 + place % 8, 2 + place / 8}));
        author.click(author.at({1 + place % 8, 2 + place / 8}));
        REQUIRE(author.screen() == "object_properties");
        author.press({"Right", "Escape"});
    }
    author.picture();
    author.control("S");
    author.answer("yard");
    const std::string text = read_file(author.file());
    for (ObjectKind kind : every<ObjectKind>())
        CHECK(text.find("type=\"" + std::string{name_of(kind)} + '"') != std::string::npos);
    CHECK(text.find(R"(name="kind" value="guard")") != std::string::npos);
}

TEST_CASE("a pack of two floors made in the editor is climbed from the menu") {
    Author author;
    author.start();
    author.view.fit({0, 0, 20, 16});
    for (const char* name : {"attic", "cellar"}) {
        author.control("N");
        author.press({"Up", "Return", "H"});
        author.drag(author.at({17, 2}), author.at({4, 12})); // The exit, to just in front of the spawn.
        author.control("S");
        author.answer(name);
    }
    author.point_at(author.at({5, 5}));
    author.press({"P"});
    REQUIRE(author.screen() == "floor");
    author.press({"Escape"});

    author.control("B");
    author.press({"Return"});
    author.answer("Old House");
    author.press({"Down", "Return"});
    author.answer("Ann");
    author.press({"Down", "Return", "Return"});                // The cellar is there already. The attic is added,
    author.press({"Down", "Right", "Down", "Down", "Return"}); // and goes first.
    const TowerEntry house = find_tower(author.file("old-house.pack").string(), author.context.folders);
    REQUIRE(house.tower.floors.size() == 2);
    CHECK(house.tower.floors[0]->name == "attic");
    CHECK(house.tower.author == "Ann");
    author.press({"F2"});
    REQUIRE(author.screen() == "title");

    author.press({"Down", "Down", "Down", "Down", "Return"});
    REQUIRE(author.screen() == "tower");
    author.press({"Up", "Right", "Up", "Return", "Down", "Down", "Return"}); // That tower, with no bonus stages.
    int floors = 0;
    for (int presses = 0; presses < 200 && author.screen() != "summit"; ++presses) {
        if (author.screen() != "floor") {
            author.press({"Return"});
            author.wait(10);
            continue;
        }
        ++floors;
        push_key(SDL_SCANCODE_D, true);
        for (Ticks ticks = 0; ticks < 5_seconds && author.screen() == "floor"; ++ticks)
            author.wait(1);
        push_key(SDL_SCANCODE_D, false);
    }
    CHECK(author.screen() == "summit");
    CHECK(floors == 2);
}

TEST_CASE("play starts on the ground that is under the mouse, though the upper plane is being painted") {
    Author author;
    author.start();
    author.press({"Tab"});
    author.point_at(author.at({4, 4}));
    author.press({"P"});
    author.wait(70);
    author.press({"Escape", "D"});
    author.answer("yard");
    Playback demo{load_replay(author.file("yard.replay"), author.context.folders)};
    CHECK(cell_of(demo.world().hero(Participant::one).body.place.at) == Cell{4, 4});
}

TEST_CASE("a new level is offered a file name made from its own") {
    Author author;
    author.start();
    author.press({"L", "Return"});
    author.answer("Tom's Old Mill / 2!");
    author.press({"Escape"});
    author.control("S");
    author.press({"Return"});
    CHECK(std::filesystem::exists(author.file("toms-old-mill-2.tmx")));
}

TEST_CASE_METHOD(Author, "a third and a fourth spawn are placed together, and tried out from the one at the cursor") {
    start_on(TestMap{{"1.....", "..FF..", ".....2"}}.text());
    press({"M", "M", "M", "M"});
    take(DraftObject{.type = "spawn", .properties = {{"player", "3"}}});
    click(at({0, 2}));
    const Level level = saved();
    REQUIRE(level.spawns.size() == 4);
    CHECK(level.spawns[Participant::four].spot.cell == Cell{5, 0});
    CHECK(level.spawns[Participant::four].facing == Direction::left);

    point_at(at({5, 0}));
    press({"F7"});
    REQUIRE(screen() == "round");
    CHECK(context.input.solo() == Seat::four);
    press({"Escape"});
    CHECK(screen() == "editor");
}
