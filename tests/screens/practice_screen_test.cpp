#include "support/catch.hpp"
#include "support/game/program.hpp"
#include "support/game/sofa.hpp"
#include "support/maps.hpp"
#include "support/rounds.hpp"

#include <two_swords/match/playback.hpp>
#include <two_swords/screens/practice_screen.hpp>

using namespace two_swords;

namespace {

// Practice as the editor starts it, which hands back the run.
struct Yard : Sofa {
    std::filesystem::path file = data.write("yard.tmx", TestMap{{"1......2", "........"}}.text());
    Recording run;

    void begin(Partner partner = Partner::dummy, std::optional<Spot> start = std::nullopt) {
        game.open(make_practice_screen(context, {armed_setup(file).level, file, start, partner, std::nullopt, false,
                                                 [this](Recording made) { run = std::move(made); }}));
    }

    void walk_right(Ticks ticks) {
        push_key(SDL_SCANCODE_D, true);
        wait(ticks);
        push_key(SDL_SCANCODE_D, false);
    }

    // Leaves, and plays the run again.
    World ending() {
        press({"Escape"});
        REQUIRE(screen() == "title");
        Playback playback{run};
        playback.seek(run.length());
        CHECK_FALSE(playback.first_difference());
        return playback.world();
    }

    bool was_told(std::string_view words) const {
        return std::ranges::any_of(context.notices.waiting(),
                                   [&](const Notice& notice) { return mentions(notice.words, words); });
    }
};

} // namespace

TEST_CASE_METHOD(Sofa, "practice is reached from the title, and all of its pages, with a pad alone") {
    VirtualPad pad;
    wait(2);
    press(pad, {"dpdown", "dpdown", "dpdown", "a"});
    REQUIRE(screen() == "arena");
    press(pad, {"a"});
    REQUIRE(screen() == "practice");
    press(pad, {"start", "dpdown", "a"});
    for (int page = 0; page < 12; ++page) {
        REQUIRE(screen() == "practice_kit");
        for (int row = 0; row < 8; ++row)
            press(pad, {page < 6 ? "dpleft" : "a", "dpdown"});
        picture();
        press(pad, {"x"});
    }
    press(pad, {"b"});
    CHECK(screen() == "practice");
    wait(60);
    press(pad, {"start", "dpup", "a", "dpleft", "a"});
    CHECK(screen() == "title");
}

TEST_CASE_METHOD(Yard, "practice starts on a given cell, and hands back a run that plays true") {
    begin(Partner::nobody, Spot{{2, 1}});
    walk_right(20);
    const World end = ending();
    CHECK(end.heroes.size() == 1);
    CHECK(cell_of(end.hero(Participant::one).body.place.at) == Cell{4, 1});
}

TEST_CASE_METHOD(Yard, "the practice menu changes the hero, their fairies and items, and the rival") {
    begin();
    press({"F1", "D", "S", "D", "D", "T", "S", "F", "T", "T", "D", "D", "G", "F7"});
    const World end = ending();
    const Hero& hero = end.hero(Participant::one);
    CHECK((hero.id == HeroId::red && hero.chain.size() == 5 && hero.has(Item::bow)));
    CHECK(run.bots[Participant::two] == Skill::normal);
}

TEST_CASE_METHOD(Yard, "How to play, from the pause menu, has only the pages that the rules being practised need") {
    const bool classic = GENERATE(false, true);
    game.open(make_practice_screen(context, {armed_setup(file).level}));
    if (classic) press({"F1", "H", "H", "D", "G"});
    press({"Escape", "W", "W", "F"});
    int pages = 0;
    for (; screen() == "how_to_play"; ++pages)
        press({"F"});
    CHECK(pages == (classic ? 7 : 9));
}

TEST_CASE_METHOD(Yard, "where a fall ends the round, practice starts afresh once it is over") {
    Tuning rules = *context.tuning;
    rules.time_limit = 20;
    context.tuning = std::make_shared<const Tuning>(rules);
    begin();
    press({"F1", "H", "H", "S", "D", "G"});
    wait(70);
    const World end = ending();
    CHECK(end.mode == Mode::duel);
    CHECK(end.tick < rules.time_limit);
}

TEST_CASE_METHOD(Yard, "restoring the moment undoes all that came after it") {
    begin();
    wait(10);
    press({"F5"});
    walk_right(40);
    press({"F6"});
    const World end = ending();
    CHECK(end.tick == 12);
    CHECK(cell_of(end.hero(Participant::one).body.place.at) == Cell{0, 0});
}

TEST_CASE_METHOD(Yard, "slow time runs fewer ticks, and loses no tap") {
    begin();
    press({"F1", "W", "A", "A", "G"});
    for (int swing = 0; swing < 4; ++swing) {
        press({"F"});
        wait(79);
    }
    CHECK(ending().tick == 81);
    CHECK(std::ranges::count_if(run.commands,
                                [](const Commands& both) { return both[Participant::one].has(Button::attack); }) == 4);
}

TEST_CASE_METHOD(Yard, "doing one of the things to try is announced") {
    begin();
    press({"H"});
    walk_right(4);
    REQUIRE_FALSE(was_told("Dash"));
    push_key(SDL_SCANCODE_F, true);
    walk_right(20);
    CHECK(was_told("Dash: done, 1 of"));
}

TEST_CASE_METHOD(Yard,
                 "a level that changes on disk is reloaded around the hero, and a bad one leaves the last good map") {
    begin();
    walk_right(22);
    data.write("yard.tmx", TestMap{{"1.........2", "...........", "..........."}}.text());
    wait(45);
    CHECK(was_told("Reloaded"));
    wait(6_seconds);
    const Colour before = picture().pixels[300 * canvas.w + 80];

    data.write("yard.tmx", "<map");
    wait(45);
    CHECK(picture().pixels[300 * canvas.w + 80] != before); // Where the error is shown.
    const World end = ending();
    CHECK(end.level->width == 11);
    CHECK(cell_of(end.hero(Participant::one).body.place.at) == Cell{2, 0});
}
