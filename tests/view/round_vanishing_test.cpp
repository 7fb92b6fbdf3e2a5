#include "support/catch.hpp"
#include "watched_arena.hpp"

namespace two_swords {
namespace {

constexpr Cell lookout{10, 10};
constexpr Cell in_plain_sight{17, 13};
constexpr Cell out_of_sight{50, 50};

void make_a_scene(WatchedArena& arena) {
    arena.p2().with_fairies(4).give(Status::poisoned);
    arena.press(arena.p2(), Button::magic);
    arena.p2().hold(Button::left);
    arena.watch(20);
    arena.p2().hold(Button::attack);
    arena.watch(6);
}

} // namespace

TEST_CASE("a vanished hero leaves not one pixel in the rival's view") {
    Studio studio;
    WatchedArena near{studio, open_field(lookout, in_plain_sight)};
    WatchedArena far{studio, open_field(lookout, out_of_sight)};
    const Participants watchers =
        GENERATE(Participants::of(Participant::one, Participant::two), Participants::of(Participant::one));
    for (WatchedArena* arena : {&near, &far}) {
        arena->display.watchers = watchers;
        arena->p2().give(Status::vanished);
        make_a_scene(*arena);
    }
    REQUIRE(near.p2()->action == Action::dash);

    for (Detail detail : every<Detail>())
        for (DeveloperView developer : {DeveloperView::off, DeveloperView::boxes, DeveloperView::isometric}) {
            near.options.detail = far.options.detail = detail;
            near.display.developer = far.display.developer = developer;
            CHECK(differing_pixels(near.seen_by(Participant::one), far.seen_by(Participant::one)) == 0);
        }
}

TEST_CASE("the same hero is plain to see when not vanished") {
    Studio studio;
    WatchedArena seen{studio, open_field(lookout, in_plain_sight)};
    WatchedArena unseen{studio, open_field(lookout, in_plain_sight)};
    unseen.p2().give(Status::vanished);
    make_a_scene(seen);
    make_a_scene(unseen);
    CHECK(differing_pixels(seen.seen_by(Participant::one), unseen.seen_by(Participant::one)) > 500);
}

TEST_CASE("a player is told, for a moment, that their rival has vanished") {
    Studio studio;
    WatchedArena arena{studio, open_field(lookout, out_of_sight)};
    arena.p2().give(Status::vanished);
    const Image told = arena.seen_by(Participant::one);
    arena.p2()->statuses[0].left -= 3_seconds;
    CHECK(differing_pixels(told, arena.seen_by(Participant::one)) > 1000);
}

TEST_CASE("a vanished hero still sees their own ring") {
    Studio studio;
    WatchedArena arena{studio, open_field(lookout, in_plain_sight)};
    arena.display.hud = false;
    arena.p2().give(Status::vanished);
    CHECK(pixels_in(arena.seen_by(Participant::two), colours::moon) >
          pixels_in(arena.seen_by(Participant::one), colours::moon) + 10);
}

TEST_CASE("a vanished hero's load gives them away") {
    Studio studio;
    WatchedArena arena{studio, open_field(lookout, in_plain_sight)};
    arena.p2().give(Status::vanished);
    const Image empty_handed = arena.seen_by(Participant::one);
    arena.p2()->load = Load::rock;
    const int changed = differing_pixels(empty_handed, arena.seen_by(Participant::one));
    const Sprite& rock = studio.gfx.sprite("glade/rock");
    CHECK(changed > 100);
    CHECK(changed <= rock.first.w * rock.first.h);
}

TEST_CASE("tall grass rustles around a vanished hero who moves, and not around one who keeps still") {
    Studio studio;
    const auto meadow = [](Cell rival) {
        Level level = open_field(lookout, rival);
        level.edit(in_plain_sight).scenery[Plane::lower] = Scenery::tall_grass;
        return level;
    };
    WatchedArena near{studio, meadow(in_plain_sight)};
    WatchedArena far{studio, meadow(out_of_sight)};
    const bool moving = GENERATE(false, true);
    for (WatchedArena* arena : {&near, &far}) {
        arena->p2().give(Status::vanished);
        if (moving) arena->p2().hold(Button::left);
        arena->watch(3);
    }
    CHECK((differing_pixels(near.seen_by(Participant::one), far.seen_by(Participant::one)) > 0) == moving);
}

} // namespace two_swords
