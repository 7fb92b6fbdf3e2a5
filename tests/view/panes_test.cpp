#include "support/catch.hpp"
#include "watched_arena.hpp"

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

TEST_CASE("four heroes are each drawn in a pane of their own") {
    Studio studio;
    Arena arena{level_from_text({"1..........2", "....bb......", "......o.....", "5..........6"}), luckless_rules(),
                Arena::plain_setup({Team::one, Team::two, Team::one, Team::two})};
    const Options options{.always_split = true};
    RoundView view{studio.gfx, studio.text, options, arena.world};
    const RoundDisplay display{
        .watchers = Participants::of(Participant::one, Participant::two, Participant::three, Participant::four)};
    run_watched(arena, view, 2);
    view.draw(arena.world, display, 1);
    const Image before = studio.gfx.picture();
    // Only their own HUD shows what the last of them holds.
    arena.p4()->gems = 77;
    view.draw(arena.world, display, 1);
    for (const Pane& pane : panes_for(display.watchers, options.split)) {
        Image was{pane.area.w, pane.area.h};
        Image now = was;
        blit(was, {}, before, pane.area);
        blit(now, {}, studio.gfx.picture(), pane.area);
        CHECK((differing_pixels(was, now) > 0) == (pane.watcher == Participant::four));
    }
}

} // namespace two_swords
