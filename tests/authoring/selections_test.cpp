// Moving and twisting a selection, painting with the author's own tiles, linking teleporters and adding rooms.
#include "drafts.hpp"
#include "support/catch.hpp"
#include "support/sketched_floor.hpp"

#include <two_swords/authoring/clipping.hpp>
#include <two_swords/authoring/draft_objects.hpp>
#include <two_swords/authoring/own_tiles.hpp>
#include <two_swords/authoring/reshaping.hpp>
#include <two_swords/world/tower/floor.hpp>

namespace two_swords {
namespace {

const TestMap corner_piece{{"#~...", "b....", "1...2"}};

DrawnRows twisted_piece(std::initializer_list<Twist> twists) {
    Draft draft = draft_from(corner_piece);
    Clipping clipping = copy_area(draft, {0, 0, 2, 2});
    for (Twist twist : twists)
        clipping.twist(twist);
    move_area(draft, clipping, {2, 0});
    return saved_rows(draft);
}

} // namespace

TEST_CASE("a selection is moved, flipped and turned, and leaves bare floor") {
    using enum Twist;
    CHECK(twisted_piece({}) == DrawnRows{"..#~.", "..b..", "1...2"});
    CHECK(twisted_piece({flip_across}) == DrawnRows{"..~#.", "...b.", "1...2"});
    CHECK(twisted_piece({flip_down}) == DrawnRows{"..b..", "..#~.", "1...2"});
    CHECK(twisted_piece({turn}) == DrawnRows{"..b#.", "...~.", "1...2"});
    CHECK(twisted_piece({turn, turn}) == twisted_piece({flip_across, flip_down}));
    CHECK(twisted_piece({turn, turn, turn, turn}) == twisted_piece({}));
}

TEST_CASE("what points a way turns with its selection") {
    Draft draft = draft_from(TestMap{{">....", "1...2"}});
    Clipping clipping = copy_area(draft, {0, 0, 1, 1});
    clipping.twist(Twist::turn);
    move_area(draft, clipping, {0, 0});
    CHECK(read_map_text(saved_text(draft)).level.tile({0, 0}).feature[Plane::lower] == Feature::slide_down);
}

TEST_CASE("an author's own tile plays as its type, though new objects have brought a tileset too") {
    Draft draft = draft_from(corner_piece);
    place_object(draft, make_object(draft, "teleporter", {{4, 0}}));
    draft = with_tileset(draft, "tests/tiled/json/sheet.tsj", shipped_folders());
    REQUIRE(draft.key->own.size() == 1);
    const TileNumber wall{draft.key->own[0].first + 1};
    put_own_tile(draft, {{2, 1}}, wall);

    CHECK(own_tile_at(draft, {{2, 1}}).number() == wall.number());
    CHECK(saved_rows(draft)[1] == "b.#..");
    CHECK(draft.objects.at(object_at(draft, {{4, 0}}).value())->type == "teleporter");
}

TEST_CASE("two teleporters that are placed in turn lead to each other") {
    Draft draft = draft_from(corner_piece);
    for (const Cell cell : {Cell{2, 0}, Cell{4, 0}}) {
        place_object(draft, make_object(draft, "teleporter", {cell}));
        pair_loose_teleporters(draft);
    }
    const Level level = read_map_text(saved_text(draft)).level;
    CHECK(level.machinery->objects.at(0).to == 1);
    CHECK(level.machinery->objects.at(1).to == 0);
}

TEST_CASE("a floor grows and shrinks by whole rooms, and what is in them keeps its place there") {
    Draft draft = draft_from(SketchedFloor{{"1......E"}}.text());
    const Point room = room_size(draft);
    const DrawnRows before = saved_rows(draft);
    insert_rooms(draft, Line::column, 0, room);
    CHECK(draft.width == 2 * room.x);
    CHECK(object_at(draft, {{room.x + 7, 0}}).has_value());
    delete_rooms(draft, Line::column, 0, room);
    CHECK(saved_rows(draft) == before);

    resize_by_rooms(draft, {3, 2}, {0, 0}, room);
    CHECK(draft.area() == Rect{0, 0, 3 * room.x, 2 * room.y});
    CHECK(object_at(draft, {{7, 0}}).has_value());
}

} // namespace two_swords
