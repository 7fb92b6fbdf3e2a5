#include "support/catch.hpp"
#include "watched_arena.hpp"

namespace two_swords {

TEST_CASE("in practice the damage is shown over the one who was hit, even when the attacker stands above") {
    Studio studio;
    const int apart = GENERATE(-1, 1); // In rows, from the attacker to the dummy.
    WatchedArena arena{studio, open_field({30, 30 - apart}, {30, 30})};
    arena.world.mode = Mode::practice;
    arena.display.watchers = Participants::of(Participant::two);
    const Hero& dummy = arena.world.hero(Participant::two);
    const Image before = arena.frame();
    Events events;
    events.add({.kind = EventKind::hit, .place = dummy.body.place, .who = dummy.who, .amount = 2});
    arena.view.observe(arena.world, events);
    arena.watch(20);

    const Image after = arena.frame();
    int top = 0;
    while (top < canvas.h && std::count(after.row(top), after.row(top + 1), colours::bad) <=
                                 std::count(before.row(top), before.row(top + 1), colours::bad))
        ++top;
    // The view is centred on the dummy.
    const int above_middle = canvas.h / 2 - top;
    CAPTURE(above_middle);
    CHECK((apart > 0 ? std::abs(above_middle) < 12 : above_middle > 20));
}

} // namespace two_swords
