#include "support/catch.hpp"
#include "watched_arena.hpp"

namespace two_swords {

TEST_CASE("in practice the damage is shown over the one who was hit, even when the attacker stands above") {
    Studio studio;
    const int apart = GENERATE(-1, 1); // In rows, from the attacker to the dummy.
    WatchedArena arena{studio, open_field({30, 30 - apart}, {30, 30})};
    arena.world.mode = Mode::practice;
    arena.options.shake = false;
    arena.display.watchers = Participants::of(Participant::two);
    const Hero& dummy = arena.world.hero(Participant::two);
    const Point centre = arena.view.picture_area(arena.world, dummy.who, arena.display).centre();
    const auto after_hit_of = [&](int damage) {
        arena.view.restart(arena.world);
        Events events;
        events.add({.kind = EventKind::hit, .place = dummy.body.place, .who = dummy.who, .amount = damage});
        arena.view.observe(arena.world, events);
        Image middle{64, 128};
        blit(middle, {}, arena.frame(), middle.bounds().moved(centre - middle.bounds().centre()));
        return middle;
    };

    // The two pictures differ only in the number, and the view is centred on the dummy.
    const Image one = after_hit_of(1);
    const auto number = std::ranges::mismatch(one.pixels, after_hit_of(2).pixels).in1;
    REQUIRE(number != one.pixels.end());
    const auto above_middle = one.height / 2 - (number - one.pixels.begin()) / one.width;
    CAPTURE(above_middle);
    CHECK((apart > 0 ? std::abs(above_middle) < 16 : above_middle > 16));
}

} // namespace two_swords
