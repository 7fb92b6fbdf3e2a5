#include "support/catch.hpp"
#include "watched_arena.hpp"

#include <cstdlib>
#include <utility>

namespace two_swords {
namespace {

// A yard of that size, deep in a map that is far too large for the screen.
Level walled_yard(Point size) {
    Level level = Level::blank(60, 40);
    const Rect yard{7, 9, size.x, size.y};
    for_each_cell(level.area(), [&](Cell cell) {
        if (yard.grown(1).contains({cell.x, cell.y}) && !yard.contains({cell.x, cell.y}))
            level.edit(cell).terrain[Plane::lower] = Terrain::wall;
    });
    level.spawns = {Spawn{{{yard.x, yard.y}}}, Spawn{{{yard.right() - 1, yard.bottom() - 1}}}};
    finish(level);
    return level;
}

int greatest_change(const Image& a, const Image& b) {
    int most = 0;
    for (std::size_t index = 0; index < a.pixels.size(); ++index)
        most = std::max(most, std::abs(red_of(a.pixels[index]) - red_of(b.pixels[index])));
    return most;
}

} // namespace

TEST_CASE("an arena fits one view by where heroes can walk, whatever the size of its map") {
    CHECK(small_field_of(walled_yard(one_view_cells)) == Rect{7, 9, one_view_cells.x, one_view_cells.y});
    CHECK_FALSE(fits_one_view(walled_yard(one_view_cells + Point{1, 0})));
    CHECK_FALSE(fits_one_view(walled_yard(one_view_cells + Point{0, 1})));
    CHECK(small_field_of(level_from_text({"1.S^^#..", "2#######"})) == Rect{0, 0, 5, 2});
}

TEST_CASE("heroes in opposite corners of the largest field are each drawn once, clear of the HUD") {
    Studio studio;
    WatchedArena arena{studio, walled_yard(one_view_cells)};
    arena.options.hud = GENERATE(HudEdge::top, HudEdge::bottom);
    arena.options.split = GENERATE(Split::side_by_side, Split::stacked);
    for (Hero& hero : arena.world.heroes) {
        const Image before = arena.frame();
        hero.body.facing = Direction::up;
        arena.view.restart(arena.world);
        const Rect figure = changed_area(before, arena.frame());
        CHECK(figure.w < 32);
        CHECK(figure.h > 16);
        const Rect side = arena.view.picture_area(arena.world, hero.who, arena.display);
        CHECK(intersection(figure, side) == figure);
    }
}

TEST_CASE("a small arena is split after all if the option says so, or if the display has no room for it") {
    Studio studio;
    WatchedArena arena{studio, walled_yard({30, 15})};
    CHECK(arena.view.shared_field(arena.display));
    CHECK_FALSE(arena.view.shared_field({.area = {0, 0, 320, 128}}));
    arena.options = {.split = Split::stacked, .always_split = true};
    CHECK_FALSE(arena.view.shared_field(arena.display));
    CHECK(arena.view.picture_area(arena.world, Participant::two, arena.display).y > canvas.h / 2);
}

TEST_CASE("in a shared view a vanished hero and their chain are a faint shimmer, and to a rival alone nothing") {
    Studio studio;
    WatchedArena arena{studio, walled_yard({30, 15})};
    arena.display.hud = false;
    arena.p2().with_fairies(4).walk(Button::up, 16).walk(Button::left, 96);
    // The picture without them is that with them far outside the yard.
    const auto show = [&] {
        World without = arena.world;
        without.hero(Participant::two).body.place.at = {};
        without.hero(Participant::two).chain.clear();
        arena.view.restart(without);
        arena.view.draw(without, arena.display, 1);
        const Image empty = studio.gfx.picture();
        arena.view.restart(arena.world);
        return std::pair{empty, arena.frame()};
    };
    const auto [empty, plain] = show();
    arena.p2().give(Status::vanished);
    const Image shimmer = show().second;
    CHECK(changed_area(empty, shimmer).w > 48);
    CHECK(greatest_change(empty, shimmer) * 3 < greatest_change(empty, plain));

    arena.display.watchers = Participants::of(Participant::one);
    const auto [empty_for_rival, hidden] = show();
    CHECK(changed_area(empty_for_rival, hidden).empty());
}

TEST_CASE("a hero who is corrected slides to their true place") {
    Studio studio;
    WatchedArena arena{studio, walled_yard({30, 15})};
    arena.display.hud = false;
    RoundView untroubled{studio.gfx, studio.text, arena.options, arena.world};
    const auto spread = [&] {
        for (RoundView* view : {&arena.view, &untroubled})
            view->observe(arena.world, {});
        untroubled.draw(arena.world, arena.display, 1);
        const Image truth = studio.gfx.picture();
        arena.view.draw(arena.world, arena.display, 1);
        return changed_area(truth, studio.gfx.picture()).w;
    };
    arena.view.ease({{Vec{}, Vec{-32_px, 0_px}}});
    const int first = spread();
    const int second = spread();
    CHECK((first > second && second > 0));
    for (Ticks tick = 0; tick < 15; ++tick)
        spread();
    CHECK(spread() == 0);
}

TEST_CASE("four heroes share one view, and each has a part of its bar") {
    Studio studio;
    Arena arena{level_from_text({"1..........2", "............", "5..........6"}), luckless_rules(),
                Arena::plain_setup({Team::one, Team::two, Team::one, Team::two})};
    const Options options;
    RoundView view{studio.gfx, studio.text, options, arena.world};
    const RoundDisplay display{.watchers = {15}};
    for (Hero& hero : arena.world.heroes) {
        view.draw(arena.world, display, 1);
        const Image before = studio.gfx.picture();
        hero.body.health -= 2;
        view.draw(arena.world, display, 1);
        const Rect heart = changed_area(before, studio.gfx.picture());
        CHECK_FALSE(heart.empty());
        CHECK(heart.x * 4 / canvas.w == static_cast<int>(hero.who));
    }
}

} // namespace two_swords
