// The cause of a fall, from a recorded round to the sentence under its replay.
#include "round/fall_words.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"

#include <two_swords/match/match.hpp>

namespace two_swords {
namespace {

// Ada and Bo face each other, each one blow from falling.
struct LastLegs {
    Setup setup = Arena::plain_setup();
    Tuning rules = luckless_rules();

    LastLegs() {
        for (Entrant& entrant : setup.roster)
            entrant.loadout.health = 1;
    }

    // Each pair of commands is held for 8 ticks, and then nothing.
    std::vector<std::string> falls_after(std::string_view row, const std::vector<std::array<Command, 2>>& steps) {
        setup.level = std::make_shared<const Level>(level_from_text({row}));
        setup.tuning = std::make_shared<const Tuning>(rules);
        Match match{setup, {}};
        for (std::size_t tick = 0; !match.over(); ++tick)
            match.advance(tick / 8 < steps.size() ? Commands{{steps[tick / 8][0], steps[tick / 8][1]}} : Commands{});
        Playback playback{match.recording()};
        std::vector<std::string> sentences;
        for (const Fall& fall : falls_in(playback))
            sentences.push_back(fall_in_words(fall, {{"Ada", "{Bo}"}}));
        return sentences;
    }
};

using Sentences = std::vector<std::string>;
constexpr Command swings = Command::of(Button::attack);
constexpr Command bombs = Command::of(Button::bomb);
constexpr Command shields = Command::of(Button::shield);

TEST_CASE_METHOD(LastLegs, "a fall to the sword names who swung it, and whether from behind") {
    CHECK(falls_after("12#", {{swings, {}}}) == Sentences{"Ada cuts {Bo} down"});
    CHECK(falls_after("12#", {{Command{}, Command::of(Button::right)}, {swings, {}}}) ==
          Sentences{"Ada cuts {Bo} down from behind"});
}

TEST_CASE_METHOD(LastLegs, "a fall to a blast tells a flung fairy from a bomb, and one's own from the rival's") {
    setup.roster[Participant::one].loadout.fairies = 1;
    CHECK(falls_after("...1...2", {{shields, {}}, {shields | bombs, {}}}) ==
          Sentences{"Ada's flung fairy blasts {Bo}"});
    CHECK(falls_after("...1.......2", {{bombs, {}}}) == Sentences{"Ada is caught by their own bomb"});
}

TEST_CASE_METHOD(LastLegs, "the arena's own dangers are named, for each hero who falls to them") {
    setup.roster[Participant::one].loadout.statuses = {Status::poisoned};
    rules.mist_ticks = rules.poison_period + 1;
    rules.mist_closing_ticks = 1;
    rules.least_scour_ticks = 0;
    CHECK(falls_after("1......2", {}).front() == "Ada succumbs to poison");
    setup.roster[Participant::one].loadout.statuses.clear();
    CHECK(falls_after("1......2", {}) == Sentences{"Ada is lost in the mist", "{Bo} is lost in the mist"});
}

} // namespace
} // namespace two_swords
