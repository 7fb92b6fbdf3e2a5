#include "round/hud.hpp"
#include "support/catch.hpp"
#include "watched_arena.hpp"

#include <functional>
#include <utility>

namespace two_swords {
namespace {

// Player 1 alone, in the middle of a view with no HUD.
struct Spotlight : WatchedArena {
    explicit Spotlight(Studio& studio) : WatchedArena{studio, open_field({30, 30}, {55, 55})} {
        display = {.watchers = Participants::of(Participant::one), .hud = false};
        options.shake = false;
        rules().prize_ticks = 0;
    }

    void tell(const Event& event) {
        Events events;
        events.add(event);
        view.observe(world, events);
    }
};

} // namespace

TEST_CASE("a grown blade is drawn as long as the rules make it, however they are tuned") {
    Studio studio;
    const int rank_reach = GENERATE(2, 4);
    for (const int rank : {1, 2, 3})
        for (const bool dashing : {false, true}) {
            CAPTURE(rank_reach, rank, dashing);
            Spotlight arena{studio};
            arena.rules().rank_reach = pixels(rank_reach);
            Hero& hero = arena.p1().hero();
            hero.action = dashing ? Action::dash : Action::swing;
            hero.action_length = dashing ? 0 : arena.rules().swing_ticks;
            hero.action_age = arena.rules().sweep_ticks / 2; // Straight ahead.
            arena.view.restart(arena.world);
            const Image plain = arena.frame();
            hero.blade_rank = rank;
            const int drawn = changed_area(plain, arena.frame()).right() - canvas.centre().x;
            const int real = (blade_of(arena.world, hero).value().to - hero.body.place.at).x.round();
            CHECK(std::abs(drawn - real) <= 1);
        }
}

TEST_CASE("a blade at rest is taller at each rank") {
    Studio studio;
    Spotlight arena{studio};
    const Image plain = arena.frame();
    int height = 0;
    for (const int rank : {1, 2, 3}) {
        arena.p1()->blade_rank = rank;
        const int lower = std::exchange(height, changed_area(plain, arena.frame()).h);
        CHECK(height > lower);
    }
}

TEST_CASE("low detail still shows a blade grow and shrink, a prize come and go, and a fairy fly home") {
    using enum EventKind;
    Studio studio;
    Spotlight told{studio};
    Spotlight untold{studio};
    told.options.detail = untold.options.detail = Detail::low;
    const EventKind kind =
        GENERATE(blade_grew, blade_shrank, fling, prize_announced, prize_landed, prize_taken, prize_faded, fairy_fled);
    told.tell({.kind = kind, .place = told.p1()->body.place, .who = Participant::one, .amount = 1});
    untold.view.observe(untold.world, {});
    CHECK(differing_pixels(told.frame(), untold.frame()) > 20);
}

TEST_CASE("a prize shows its contents and its countdown, in the view or at its edge") {
    Studio studio;
    Spotlight arena{studio};
    arena.display.hud = true;
    const Cell cell = GENERATE(Cell{34, 30}, Cell{2, 2});
    std::optional<Prize>& prize = arena.world.prize;
    const std::function<void()> changes[] = {
        [&] { prize = Prize{.place = {centre_of(cell)}, .lands_in = 3_seconds, .left = 10_seconds}; },
        [&] { prize->loot = Loot::heart; },
        [&] { prize->gear = Item::bow; },
        [&] { prize->gear = Item::flask; },
        [&] { prize->lands_in = 2_seconds; },
        [&] { prize->lands_in = 0; },
    };
    for (const auto& change : changes) {
        CAPTURE(&change - changes);
        const Image shown = arena.frame();
        change();
        CHECK(differing_pixels(shown, arena.frame()) > 20);
    }
}

TEST_CASE("the mist is announced, covers all but the clear air, and leaves a hero in it outlined") {
    Studio studio;
    WatchedArena arena{studio, open_field({2, 9}, {16, 9}, 19)};
    arena.display.hud = GENERATE(true, false);
    arena.world.tick = 10_seconds;
    const Image fine = arena.frame();
    arena.rules().mist_ticks = arena.world.tick + 3_seconds;
    CHECK(changed_area(fine, arena.frame()).empty() != arena.display.hud);

    arena.rules().mist_ticks = 5_seconds;
    arena.rules().mist_closing_ticks = 10_seconds;
    const int half_side = (clear_air(arena.world)->max.x - clear_air(arena.world)->min.x).round() / 2;
    const Image misty = arena.frame();
    const auto is_veiled = [&](int x, int y) { return misty.at(canvas.w / 2 + x, y) != fine.at(canvas.w / 2 + x, y); };
    const int middle = canvas.h / 2 + 20;
    CHECK_FALSE(is_veiled(half_side - 14, middle));
    CHECK(is_veiled(half_side + 2, middle));
    CHECK(is_veiled(-300, 60));
    CHECK(is_veiled(0, canvas.h - 10));
    CHECK(pixels_in(misty, colours::moon) > pixels_in(fine, colours::moon) + 30);
}

TEST_CASE("a hit shows the hero's hearts for a while, and only a blow flashes them white") {
    Studio studio;
    Spotlight arena{studio};
    const Harm harm = GENERATE(Harm::swing, Harm::mist);
    const int red_before = pixels_in(arena.frame(), light::harm);
    const int white_before = pixels_in(arena.frame(), colours::bright);
    arena.tell({.kind = EventKind::hit, .place = arena.p1()->body.place, .who = Participant::one, .harm = harm});
    CHECK((pixels_in(arena.frame(), colours::bright) > white_before + 150) == (harm == Harm::swing));
    arena.watch(1_seconds);
    CHECK(pixels_in(arena.frame(), light::harm) > red_before + 40);
    arena.watch(1_seconds);
    CHECK(pixels_in(arena.frame(), light::harm) < red_before + 10);
}

TEST_CASE("a hero who gives up their safety by attacking stops blinking") {
    Studio studio;
    Spotlight safe{studio};
    Spotlight plain{studio};
    safe.options.reduced_flashing = plain.options.reduced_flashing = true; // So that a blink is always on.
    safe.rules().attack_ends_safety = 1;
    safe.p1()->body.safety = 1_seconds;
    CHECK(differing_pixels(safe.frame(), plain.frame()) > 100);
    for (Spotlight* arena : {&safe, &plain})
        arena->press(arena->p1(), Button::attack);
    CHECK(differing_pixels(safe.frame(), plain.frame()) == 0);
}

TEST_CASE("a hero is about to win at match point, or when home, chain and friends together reach the goal") {
    Arena arena{"1....2"};
    const auto is_near = [&](const HudCaption& caption) {
        return is_about_to_win(arena.world, arena.p1().hero(), {{caption}});
    };
    CHECK_FALSE(is_near({}));
    CHECK_FALSE(is_near({.score = 0, .goal = 1}));
    CHECK_FALSE(is_near({.score = 1, .goal = 3}));
    CHECK(is_near({.score = 2, .goal = 3}));
    arena.p1().with_fairies(4);
    CHECK_FALSE(is_near({.counts_fairies = true, .score = 10, .goal = 15}));
    CHECK(is_near({.counts_fairies = true, .score = 11, .goal = 15}));
    arena.rules().friend_percent = 50;
    CHECK(is_near({.counts_fairies = true, .score = 9, .goal = 15, .brought = 4}));
    CHECK_FALSE(is_near({.counts_fairies = true, .score = 9, .goal = 15, .brought = 2}));
}

TEST_CASE("the HUD counts a fairy the same at home or in the chain") {
    Studio studio;
    WatchedArena arena{studio, open_field({10, 10}, {50, 50})};
    const auto score_with = [&](int home, int chain) {
        arena.display.captions[Participant::one] = {.counts_fairies = true, .score = home, .goal = 15};
        arena.p1().with_fairies(chain);
        Image figures{64, 18};
        blit(figures, {}, arena.frame(), figures.bounds().moved({canvas.w / 2 - 68, 4}));
        return figures;
    };
    CHECK(score_with(3, 0) == score_with(0, 3));
    CHECK(score_with(3, 0) != score_with(3, 1));
}

} // namespace two_swords
