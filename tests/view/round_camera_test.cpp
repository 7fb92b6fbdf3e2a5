#include "round/camera.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"

#include <two_swords/view/terrain_painter.hpp>

namespace two_swords {
namespace {

constexpr Rect camera_window{0, 34, 320, 326};

} // namespace

TEST_CASE("a hero at a steady pace stays on one pixel while the ground scrolls one way") {
    const Level level = Level::blank(200, 40);
    const Vec pace{Fixed{GENERATE(192, 384, 480, 960)}, {}};
    Position hero{{400_px, 320_px}};
    Camera camera;
    camera.snap_to(hero.ground);
    std::optional<Point> on_canvas;
    int scrolled = 0;
    for (Ticks tick = 0; tick < 150; ++tick) {
        const Position was = hero;
        hero = hero.moved(pace);
        camera.follow(hero.ground);
        for (int part = 0; part < Blend::whole; part += 53) {
            const Lens lens = camera.lens(pixel_bounds(level), camera_window, {part}, true);
            REQUIRE(lens.map_area().x >= scrolled);
            scrolled = lens.map_area().x;
            if (tick < 60) continue;
            const Point point = lens.to_canvas(Blend{part}(was, hero));
            REQUIRE(point == on_canvas.value_or(point));
            on_canvas = point;
        }
    }
}

TEST_CASE("what rests between pixels keeps its place on the ground wherever the camera is") {
    const Position bomb{{Fixed{100 * 256 + 90}, Fixed{120 * 256 + 200}}};
    for (int fraction = 0; fraction < 512; fraction += 16) {
        const Lens lens{camera_window, {200_px + Fixed{fraction}, 200_px - Fixed{fraction}}};
        const Point on_map = lens.to_canvas(Blend{}(bomb, bomb)) - camera_window.corner() + lens.map_area().corner();
        REQUIRE(on_map == Point{100, 121});
    }
}

TEST_CASE("the camera keeps to a large map and centres a small one") {
    Camera camera;
    camera.snap_to({8_px, 950_px});
    CHECK(camera.lens(pixel_bounds(Level::blank(60, 60)), camera_window, {}, true).map_area() ==
          Rect{0, 960 - 326, 320, 326});
    CHECK(camera.lens(pixel_bounds(Level::blank(10, 8)), camera_window, {}, true).map_area().centre() == Point{80, 64});
}

TEST_CASE("a jolt shakes the camera only if shaking is allowed, and dies away") {
    const Level level = Level::blank(60, 60);
    const Vec hero{400_px, 400_px};
    Camera camera;
    camera.snap_to(hero);
    camera.jolt(6_px);
    CHECK(camera.lens(pixel_bounds(level), camera_window, {}, true).focus != hero);
    CHECK(camera.lens(pixel_bounds(level), camera_window, {}, false).focus == hero);
    for (Ticks tick = 0; tick < 30; ++tick)
        camera.follow(hero);
    CHECK(camera.lens(pixel_bounds(level), camera_window, {}, true).focus == hero);
}

TEST_CASE("a hero rises smoothly on stairs of any length") {
    const std::string_view row = GENERATE("#1.S^^^#2", "#1.SSS^^#2");
    Arena arena{row};
    arena.p1().hold(Button::right);
    Fixed floor;
    for (Ticks tick = 0; tick < 90; ++tick) {
        arena.run(1);
        const Fixed next = position_of(*arena.world.level, arena.p1()->body.place).floor;
        REQUIRE(next >= floor);
        REQUIRE(next - floor <= 2_px);
        floor = next;
    }
    CHECK(floor == pixels(plateau_rise));
}

} // namespace two_swords
