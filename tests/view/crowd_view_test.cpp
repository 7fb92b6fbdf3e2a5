// The views and HUDs of three and four heroes, and the large HUD.
#include "round/hud.hpp"
#include "support/catch.hpp"
#include "watched_arena.hpp"

#include <functional>

namespace two_swords {
namespace {

const Participants three_people = Participants::of(Participant::one, Participant::two, Participant::three);

// The spawns are in the corners of a field of that size.
Level field_for_four(Point size) {
    Level level = Level::blank(size.x, size.y);
    level.spawns.resize(most_participants);
    for (Participant who : all_participants) {
        const int index = static_cast<int>(who);
        level.spawns[who].spot.cell = {index % 2 == 0 ? 5 : size.x - 6, index < 2 ? 5 : size.y - 6};
    }
    finish(level);
    return level;
}

// The first and third are partners, and the second and fourth.
struct TwoTeams : WatchedArena {
    explicit TwoTeams(Studio& studio, Point size = {70, 60})
        : WatchedArena{studio, field_for_four(size), plain_setup({Team::one, Team::two, Team::one, Team::two})} {}

    Arrangement arrangement() const { return arrange(world, display, options, view.shared_field(display).has_value()); }
    Rect card_of(Participant who) const {
        const Arrangement all = arrangement();
        return std::ranges::find(all.huds, who, &HudPlace::who)->area;
    }

    Image part(Rect area) {
        Image picture{area.w, area.h};
        view.draw(world, display, 1);
        blit(picture, {}, gfx.picture(), area);
        return picture;
    }

    void check_each_shows(Rect area, std::initializer_list<std::function<void()>> changes) {
        Image shown = part(area);
        for (const auto& change : changes) {
            CAPTURE(&change - changes.begin());
            change();
            const Image next = part(area);
            CHECK(differing_pixels(shown, next) > 0);
            shown = next;
        }
    }
};

std::vector<Rect> places_in(const Arrangement& arrangement) {
    std::vector<Rect> places;
    for (const ViewPlace& view : arrangement.views)
        places.push_back(view.picture);
    for (const HudPlace& hud : arrangement.huds)
        places.push_back(hud.area);
    for (const std::optional<Rect>& other : {arrangement.clock, arrangement.map})
        if (other) places.push_back(*other);
    return places;
}

bool any_overlap(const std::vector<Rect>& places) {
    for (std::size_t one = 0; one < places.size(); ++one)
        for (std::size_t another = 0; another < one; ++another)
            if (!intersection(places[one], places[another]).empty()) return true;
    return false;
}

bool tile_the_canvas(const std::vector<Rect>& places) {
    int covered = 0;
    for (Rect place : places)
        covered += intersection(place, canvas) == place ? place.w * place.h : 0;
    return covered == canvas.w * canvas.h && !any_overlap(places);
}

} // namespace

TEST_CASE("in every arrangement each hero has a HUD and each watcher a view, and together they tile the screen") {
    World world;
    for (Participant who : all_participants) {
        world.heroes.add({.who = who});
        for (unsigned watchers = 1; watchers < 1U << world.heroes.size(); ++watchers)
            for (int choice = 0; choice < 16; ++choice) {
                const Options options{.split = (choice & 1) != 0 ? Split::stacked : Split::side_by_side,
                                      .hud = (choice & 2) != 0 ? HudEdge::bottom : HudEdge::top,
                                      .large_hud = (choice & 4) != 0};
                const bool shared = (choice & 8) != 0;
                const Arrangement arrangement = arrange(world, {.watchers = {watchers}}, options, shared);
                CAPTURE(world.heroes.size(), watchers, choice);
                REQUIRE(tile_the_canvas(places_in(arrangement)));
                REQUIRE(arrangement.huds.size() == world.heroes.size());
                REQUIRE(arrangement.views.size() == (shared ? 1 : std::popcount(watchers)));
                REQUIRE(arrangement.map.has_value() == (arrangement.views.size() == 3));
                if (shared) REQUIRE(arrangement.views[0].picture.h >= one_view_cells.y * tile_size);
            }
    }
}

TEST_CASE("each watcher has a place of their own for buttons and tips, clear of every HUD") {
    Studio studio;
    TwoTeams arena{studio, {30, 15}};
    for (unsigned watchers = 1; watchers < 16; ++watchers)
        for (const bool split : {false, true}) {
            arena.display.watchers = {watchers};
            arena.options.always_split = split;
            std::vector<Rect> places;
            for (Participant who : all_participants)
                if (arena.display.watchers.has(who))
                    places.push_back(arena.view.picture_area(arena.world, who, arena.display));
            CHECK(std::ranges::all_of(places, [](Rect place) { return place.w >= 320 && place.h >= 120; }));
            const Arrangement arrangement = arena.arrangement();
            for (const HudPlace& hud : arrangement.huds)
                places.push_back(hud.area);
            CHECK_FALSE(any_overlap(places));
        }
}

TEST_CASE("in a shared view each of four has the quarter that they start in") {
    Studio studio;
    Level level = field_for_four({30, 15});
    std::swap(level.spawns[Participant::one], level.spawns[Participant::four]);
    WatchedArena arena{studio, level, Arena::plain_setup({Team::one, Team::two, Team::three, Team::four})};
    CHECK(arena.view.picture_area(arena.world, Participant::one, arena.display).contains({600, 340}));
    CHECK(arena.view.picture_area(arena.world, Participant::four, arena.display).contains({40, 60}));
}

TEST_CASE("a watcher's card shows all that they need, shared or split, at either size") {
    Studio studio;
    TwoTeams arena{studio, {30, 15}};
    arena.options.always_split = GENERATE(false, true);
    arena.options.large_hud = GENERATE(false, true);
    Hero& hero = arena.p4().hero();
    HudCaption& caption = arena.display.captions[hero.who];
    arena.check_each_shows(
        arena.card_of(hero.who),
        {[&] { caption.name = std::string(40, 'W'); }, [&] { caption.goal = 45; }, [&] { caption.score = 3; },
         [&] { hero.body.health = hero.body.max_health = 20 * health_per_heart; }, [&] { hero.body.health -= 1; },
         [&] { hero.body.health -= health_per_heart; }, [&] { arena.p4().with_fairies(2); }, [&] { hero.gems = 1230; },
         [&] { hero.gems += 1; }, [&] { hero.magic += 1; }, [&] { arena.p4().give(Item::bow); },
         [&] { hero.arrows += 1; }, [&] { arena.p4().give(Status::jinxed); }, [&] { arena.p4().give(Status::cursed); },
         [&] { arena.p2()->team = Team::three; }, [&] { hero.action = Action::fallen; }});
    arena.check_each_shows(arena.arrangement().clock.value_or(arena.card_of(hero.who)),
                           {[&] { arena.world.phase_left -= 1_seconds; }});
}

TEST_CASE("a foe who has no pane shows their health and score, but not their purse") {
    Studio studio;
    TwoTeams arena{studio};
    arena.display.watchers = GENERATE(Participants::of(Participant::one),
                                      Participants::of(Participant::one, Participant::three), three_people);
    arena.p2()->team = Team::three;
    Hero& foe = arena.p4().hero();
    HudCaption& caption = arena.display.captions[foe.who] = {.goal = 5};
    const Rect card = arena.card_of(foe.who);
    arena.check_each_shows(card, {[&] { foe.body.health -= 1; }, [&] { caption.score += 1; }});
    const Image poor = arena.part(card);
    foe.gems = 500;
    CHECK(differing_pixels(poor, arena.part(card)) == 0);
}

TEST_CASE("partners pool their fairies toward the goal, but not their wins") {
    Studio studio;
    TwoTeams arena{studio};
    HudCaptions captions;
    for (HudCaption& caption : captions)
        caption = {.counts_fairies = true, .score = 12, .goal = 30};
    arena.p1().with_fairies(2);
    arena.p3().with_fairies(3);
    CHECK_FALSE(is_about_to_win(arena.world, arena.p1().hero(), captions));
    arena.p3().with_fairies(4);
    CHECK(is_about_to_win(arena.world, arena.p1().hero(), captions));
    CHECK_FALSE(is_about_to_win(arena.world, arena.p2().hero(), captions));

    for (HudCaption& caption : captions)
        caption = {.score = 2, .goal = 5};
    CHECK_FALSE(is_about_to_win(arena.world, arena.p1().hero(), captions));
}

TEST_CASE("the map follows a hero, unless they have vanished from any of those who see it") {
    Studio studio;
    TwoTeams arena{studio};
    arena.display.watchers = three_people;
    const Rect map = arena.arrangement().map.value();
    const auto shows_a_walk = [&] {
        const Image before = arena.part(map);
        arena.p1().walk(Button::right, 48);
        return differing_pixels(before, arena.part(map)) > 0;
    };
    arena.p1().with_fairies(3);
    CHECK(shows_a_walk());
    arena.p1().give(Status::vanished);
    CHECK_FALSE(shows_a_walk());
}

TEST_CASE("heroes who lie the same way have a mark each, and a partner's is not a foe's") {
    Studio studio;
    TwoTeams arena{studio};
    arena.display.watchers = Participants::of(Participant::one);
    const Rect view = arena.view.picture_area(arena.world, Participant::one, arena.display);
    const Image facing_all = [&] {
        arena.p3()->body.place = arena.p4()->body.place = arena.p2()->body.place;
        arena.view.restart(arena.world);
        return arena.part(view);
    }();
    for (Participant who : {Participant::two, Participant::three, Participant::four})
        CHECK(pixels_in(facing_all, colour_of(who)) > 20);
    arena.check_each_shows(view, {[&] { arena.p3()->team = Team::three; }});
}

TEST_CASE("a mark keeps above whatever covers the foot of a view") {
    Studio studio;
    TwoTeams arena{studio};
    arena.p1()->body.place.at = centre_of({20, 5});
    arena.view.restart(arena.world);
    arena.display.covered_foot[Participant::one] = 24;
    const Rect view = arena.view.picture_area(arena.world, Participant::one, arena.display);
    const Image without = arena.part(view);
    arena.world.prize = Prize{.place = {centre_of({20, 30})}, .loot = Loot::heart, .left = 10_seconds};
    const Rect mark = changed_area(without, arena.part(view));
    CHECK(mark.y > view.h / 3);
    CHECK(mark.bottom() <= view.h - 24);
}

TEST_CASE("the prize is marked in the smallest view even when every hero lies the same way") {
    Studio studio;
    TwoTeams arena{studio};
    arena.options.large_hud = true;
    for (Hero& hero : arena.world.heroes)
        hero.body.place.at = centre_of({hero.who == Participant::one ? 20 : 60, 30});
    arena.view.restart(arena.world);
    const Rect view = arena.view.picture_area(arena.world, Participant::one, arena.display);
    const Image without = arena.part(view);
    arena.world.prize = Prize{.place = {centre_of({60, 30})}, .loot = Loot::heart, .left = 10_seconds};
    CHECK(changed_area(without, arena.part(view)).h >= studio.gfx.sprite("contest/prize_bubble").first.h - 2);
}

TEST_CASE("a fallen hero's view goes with their wisp") {
    Studio studio;
    TwoTeams arena{studio};
    Hero& fallen = arena.p1().hero();
    fallen.action = Action::fallen;
    fallen.wisp = Wisp{{centre_of({35, 30}), Plane::upper}};
    const Rect view = arena.view.picture_area(arena.world, fallen.who, arena.display);
    const Rect middle{view.centre().x - 60, view.centre().y - 30, 120, 60};
    for (Ticks tick = 0; tick < 1_seconds; ++tick)
        arena.view.observe(arena.world, {});
    arena.check_each_shows(middle, {[&] { arena.place(Loot::heart, {37, 30}); }});
}

TEST_CASE("four figures of gems keep clear of the magic beside them") {
    Studio studio;
    WatchedArena arena{studio, open_field({10, 10}, {50, 50})};
    arena.options.split = GENERATE(Split::side_by_side, Split::stacked);
    const Image poor = arena.frame();
    arena.p1()->gems = 8888;
    const Image rich = arena.frame();
    arena.p1()->haste = 1_seconds; // Its line starts under the magic's icon.
    CHECK(changed_area(poor, rich).right() < changed_area(rich, arena.frame()).x);
}

TEST_CASE("the large HUD draws a duel's hearts twice the size") {
    Studio studio;
    WatchedArena arena{studio, open_field({10, 10}, {50, 50})};
    const auto height_of_heart = [&] {
        const Image before = arena.frame();
        arena.p1()->body.health -= health_per_heart;
        return changed_area(before, arena.frame()).h;
    };
    const int usual = height_of_heart();
    arena.options.large_hud = true;
    CHECK(height_of_heart() == 2 * usual);
}

} // namespace two_swords
