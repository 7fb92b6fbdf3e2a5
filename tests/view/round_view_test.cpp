#include "support/catch.hpp"
#include "watched_arena.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/platform/overrides.hpp>
#include <two_swords/view/isometric.hpp>

#include <functional>
#include <vector>

namespace two_swords {
namespace {

Level busy_yard() {
    return level_from_text(
        {"############", "#1.b\"\"T.^^S#", "#..o\"\".~=..#", "#.uu.f..=.2#", "#.t....S^^.#", "############"});
}

// Both heroes, fully armed, press buttons at random. A picture is taken after each press.
std::vector<Image> film_of_brawl(Studio& studio, const Options& options) {
    WatchedArena arena{studio, busy_yard()};
    arena.options = options;
    for (auto player : {arena.p1(), arena.p2()})
        player.with_fairies(6).give(Item::bow).give(Item::gauntlet).give(Item::badge);
    Random hands{5};
    std::vector<Image> film;
    for (int turn = 0; turn < 40; ++turn) {
        for (Command& command : arena.commands)
            command = {static_cast<unsigned>(hands.below(128))};
        arena.watch(9);
        film.push_back(arena.frame(0.5F));
    }
    return film;
}

} // namespace

TEST_CASE("every sprite that a round can ask for exists, for every hero in both colours and every theme") {
    Studio studio;
    for (Theme theme : every<Theme>()) {
        Level level = busy_yard();
        level.theme = theme;
        CHECK_NOTHROW(draw_isometric_level(studio.gfx, level, {canvas, centre_of({5, 3})}));
        WatchedArena arena{studio, level};
        for (HeroId hero : every<StockHero>()) {
            arena.p1().is(hero);
            arena.p2().is(hero);
            CHECK_NOTHROW(arena.view.restart(arena.world));
        }
    }
}

TEST_CASE("a missing sprite is reported before the round starts, not when it is first shown") {
    const TempFolder data;
    data.write("assets/sprites/fairies.xml", "<sheet/>");
    Folders folders = shipped_folders(data.path());
    folders.refused = std::make_shared<RefusedOverrides>();
    Gfx gfx{folders};
    Text text{gfx};
    const Arena arena{"1..2"};
    const Options options;
    const RoundView view{gfx, text, options, arena.world};
    CHECK(folders.refused->take_messages().size() == 1);
}

TEST_CASE("a brawl looks the same each time, until detail, shake or flashing is changed") {
    Studio studio;
    const std::vector<Image> usual = film_of_brawl(studio, {});
    const auto looks_as_usual = [&](const Options& options) { return film_of_brawl(studio, options) == usual; };
    CHECK(looks_as_usual({}));
    CHECK_FALSE(looks_as_usual({.detail = Detail::low}));
    CHECK_FALSE(looks_as_usual({.detail = Detail::high}));
    CHECK_FALSE(looks_as_usual({.shake = false}));
    CHECK_FALSE(looks_as_usual({.reduced_flashing = true}));
}

TEST_CASE("every layout paints the whole canvas") {
    Studio studio;
    const bool always_split = GENERATE(false, true);
    constexpr Colour unpainted = 0xffff00ff;
    WatchedArena arena{studio, busy_yard()};
    for (Split split : every<Split>())
        for (HudEdge edge : every<HudEdge>())
            for (Participants watchers :
                 {Participants::of(Participant::one, Participant::two), Participants::of(Participant::two)}) {
                arena.options = {.split = split, .always_split = always_split, .hud = edge};
                arena.display.watchers = watchers;
                studio.gfx.fill(canvas, unpainted);
                CHECK(pixels_in(arena.frame(), unpainted) == 0);
            }
}

TEST_CASE("a hero under a bridge is outlined in both views, and in a tube only in their own, at every detail") {
    Studio studio;
    const std::string_view cover = GENERATE("#.=======.....#", "#.UUUUUUU.....#");
    Level level = level_from_text({"#1...........2#", cover, cover, cover, "#.............#"});
    level.spawns[Participant::one].spot.cell = {5, 2};
    WatchedArena arena{studio, level};
    arena.display.hud = false;
    arena.options.always_split = true;
    for (Detail detail : every<Detail>()) {
        arena.options.detail = detail;
        CHECK(pixels_in(arena.seen_by(Participant::one), colours::sun) > 50);
        const bool in_a_tube = level.tile({5, 2}).is_tube();
        CHECK((pixels_in(arena.seen_by(Participant::two), colours::sun) < 10) == in_a_tube);
    }
}

TEST_CASE("low detail still shows a blast") {
    Studio studio;
    WatchedArena arena{studio, open_field({10, 10}, {50, 50})};
    arena.options.detail = Detail::low;
    arena.p1().with_fairies(3).walk(Button::right, 64);
    arena.press(arena.p1(), Button::bomb);
    arena.watch(arena.world.bombs[0].fuse - 1);
    const int before = pixels_in(arena.seen_by(Participant::one), colours::bright);
    arena.watch(4);
    CHECK(pixels_in(arena.seen_by(Participant::one), colours::bright) > before + 500);
}

TEST_CASE("reduced flashing takes the white out of a hit") {
    Studio studio;
    WatchedArena arena{studio, open_field({10, 10}, {11, 10})};
    arena.p1().hold(Button::attack);
    for (Ticks tick = 0; tick < 20 && arena.p2().health_lost() == 0; ++tick)
        arena.watch(1);
    const int flashing = pixels_in(arena.seen_by(Participant::two), colours::bright);
    arena.options.reduced_flashing = true;
    CHECK(pixels_in(arena.seen_by(Participant::two), colours::bright) < flashing - 150);
}

TEST_CASE("the HUD shows each thing that a player needs to know") {
    Studio studio;
    WatchedArena arena{studio, open_field({10, 10}, {50, 50})};
    arena.options.split = GENERATE(Split::side_by_side, Split::stacked);
    Hero& hero = arena.p1().hero();
    const auto bar = [&] {
        Image top{pane_area(Participant::one, arena.view.watchers(arena.display), arena.options.split).w, 30};
        blit(top, {}, arena.frame(), top.bounds());
        return top;
    };
    const std::function<void()> changes[] = {
        [&] { hero.body.health -= 1; },
        [&] { hero.body.max_health = 11 * health_per_heart; },
        [&] { hero.body.max_health = 12 * health_per_heart; },
        [&] { arena.p1().with_fairies(2); },
        [&] { arena.rules().blade_ranks = 3; },
        [&] { hero.blade_rank = 1; },
        [&] { arena.p1().give(Item::badge); },
        [&] { hero.gems = 1234; },
        [&] { hero.tally.gems_found = arena.rules().pouch_gems = 50; },
        [&] { hero.arrows = 7; },
        [&] { hero.magic = 1; },
        [&] { arena.p1().give(Status::jinxed); },
        [&] { arena.p1().give(Status::cursed); },
        [&] { hero.statuses[1].left -= 3_seconds; },
        [&] { arena.world.phase_left -= 1_seconds; },
        [&] { arena.rules().mist_ticks = 60_seconds; },
        [&] { arena.display.captions[Participant::one].name = "Ada"; },
        [&] { arena.display.captions[Participant::one].goal = 45; },
    };
    Image shown = bar();
    for (const auto& change : changes) {
        CAPTURE(&change - changes);
        change();
        const Image next = bar();
        CHECK(differing_pixels(shown, next) > 0);
        shown = next;
    }
}

TEST_CASE("a HUD that has not changed is drawn again over whatever has covered it") {
    Studio studio;
    WatchedArena arena{studio, open_field({10, 10}, {40, 40})};
    arena.options.large_hud = GENERATE(false, true);
    const Image whole = arena.frame();
    studio.gfx.fill(canvas, white);
    CHECK(differing_pixels(arena.frame(), whole) == 0);

    arena.view.restart(arena.world);
    {
        const Clip clip{studio.gfx, {0, 0, 100, 10}};
        arena.frame();
    }
    studio.gfx.fill(canvas, white);
    CHECK(differing_pixels(arena.frame(), whole) == 0);
}

TEST_CASE("a lone view's HUD shows how the rival stands") {
    Studio studio;
    WatchedArena arena{studio, open_field({10, 10}, {50, 50})};
    arena.display.watchers = Participants::of(Participant::one);
    Hero& rival = arena.p2().hero();
    const std::function<void()> changes[] = {
        [&] { rival.body.health -= 1; },
        [&] { rival.body.max_health = 11 * health_per_heart; },
        [&] { rival.body.max_health = 12 * health_per_heart; },
        [&] { arena.p2().with_fairies(2); },
        [&] { arena.display.captions[Participant::two].name = "Hard bot"; },
        [&] { arena.display.captions[Participant::two].goal = 45; },
    };
    for (const auto& change : changes) {
        CAPTURE(&change - changes);
        const Image shown = arena.frame();
        change();
        CHECK(differing_pixels(shown, arena.frame()) > 0);
    }
}

TEST_CASE("marks at the edge point to the rival and to one's own bombs, but not to the rival's") {
    Studio studio;
    WatchedArena arena{studio, open_field({10, 10}, {50, 10})};
    const Image rival_to_the_east = arena.seen_by(Participant::one);
    Bomb& bomb =
        *arena.world.bombs.add({.id = 1, .place = {centre_of({10, 50})}, .owner = Participant::two, .fuse = 100});
    CHECK(differing_pixels(rival_to_the_east, arena.seen_by(Participant::one)) == 0);
    bomb.owner = Participant::one;
    CHECK(differing_pixels(rival_to_the_east, arena.seen_by(Participant::one)) > 50);

    WatchedArena other_way{studio, open_field({10, 10}, {10, 50})};
    CHECK(differing_pixels(rival_to_the_east, other_way.seen_by(Participant::one)) > 200);
}

} // namespace two_swords
