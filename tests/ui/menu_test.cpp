#include "support/catch.hpp"
#include "support/game/sofa.hpp"

#include <two_swords/ui/choice_grid.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/question_screen.hpp>

#include <utility>

namespace two_swords {
namespace {

// Ten rows with room for three: a number, one that cannot be used, and eight that note being chosen.
struct TenRows : Sofa {
    int number = 0;
    std::vector<int> chosen;
    int count = 10;
    Menu menu{context, {.area = {100, 100, 200, 3 * row_height}, .rows = [this] {
                            std::vector<MenuRow> rows{
                                choice_row("Number", "", std::to_string(number), [this](int step) { number += step; })};
                            for (int row = 1; row < count; ++row)
                                rows.push_back(action_row("Row", "", [this, row] { chosen.push_back(row); }));
                            rows[1].look.enabled = false;
                            return rows;
                        }}};
};

TEST_CASE_METHOD(TenRows, "a menu's cursor goes round at the ends, and is always in view") {
    for (int presses = 1; presses <= 20; ++presses) {
        menu.tick({.move = presses <= 12 ? Direction::up : Direction::down});
        CHECK(Rect{100, 100, 200, 3 * row_height}.contains(menu.row_area(menu.cursor()).centre()));
    }
    CHECK(menu.cursor() == 6);
}

TEST_CASE_METHOD(TenRows, "left, right and confirm change a value, and a greyed row does nothing") {
    menu.tick({.move = Direction::left});
    CHECK(number == -1);
    menu.tick({.move = Direction::right});
    menu.tick({.confirm = true});
    CHECK(number == 1);
    for (int row = 1; row <= 2; ++row) {
        menu.tick({.move = Direction::down});
        menu.tick({.confirm = true});
    }
    CHECK(chosen == std::vector{2});
}

TEST_CASE_METHOD(TenRows, "a click chooses the row under it once scrolled, and a value's arrows work each way") {
    const Rect value = row_value_area(menu.row_area(0));
    menu.point({Gesture::click, {value.x + 2, value.centre().y}});
    CHECK(number == -1);
    menu.point({Gesture::click, {value.right() - 2, value.centre().y}});
    CHECK(number == 0);
    menu.set_cursor(9);
    menu.point({Gesture::click, {110, 101}});
    CHECK_FALSE(menu.point({Gesture::click, {110, 99}}));
    CHECK(chosen == std::vector{7});
}

TEST_CASE_METHOD(TenRows, "when rows go, the cursor comes to the last that is left") {
    menu.set_cursor(9);
    count = 4;
    menu.tick({.confirm = true});
    CHECK(chosen == std::vector{3});
}

TEST_CASE("a grid's cursor goes round, and never off a short last row") {
    const ChoiceGrid grid{{0, 0, 10, 10}, 2, 3, 5};
    CHECK(grid.moved(0, Direction::left) == 2);
    CHECK(grid.moved(4, Direction::right) == 3);
    CHECK(grid.moved(2, Direction::down) == 4);
    CHECK(grid.moved(3, Direction::down) == 0);
    CHECK(grid.index_at({13, 13}) == 4);
    CHECK_FALSE(grid.index_at({25, 13}));
}

TEST_CASE_METHOD(Sofa, "a question takes no for an answer unless yes is meant, and is answered once") {
    int yeses = 0;
    const auto answer = [&](std::initializer_list<const char*> keys) {
        ask(context, {"Sure?", "Really.", [&] { ++yeses; }});
        wait(1);
        REQUIRE(screen() == "question");
        press(keys);
        CHECK(screen() == "title");
        return std::exchange(yeses, 0);
    };
    CHECK(answer({"Return"}) == 0);
    CHECK(answer({"Left", "Escape"}) == 0);
    CHECK(answer({"Left", "Return"}) == 1);
}

TEST_CASE_METHOD(Sofa, "the Y and N keys answer a question at once, on Latin and Cyrillic layouts") {
    for (SDL_Keysym key : {SDL_Keysym{SDL_SCANCODE_N, SDLK_n}, SDL_Keysym{SDL_SCANCODE_Z, SDLK_y},
                           SDL_Keysym{SDL_SCANCODE_N, U'т'}, SDL_Keysym{SDL_SCANCODE_Y, U'н'}}) {
        bool agreed = false;
        ask(context, {"Sure?", "Really.", [&] { agreed = true; }});
        wait(1);
        game.handle({.key = {.type = SDL_KEYDOWN, .keysym = key}});
        CHECK(screen() == "title");
        CHECK(agreed == (key.scancode != SDL_SCANCODE_N));
    }
}

TEST_CASE("news gives way to newer news, but every warning gets its turn, once") {
    Notices notices;
    notices.post("A pad took seat 1");
    notices.warn("The war was not saved");
    notices.warn("The war was not saved");
    notices.warn("Nor were the records");
    notices.post("Detail: high");
    notices.post("Detail: low");
    std::vector<std::string> shown;
    for (Ticks tick = 0; tick < 30_seconds && !notices.waiting().empty(); ++tick, notices.tick())
        if (shown.empty() || shown.back() != notices.waiting().front().words)
            shown.push_back(notices.waiting().front().words);
    CHECK(shown == std::vector<std::string>{"The war was not saved", "Nor were the records", "Detail: low"});
    CHECK(notices.waiting().empty());
}

TEST_CASE_METHOD(Sofa, "a wipe uncovers more of the new screen each tick") {
    constexpr Colour before = 0xffff0000;
    Wipe wipe;
    wipe.start(Image{canvas.w, canvas.h, before});
    std::ptrdiff_t covered = std::ptrdiff_t{canvas.w} * canvas.h;
    for (Ticks tick = 0; tick < Wipe::length; ++tick, wipe.tick()) {
        context.gfx.fill(canvas, white);
        wipe.draw(context.gfx);
        const Image frame = context.gfx.picture();
        const auto now = std::count(frame.pixels.begin(), frame.pixels.end(), before);
        CHECK(now < covered);
        covered = now;
    }
    CHECK(covered == 0);
}

} // namespace
} // namespace two_swords
