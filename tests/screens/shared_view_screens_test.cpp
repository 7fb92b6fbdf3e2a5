#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/game/sofa.hpp"

#include <two_swords/audio/audio.hpp>
#include <two_swords/screens/round_screen.hpp>
#include <two_swords/screens/round_stage.hpp>
#include <two_swords/ui/button_cards.hpp>

namespace two_swords {
namespace {

// On bare floor, so many cells square.
Setup round_of_four(const Context& context, int side) {
    Level level = Level::blank(side, side);
    level.spawns.resize(most_participants);
    for (Participant who : all_participants)
        level.spawns[who].spot.cell = {2 * number_of(who), 5};
    Setup setup = Arena::plain_setup({Team::one, Team::two, Team::three, Team::four});
    setup.level = std::make_shared<const Level>(level);
    setup.tuning = context.tuning;
    return setup;
}

} // namespace

TEST_CASE_METHOD(Sofa, "on a small arena PageDown goes round stacked, side by side and shared") {
    const auto level = std::make_shared<const Level>(level_from_text({"1......2"}));
    game.open(make_round_screen(context, {{.level = level, .tuning = context.tuning}}));
    const Options before = context.options;
    press({"PageDown"});
    CHECK((context.options.always_split && context.options.split == Split::stacked));
    storage.save();
    CHECK(Storage{data.path()}.settings().options.always_split);
    press({"PageDown"});
    CHECK((context.options.always_split && context.options.split == Split::side_by_side));
    press({"PageDown"});
    CHECK(context.options == before);
}

TEST_CASE_METHOD(Sofa, "a button card in a shared view goes above a hero who starts at its foot") {
    Setup setup = round_of_four(context, 18);
    Level level = *setup.level;
    level.spawns[Participant::three].spot.cell.y = 11;
    level.spawns[Participant::four].spot.cell.y = 17;
    setup.level = std::make_shared<const Level>(level);
    const World world = make_world(setup);
    const RoundStage stage{context, world};
    CHECK(stage.room_for_card(world, world.hero(Participant::three)).bottom() == canvas.h);
    CHECK(stage.room_for_card(world, world.hero(Participant::four)).bottom() < canvas.h - 3 * tile_size);
}

TEST_CASE_METHOD(Sofa, "a seat with nothing to play with is asked for a pad, and is shown no buttons") {
    game.open(make_round_screen(context, {round_of_four(context, 12), seated({}, 4)}));
    CHECK_FALSE(button_lines(context.text, context.input, Seat::one, canvas.w)[0].front().caps.empty());
    CHECK(button_lines(context.text, context.input, Seat::three, canvas.w)[0].front().caps.empty());
}

TEST_CASE_METHOD(Sofa, "on a large arena PageDown only turns the split") {
    Level level = Level::blank(60, 60);
    level.spawns = {Spawn{{{5, 5}}}, Spawn{{{9, 9}}}};
    game.open(make_round_screen(context, {{.level = std::make_shared<const Level>(level), .tuning = context.tuning}}));
    press({"PageDown"});
    CHECK(context.options == Options{.split = Split::stacked});
}

TEST_CASE_METHOD(Sofa, "PageDown parts the shared view of four, and leaves the quarters of a large arena alone") {
    const int side = GENERATE(12, 60);
    game.open(make_round_screen(context, {round_of_four(context, side), seated({}, 4)}));
    press({"PageDown"});
    CHECK(context.options == Options{.always_split = side == 12});
    press({"PageDown"});
    CHECK(context.options == Options{});
}

TEST_CASE_METHOD(Sofa, "a listener is on the side of the screen that their view is on, whatever their seat") {
    using enum Participant;
    const World world = make_world(round_of_four(context, 60));
    RoundStage stage{context, world};
    const auto sides_of = [&](Participants watchers) {
        stage.display.watchers = watchers;
        const Audience audience = stage.audience(world);
        return std::pair{audience.on_left, audience.on_right};
    };
    CHECK(sides_of(Participants::of(one, two, three, four)) ==
          std::pair{Participants::of(one, three), Participants::of(two, four)});
    CHECK(sides_of(Participants::of(two, three)) == std::pair{Participants::of(two), Participants::of(three)});
    CHECK(sides_of(Participants::of(four)) == std::pair{Participants{}, Participants{}});
    context.options.split = Split::stacked;
    CHECK(sides_of(Participants::of(two, three)) == std::pair{Participants{}, Participants{}});
}

TEST_CASE_METHOD(Sofa, "as each of four heroes is hit, one more pad rumbles") {
    const World world = make_world(round_of_four(context, 12));
    RoundStage stage{context, world};
    stage.controllers = seated({}, 4);
    game.open(make_round_screen(context, {round_of_four(context, 12), stage.controllers}));
    std::array<VirtualPad, most_participants> pads;
    for (VirtualPad& pad : pads) {
        wait(20);
        press(pad, {"back"});
    }
    for (Participant who : all_participants) {
        Events events;
        events.add({.kind = EventKind::hit, .who = who});
        stage.show(world, events);
        CHECK(std::ranges::count_if(pads, [](VirtualPad& pad) { return pad.rumble() > 0; }) == number_of(who));
    }
}

} // namespace two_swords
