#include "support/catch.hpp"

#include <two_swords/ui/choice_grid.hpp>

#include <set>
#include <utility>

namespace two_swords {
namespace {

bool lies_within(Rect inner, Rect outer) {
    return inner.x >= outer.x && inner.y >= outer.y && inner.right() <= outer.right() &&
           inner.bottom() <= outer.bottom();
}

} // namespace

TEST_CASE("however many choices there are, each is on a page that the arrow reaches, and can be clicked there") {
    const int count = GENERATE(range(1, 30));
    const PagedGrid grid{{{0, 0, 10, 10}, 2, 3, count}, 2};
    CHECK(grid.arrow_area().empty() == (count <= 6));
    std::set<int> clicked;
    int cursor = 0;
    do {
        for (int index = 0; index < count; ++index) {
            if (!grid.is_shown(index, cursor)) continue;
            CHECK(lies_within(grid.area(index), {0, 0, 34, 22}));
            clicked.insert(grid.index_at(grid.area(index).centre(), cursor).value());
        }
        cursor = grid.on_next_page(cursor);
    } while (cursor != 0);
    CHECK(std::ssize(clicked) == count);
}

TEST_CASE("however many pictures are packed in a box, each has its own place within it") {
    const int count = GENERATE(range(1, 40));
    constexpr Rect box{5, 7, 75, 81};
    std::set<std::pair<int, int>> corners;
    for (int index = 0; index < count; ++index) {
        const Rect place = packed_place(box, {25, 27}, count, index);
        CHECK(lies_within(place, box));
        corners.emplace(place.x, place.y);
    }
    CHECK(std::ssize(corners) == count);
}

} // namespace two_swords
