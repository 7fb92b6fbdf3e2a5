#include "round/art/tower_art.hpp"
#include "support/catch.hpp"
#include "support/floor.hpp"
#include "watched_arena.hpp"

#include <two_swords/content/rules_file.hpp>
#include <two_swords/gfx/colours.hpp>
#include <two_swords/view/level_picture.hpp>
#include <two_swords/view/room_layout.hpp>
#include <two_swords/view/stamps.hpp>

#include <set>

namespace two_swords {
namespace {

// Two rooms, joined in the fourth row. The other rows of the second room are given.
Level twin_rooms(std::vector<FloorObject> objects = {}, std::string_view second = "#........#") {
    const std::string plain = "#........#" + std::string{second};
    const std::string wall(20, '#');
    return floor_level({wall, plain, plain, "#......1...........#", plain, plain, plain, wall}, std::move(objects), 10);
}

struct WatchedFloor : FloorArena {
    WatchedFloor(Studio& studio, Level level)
        : FloorArena{std::move(level)}, gfx{studio.gfx}, view{gfx, studio.text, options, world} {}

    void watch(Ticks ticks) { run_watched(*this, view, ticks); }

    Image frame() {
        gfx.fill(canvas, untouched);
        view.draw(world, display, 1);
        return gfx.picture();
    }

    void walk_into_crossing() {
        p1().hold(Button::right);
        for (Ticks tick = 0; tick < 2_seconds && world.tower.crossing.left == 0; ++tick)
            watch(1);
        p1().release(Button::right);
    }

    static constexpr Colour untouched = 0xff123456;
    Gfx& gfx;
    Options options;
    RoundDisplay display{.beside_panel = true};
    RoundView view;
};

// Every look that an object can have.
std::vector<FloorObject> one_of_each_object(Cell cell) {
    std::vector<FloorObject> objects;
    for (ObjectKind kind : every<ObjectKind>()) {
        objects.push_back(object_at(kind, cell));
        for (const ObjectProperty& property : properties_of(kind))
            for (std::string_view choice : property.choices)
                objects.push_back(object_at(kind, cell, {{std::string{property.name}, std::string{choice}}}));
    }
    for (Direction way : every<Direction>())
        objects.push_back(
            object_at(ObjectKind::door, cell, {{"needs", "one_way"}, {"facing", std::string{name_of(way)}}}));
    return objects;
}

} // namespace

TEST_CASE("every tile, object, reward and enemy of the Tower has its sprites in every theme") {
    Studio studio;
    for (Theme theme : every<Theme>())
        for (Cell cell : {Cell{4, 0}, Cell{0, 3}}) {
            Level level = twin_rooms();
            Floor floor = *level.floor;
            floor.objects = one_of_each_object(cell);
            finish(floor);
            level.floor = std::make_shared<const Floor>(floor);
            level.theme = theme;
            const TowerArt art{studio.gfx, level, load_rules("assets/rules.xml")};
            for (std::size_t index = 0; index < floor.objects.size(); ++index) {
                const FloorObject& object = floor.objects[index];
                CHECK((art.fixtures[index][0].sprite == nullptr) == is_bodiless(object.kind));
                CHECK((art.rewards[index] == nullptr) == object.reward.empty());
            }
        }
}

TEST_CASE("everyone who can speak has a portrait") {
    SpriteLibrary sprites{shipped_folders()};
    const auto check = [&](auto speaker) {
        CHECK(sprites.get(fmt::format("tower_portraits/{}", name_of(speaker))).first.w == 48);
    };
    for (NpcLook look : every<NpcLook>())
        check(look);
    for (EnemyKind kind : every<EnemyKind>())
        if (is_boss(kind)) check(kind);
}

TEST_CASE("doors that open in different ways look different") {
    std::set<std::string> looks;
    for (std::string need : {"key", "switches", "torches", "cleared", "fairies", "one_way", "flag", "pair"}) {
        const Level level = twin_rooms({object_at(ObjectKind::door, {9, 3}, {{"needs", need}})});
        looks.insert(stamp_of(level, level.floor->objects[0]).value_or(Stamp{}).sprite);
    }
    CHECK(looks.size() == 8);
}

TEST_CASE("every enemy can be drawn in every stance of every attack, and a wind-up never looks like roaming") {
    Studio studio;
    for (EnemyKind kind : every<EnemyKind>()) {
        CAPTURE(name_of(kind));
        WatchedFloor floor{studio, twin_rooms({enemy_object(kind, {3, 3})})};
        const Image roaming = floor.frame();
        for (EnemyMove move : every<EnemyMove>()) {
            floor.enemy().move = move;
            floor.enemy().stance = EnemyStance::wind_up;
            CHECK(floor.frame() != roaming);
        }
        for (EnemyStance stance : every<EnemyStance>()) {
            floor.enemy().stance = stance;
            CHECK((floor.frame() == roaming) == (stance == EnemyStance::roam));
        }
    }
}

TEST_CASE("wherever a boss stands and whatever it is doing, the hero's head and body are in sight") {
    Studio studio;
    WatchedFloor empty{studio, twin_rooms()};
    const Image unobstructed = empty.frame();
    const Point feet =
        room_picture_area.corner() + Point{2 * (7 * tile_size + 8 + tile_size), 2 * (3 * tile_size + 8 + tile_size)};
    const Rect hero{feet.x - 4, feet.y - 22, 8, 16};
    for (EnemyKind kind : every<EnemyKind>()) {
        if (!is_boss(kind)) continue;
        WatchedFloor floor{studio, twin_rooms({enemy_object(kind, {3, 3}, {{"ward", "rock"}})})};
        for (EnemyStance stance : {EnemyStance::roam, EnemyStance::wind_up, EnemyStance::strike, EnemyStance::dazed})
            for (Point offset : {Point{0, 0}, Point{0, 16}, Point{-12, 20}, Point{10, 32}, Point{0, 44}}) {
                CAPTURE(name_of(kind), name_of(stance), offset.x, offset.y);
                floor.enemy().stance = stance;
                floor.enemy().move = EnemyMove::slash;
                floor.enemy().body.place.at = floor.p1()->body.place.at + Vec{pixels(offset.x), pixels(offset.y)};
                floor.view.restart(floor.world);
                const Image picture = floor.frame();
                int hidden = 0;
                for_each_cell(
                    hero, [&](Cell at) { hidden += picture.at(at.x, at.y) != unobstructed.at(at.x, at.y) ? 1 : 0; });
                CHECK(hidden == 0);
            }
    }
}

TEST_CASE("a boss marks the ground differently for each attack that hurts") {
    Studio studio;
    WatchedFloor floor{studio, twin_rooms({enemy_object(EnemyKind::mason, {3, 3}, {{"facing", "right"}})})};
    floor.enemy().aim = centre_of({6, 5});
    floor.enemy().stance = EnemyStance::wind_up;
    floor.enemy().stance_age = 20;
    floor.enemy().stance_length = 60;
    std::vector<Image> seen;
    using enum EnemyMove;
    for (EnemyMove move : {summon, slash, shoot, volley, charge, lob, stomp, rockfall}) {
        CAPTURE(name_of(move));
        floor.enemy().move = move;
        const Image picture = floor.frame();
        for (const Image& other : seen)
            CHECK(differing_pixels(picture, other) > 100);
        seen.push_back(picture);
    }
}

TEST_CASE("beside a panel, the view keeps to the room's frame, even in mid-slide") {
    Studio studio;
    WatchedFloor floor{studio, twin_rooms()};
    floor.walk_into_crossing();
    floor.watch(floor.world.tower.crossing.length / 2);
    Image picture = floor.frame();
    CHECK(picture.at(room_picture_area.x, room_picture_area.y) != WatchedFloor::untouched);
    const Image blank{room_frame_area.w, room_frame_area.h, WatchedFloor::untouched};
    blit(picture, room_frame_area.corner(), blank, blank.bounds());
    CHECK(pixels_in(picture, WatchedFloor::untouched) == canvas.w * canvas.h);
}

TEST_CASE("a room is drawn twice as large, on whole pixels") {
    Studio studio;
    const Image picture = WatchedFloor{studio, twin_rooms()}.frame();
    const Rect room = room_picture_area.grown(-32);
    int uneven = 0;
    for (int y = room.y; y < room.bottom(); y += 2)
        for (int x = room.x; x < room.right(); x += 2)
            uneven += picture.at(x, y) != picture.at(x + 1, y + 1) ? 1 : 0;
    CHECK(uneven == 0);
}

TEST_CASE("nothing of the next room shows until the hero crosses into it") {
    Studio studio;
    WatchedFloor bare{studio, twin_rooms()};
    WatchedFloor busy{studio, twin_rooms({object_at(ObjectKind::npc, {11, 2})}, "#.Tx*~b..#")};
    CHECK(differing_pixels(bare.frame(), busy.frame()) == 0);
    for (WatchedFloor* floor : {&bare, &busy}) {
        floor->walk_into_crossing();
        floor->watch(floor->world.tower.crossing.length / 2);
    }
    CHECK(differing_pixels(bare.frame(), busy.frame()) > 1000);
}

TEST_CASE("in mid-slide the room that was left still shows, and afterwards it does not") {
    Studio studio;
    WatchedFloor bare{studio, twin_rooms()};
    WatchedFloor rich{studio, twin_rooms({object_at(ObjectKind::chest, {8, 5})})};
    for (WatchedFloor* floor : {&bare, &rich}) {
        floor->walk_into_crossing();
        floor->watch(floor->world.tower.crossing.length / 2);
    }
    CHECK(differing_pixels(bare.frame(), rich.frame()) > 500);
    bare.watch(1_seconds);
    rich.watch(1_seconds);
    CHECK(differing_pixels(bare.frame(), rich.frame()) == 0);
}

TEST_CASE("the south wall does not hide what lies in the row behind it") {
    Studio studio;
    const Image bare = WatchedFloor{studio, twin_rooms()}.frame();
    const auto shown_in_row = [&](int row) {
        return differing_pixels(bare,
                                WatchedFloor{studio, twin_rooms({object_at(ObjectKind::lever, {3, row})})}.frame());
    };
    CHECK(shown_in_row(6) > shown_in_row(4) * 9 / 10);
}

TEST_CASE("a boss's health bar shrinks with its health") {
    Studio studio;
    WatchedFloor floor{studio, twin_rooms({enemy_object(EnemyKind::shade, {3, 3})})};
    const auto bar_length = [&] {
        Image bottom{room_picture_area.w, 16};
        blit(bottom, {}, floor.frame(), {room_picture_area.x, room_picture_area.bottom() - 16, bottom.width, 16});
        return pixels_in(bottom, colours::bad) / 2;
    };
    const int full = bar_length();
    floor.enemy().body.health /= 2;
    CHECK(full > 200);
    CHECK(std::abs(bar_length() - full / 2) <= 2);
}

TEST_CASE("the Tower's tiles show in an arena, in its picture and in the isometric view") {
    Studio studio;
    LevelPainter painter{shipped_folders()};
    const auto pictures_of = [&](char symbol) {
        const Level level = featured_level({"1....", std::string{"..?.."}.replace(2, 1, 1, symbol), "....2"});
        WatchedArena arena{studio, level};
        std::vector<Image> pictures{painter.paint_whole(level), arena.frame()};
        arena.display.developer = DeveloperView::isometric;
        pictures.push_back(arena.frame());
        return pictures;
    };
    const std::vector<Image> bare = pictures_of('.');
    for (char symbol : std::string_view{"x*c%LAV<>"}) {
        const std::vector<Image> featured = pictures_of(symbol);
        for (std::size_t index = 0; index < bare.size(); ++index) {
            CAPTURE(symbol, index);
            CHECK(differing_pixels(bare[index], featured[index]) > 50);
        }
    }
}

} // namespace two_swords
