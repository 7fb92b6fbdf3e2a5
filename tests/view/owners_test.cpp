// Telling heroes, partners and their things apart.
#include "support/catch.hpp"
#include "watched_arena.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/view/hero_look.hpp>
#include <two_swords/view/outlines.hpp>

#include <fmt/format.h>

#include <set>

namespace two_swords {
namespace {

// Whether every solid pixel of some frame of the sprite is somewhere in the picture, uncovered.
bool appears_in(const Image& picture, const Sprite& sprite) {
    const ImageView sheet = sprite.sheet->image();
    const auto lies_at = [&](Rect frame, int left, int top) {
        // From the middle down and then the rest, since a sprite's top left is mostly clear.
        for (int step = 0, size = frame.w * frame.h; step < size; ++step) {
            const int index = (step + size / 2) % size;
            const Colour wanted = sheet.at(frame.x + index % frame.w, frame.y + index / frame.w);
            if (alpha_of(wanted) == 255 && wanted != picture.at(left + index % frame.w, top + index / frame.w))
                return false;
        }
        return true;
    };
    for (int frame = 0; frame < sprite.frames; ++frame)
        for (int top = 0; top + sprite.first.h <= picture.height; ++top)
            for (int left = 0; left + sprite.first.w <= picture.width; ++left)
                if (lies_at(sprite.frame(frame), left, top)) return true;
    return false;
}

// Four close together in a wide field, watched by player 1 once the round is under way. Player 2 is within a pass.
struct Huddle : WatchedArena {
    Huddle(Studio& studio, std::initializer_list<Team> teams) : WatchedArena{studio, field(), plain_setup(teams)} {
        display.watchers = Participants::of(Participant::one);
        display.hud = false;
        world.tick = 5_seconds;
    }

    static Level field() {
        Level level = Level::blank(60, 60);
        level.spawns = level_from_text({"1256"}).spawns;
        int index = 0;
        for (Spawn& spawn : level.spawns)
            spawn.spot.cell = std::array<Cell, 4>{{{30, 30}, {32, 30}, {27, 32}, {33, 33}}}.at(index++);
        finish(level);
        return level;
    }

    Image middle() {
        Image part{160, 128};
        blit(part, {}, frame(), {240, 128, 160, 128});
        return part;
    }

    bool shows(std::string_view sprite) { return appears_in(middle(), gfx.sprite(sprite)); }
};

constexpr auto everyone_alone = {Team::one, Team::two, Team::three, Team::four};
constexpr auto one_pair = {Team::one, Team::one, Team::two, Team::three};

} // namespace

TEST_CASE("four who choose the same hero wear four costumes, and one alone wears the first") {
    Studio studio;
    Lineup<HeroId> heroes;
    heroes.resize(4);
    for (HeroId hero : every<StockHero>()) {
        std::ranges::fill(heroes, hero);
        std::set<const Sprite*> pictures;
        for (Participant who : all_participants) {
            pictures.insert(&studio.gfx.sprite(look_of(who, heroes).figure("idle_down")));
            pictures.insert(&studio.gfx.sprite(look_of(who, heroes).portrait()));
        }
        CHECK(pictures.size() == 8);
    }
    heroes[Participant::three] = HeroId::red;
    CHECK(look_of(Participant::three, heroes) == HeroLook{HeroId::red, 0});
    CHECK(look_of(Participant::four, heroes).costume == 2);
}

TEST_CASE("heroes wear their numbers in a crowd, and not in a duel") {
    Studio studio;
    Huddle crowd{studio, everyone_alone};
    for (Participant who : all_participants)
        CHECK(crowd.shows(fmt::format("crowd/tag_{}", name_of(who))));
    CHECK_FALSE(Huddle(studio, {Team::one, Team::two}).shows("crowd/tag_p1"));
}

TEST_CASE("only heroes with a partner wear their team's mark") {
    Studio studio;
    Huddle teams{studio, one_pair};
    const auto mark_shows = [](Huddle& huddle, Team team) { return huddle.shows(emblem_of(team)); };
    CHECK(mark_shows(teams, Team::one));
    CHECK_FALSE(mark_shows(teams, Team::two));
    Huddle alone{studio, everyone_alone};
    CHECK_FALSE(mark_shows(alone, Team::one));
}

TEST_CASE("a vanished hero is seen by their partner, and leaves a foe not even an outline or a number") {
    Studio studio;
    const bool partners = GENERATE(false, true);
    Huddle huddle{studio, partners ? one_pair : everyone_alone};
    huddle.options.outlines = true;
    huddle.p2().give(Status::vanished);
    const Image near = huddle.middle();
    huddle.p2()->body.place.at = centre_of({2, 2});
    const int difference = differing_pixels(near, huddle.middle());
    CHECK((partners ? difference > 400 : difference == 0));
}

TEST_CASE("a wisp is seen over a wall, and is faint while it is out of breath") {
    Studio studio;
    Huddle huddle{studio, everyone_alone};
    auto walled = std::make_shared<Level>(Huddle::field());
    for_each_cell(Rect{33, 27, 4, 4}, [&](Cell cell) { walled->edit(cell) = level_from_text({"#12"}).tile({0, 0}); });
    huddle.world.level = walled;
    huddle.p3()->wisp = Wisp{.place = {centre_of({34, 29}), Plane::upper}, .age = 1_seconds};
    CHECK(huddle.shows("crowd/wisp_p3"));
    huddle.p3()->wisp->winded = 10;
    CHECK_FALSE(huddle.shows("crowd/wisp_p3"));
}

TEST_CASE("a passed fairy is seen on its way to the partner") {
    Studio studio;
    Huddle huddle{studio, one_pair};
    huddle.options.detail = Detail::low;
    huddle.p1().with_fairies(1);
    huddle.press(huddle.p1(), Button::bomb);
    REQUIRE(huddle.p1().fairies() == 0);
    const int in_flight = (huddle.watch(6), pixels_in(huddle.middle(), colours::gold));
    huddle.watch(20);
    CHECK(in_flight > pixels_in(huddle.middle(), colours::gold) + 10);
}

TEST_CASE("the Outlines option rings each hero in their own colour") {
    Studio studio;
    Huddle huddle{studio, everyone_alone};
    const Image plain = huddle.middle();
    huddle.options.outlines = true;
    const Image outlined = huddle.middle();
    for (Participant who : all_participants)
        CHECK(pixels_in(outlined, colour_of(who)) > pixels_in(plain, colour_of(who)) + 60);
}

TEST_CASE("an outline goes round a sprite, and neither covers nor moves it") {
    Studio studio;
    Outlines outlines;
    const Sprite& fairy = studio.gfx.sprite("fairies/p3");
    constexpr Colour band = 0xff00ff00;
    for (int frame = 0; frame < fairy.frames; ++frame) {
        studio.gfx.fill(canvas, white);
        studio.gfx.draw(outlines.around(fairy, band), {20, 20}, frame);
        const Image outlined = studio.gfx.picture();
        studio.gfx.draw(fairy, {20, 20}, frame);
        CHECK(studio.gfx.picture() == outlined);
        CHECK(pixels_in(outlined, band) > 40);
    }
}

} // namespace two_swords
