#include "support/catch.hpp"

#include <two_swords/view/panes.hpp>

namespace two_swords {

TEST_CASE("any watchers have a pane each, in order, and no two panes overlap") {
    const Participants watchers{static_cast<unsigned>(GENERATE(range(1, 16)))};
    const Panes panes = panes_for(watchers, GENERATE(Split::side_by_side, Split::stacked));
    Participants shown;
    int covered = 0;
    for (const Pane& pane : panes) {
        CHECK(shown.bits < Participants::of(pane.watcher).bits);
        shown.set(pane.watcher);
        covered += pane.area.w * pane.area.h;
        CHECK(canvas.contains(pane.area.centre()));
        for (const Pane& another : panes)
            CHECK(another.area.contains(pane.area.centre()) == (another.watcher == pane.watcher));
    }
    CHECK(shown == watchers);
    CHECK(covered * 4 == canvas.w * canvas.h * (panes.size() == 3 ? 3 : 4));
}

} // namespace two_swords
