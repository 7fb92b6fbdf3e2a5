#include "drafts.hpp"
#include "support/catch.hpp"

#include <two_swords/authoring/checker.hpp>
#include <two_swords/authoring/clipping.hpp>
#include <two_swords/authoring/draft_objects.hpp>
#include <two_swords/authoring/painting.hpp>
#include <two_swords/authoring/reshaping.hpp>

using namespace two_swords;

namespace {

Draft bare_yard() {
    return draft_from(TestMap{{".....", ".....", "....."}});
}

Level saved_level(const Draft& draft) {
    return read_map_text(saved_text(draft)).level;
}

DraftObject first_spawn_at(const Draft& draft, Cell cell, const char* facing) {
    DraftObject spawn = make_object(draft, "spawn", {cell});
    set_property(spawn, "player", {"1", "int"});
    set_property(spawn, "facing", {facing});
    return spawn;
}

} // namespace

TEST_CASE("a quick stroke of the brush leaves no gap, even at a corner") {
    Draft draft = bare_yard();
    paint_line(draft, {Terrain::wall}, {4, 2}, {0, 0});
    CHECK(saved_rows(draft) == DrawnRows{"##...", ".###.", "...##"});
}

TEST_CASE("a rectangle stops at the map's edge") {
    Draft draft = bare_yard();
    paint_rectangle(draft, {Terrain::water}, cells_between({9, 9}, {3, 1}));
    CHECK(saved_rows(draft) == DrawnRows{".....", "...~~", "...~~"});
}

TEST_CASE("a fill stops at anything different, and does not leak through a corner") {
    Draft draft = draft_from(TestMap{{"..#..", ".b...", "#...."}});
    paint_fill(draft, {Terrain::water}, {0, 0});
    CHECK(saved_rows(draft) == DrawnRows{"~~#..", "~b...", "#...."});
}

TEST_CASE("scenery keeps the path under it, and turns a wall into floor") {
    Draft draft = draft_from(TestMap{{":#"}});
    paint_rectangle(draft, {Scenery::bush}, draft.area());
    const Level level = saved_level(draft);
    CHECK(saved_rows(draft) == DrawnRows{"bb"});
    CHECK(level.tile({0, 0}).terrain[Plane::lower] == Terrain::path);
    CHECK(level.tile({1, 0}).terrain[Plane::lower] == Terrain::floor);
}

TEST_CASE("bridges go above and stairs below, whichever plane is chosen") {
    Draft draft = draft_from(TestMap{{"..."}});
    paint_cell(draft, {Terrain::bridge, Plane::lower}, {0, 0});
    paint_cell(draft, {Terrain::floor, Plane::upper}, {1, 0});
    paint_cell(draft, {Terrain::stairs, Plane::upper}, {2, 0});
    CHECK(saved_rows(draft) == DrawnRows{"..S"});
    CHECK(saved_rows(draft, Plane::upper) == DrawnRows{"=. "});
}

TEST_CASE("the eraser clears one plane, with its objects") {
    Draft draft = draft_from(TestMap{{"#F~b"}, {"  =="}});
    paint_rectangle(draft, {}, {0, 0, 3, 1});
    paint_cell(draft, {std::nullopt, Plane::upper}, {3, 0});
    CHECK(saved_rows(draft) == DrawnRows{"...b"});
    CHECK(saved_rows(draft, Plane::upper) == DrawnRows{"  = "});
}

TEST_CASE("every tile can be painted and picked up again") {
    Draft draft = bare_yard();
    REQUIRE(draft.installed_key->shipped.size() == count_of<Terrain> + count_of<Scenery> + count_of<Feature> - 3);
    for (const auto& [type, number] : draft.installed_key->shipped) {
        const Brush brush{type};
        paint_cell(draft, brush, {1, 1});
        CHECK(content_at(draft_from(saved_text(draft)), {{1, 1}, brush.plane_painted()}).topmost() == type);
    }
}

TEST_CASE("each symmetry paints its own reflections") {
    const auto painted = [](Symmetry symmetry) {
        Draft draft = bare_yard();
        paint_cell(draft, {Terrain::wall, Plane::lower, symmetry}, {1, 0});
        return saved_rows(draft);
    };
    CHECK(painted(Symmetry::left_right) == DrawnRows{".#.#.", ".....", "....."});
    CHECK(painted(Symmetry::top_bottom) == DrawnRows{".#...", ".....", ".#..."});
    CHECK(painted(Symmetry::four_way) == DrawnRows{".#.#.", ".....", ".#.#."});
    CHECK(painted(Symmetry::rotated) == DrawnRows{".#...", ".....", "...#."});
}

TEST_CASE("a reflected slide runs the other way") {
    Draft draft = bare_yard();
    paint_cell(draft, {Feature::slide_left, Plane::lower, Symmetry::four_way}, {0, 0});
    const Level level = saved_level(draft);
    CHECK(level.tile({4, 0}).feature[Plane::lower] == Feature::slide_right);
    CHECK(level.tile({0, 2}).feature[Plane::lower] == Feature::slide_left);
}

TEST_CASE("a spawn's reflection is the rival's, and faces the other way") {
    Draft draft = draft_from(TestMap{{"..1..", "..2..", "....."}});
    const ObjectKey key = place_object(draft, first_spawn_at(draft, {0, 0}, "right"), Symmetry::rotated);
    CHECK(saved_rows(draft) == DrawnRows{"1....", ".....", "....2"});
    CHECK(saved_level(draft).spawns[Participant::two].facing == Direction::left);

    move_object(draft, key, {{1, 0}}, Symmetry::rotated);
    set_object_property(draft, key, "facing", {"down"}, Symmetry::rotated);
    CHECK(saved_rows(draft) == DrawnRows{".1...", ".....", "...2."});
    CHECK(saved_level(draft).spawns[Participant::two].facing == Direction::up);

    remove_object(draft, key, Symmetry::rotated);
    CHECK(draft.objects.empty());
}

TEST_CASE("spawns 3 and 4 reflect each other, and four ways place all four unless they are on an axis") {
    Draft draft = draft_from(TestMap{{"..1..", "..2..", "....."}});
    const ObjectKey key = place_object(draft, first_spawn_at(draft, {0, 0}, "right"), Symmetry::four_way);
    CHECK(saved_rows(draft) == DrawnRows{"1...3", ".....", "4...2"});
    move_object(draft, key, {{1, 0}}, Symmetry::four_way);
    CHECK(saved_rows(draft) == DrawnRows{".1.3.", ".....", ".4.2."});
    place_object(draft, first_spawn_at(draft, {0, 1}, "right"), Symmetry::four_way);
    CHECK(saved_rows(draft) == DrawnRows{"...3.", "1...2", ".4..."});

    DraftObject fourth = first_spawn_at(draft, {0, 0}, "right");
    set_property(fourth, "player", {"4", "int"});
    place_object(draft, fourth, Symmetry::left_right);
    CHECK(saved_rows(draft) == DrawnRows{"4...3", "1...2", "....."});
    CHECK(saved_level(draft).spawns[Participant::three].facing == Direction::left);
}

TEST_CASE("a spawn typed as a tile stays one until it has something that a tile cannot say") {
    Draft draft = draft_from(TestMap{{"1..2"}});
    const ObjectKey key = object_at(draft, {{0, 0}}).value();
    move_object(draft, key, {{1, 0}});
    CHECK(saved_text(draft).find("1,13,1,14") != std::string::npos);
    set_object_property(draft, key, "facing", {"left"});
    CHECK(saved_text(draft).find("1,1,1,14") != std::string::npos);
    CHECK(saved_rows(draft) == DrawnRows{".1.2"});
    CHECK(saved_level(draft).spawns[Participant::one].facing == Direction::left);
}

TEST_CASE("a clipping carries both planes and its objects, into this map or another") {
    Draft draft = draft_from(TestMap{{"F~...", "b~..#"}, {" =   ", "    ."}});
    const Clipping clipping = copy_area(draft, {0, 0, 2, 2});
    paste(draft, clipping, {3, 0});
    CHECK(saved_rows(draft) == DrawnRows{"F~.F~", "b~.b~"});
    CHECK(saved_rows(draft, Plane::upper) == DrawnRows{" =  =", "     "});

    Draft other = bare_yard();
    paste(other, clipping, {0, -1}, Symmetry::left_right);
    CHECK(saved_rows(other) == DrawnRows{"b~.~b", ".....", "....."});

    clear_area(draft, {0, 0, 2, 2});
    CHECK(saved_rows(draft) == DrawnRows{"...F~", "...b~"});
    CHECK(saved_rows(draft, Plane::upper) == DrawnRows{"    =", "     "});
}

TEST_CASE("an inserted line copies its neighbour's tiles but not its objects") {
    Draft draft = draft_from(TestMap{{"###", "1~2", "###"}});
    insert_line(draft, Line::row, 1);
    insert_line(draft, Line::column, 0, Symmetry::rotated);
    CHECK(saved_rows(draft) == DrawnRows{"#####", "..~..", ".1~.2", "#####"});
    delete_line(draft, Line::column, 1);
    CHECK(saved_rows(draft) == DrawnRows{"####", ".~..", ".~.2", "####"});
}

TEST_CASE("the last line cannot be deleted") {
    Draft draft = draft_from(TestMap{{"1F2"}});
    delete_line(draft, Line::row, 0);
    CHECK(saved_rows(draft) == DrawnRows{"1F2"});
}

TEST_CASE("resizing grows or crops a map about its anchor") {
    Draft draft = draft_from(TestMap{{"1#2"}});
    resize(draft, {5, 2}, {1, 2});
    CHECK(saved_rows(draft) == DrawnRows{".....", ".1#2."});
    resize(draft, {3, 1}, {2, 2});
    CHECK(saved_rows(draft) == DrawnRows{"#2."});
}

TEST_CASE("every new level passes the checker without a warning") {
    for (Beginning beginning : every<Beginning>()) {
        const std::string text = saved_text(new_draft(beginning, "test.tmx", shipped_folders()));
        CHECK(messages_of(check_level(LevelSource::in_memory("test.tmx", text), shipped_folders()).problems).empty());
    }
}
