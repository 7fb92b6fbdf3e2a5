#include "allocations.hpp"
#include "support/catch.hpp"
#include "support/rounds.hpp"

#include <two_swords/match/playback.hpp>
#include <two_swords/match/practice.hpp>
#include <two_swords/replay/replay_file.hpp>

using namespace two_swords;

namespace {

constexpr Controllers sparring_bots{{Skill::hard, Skill::normal}};

template <typename Work>
std::size_t allocations_in(Work work) {
    const std::size_t before = allocations_so_far();
    work();
    return allocations_so_far() - before;
}

// With a copy of the world kept up to date, as a view keeps one.
std::size_t allocations_in_play(Match& match, Ticks ticks) {
    World shown = match.world();
    return allocations_in([&] {
        for (; ticks > 0 && !match.over(); --ticks) {
            match.advance({});
            shown = match.world();
        }
    });
}

} // namespace

TEST_CASE("making a round allocates, and is seen to") {
    const Setup setup = armed_setup();
    CHECK(allocations_in([&] { const Match match{setup, {}}; }) > 0);
}

TEST_CASE("no tick of a recorded round between bots allocates, on any shipped arena") {
    Ticks played = 0;
    for (const auto& entry : std::filesystem::directory_iterator{"levels"}) {
        if (entry.path().extension() != ".tmx") continue;
        Match match{armed_setup(entry.path()), sparring_bots};
        const std::size_t allocations = allocations_in_play(match, 60_seconds);
        CAPTURE(entry.path());
        CHECK(allocations == 0);
        played += match.recording().length();
    }
    CHECK(played > 10'000);
}

TEST_CASE("no tick of a round of four allocates, wisps and all") {
    Setup setup = armed_setup("levels/pond.tmx");
    setup.roster = free_for_all(4);
    if (GENERATE(false, true)) setup.roster[Participant::three].team = Team::one;
    Match match{setup, {{Skill::hard, Skill::hard, Skill::hard, Skill::hard}}};
    CHECK(allocations_in_play(match, 120_seconds) == 0);
    CHECK(match.world().first_fall);
}

TEST_CASE("no tick allocates on a large map") {
    Level level = Level::blank(200, 200);
    level.spawns[Participant::two].spot.cell = {60, 60};
    level.springs = {{{20, 20}}, {{190, 190}}};
    Setup setup = armed_setup();
    setup.level = std::make_shared<const Level>(std::move(level));
    Match match{setup, sparring_bots};
    CHECK(allocations_in_play(match, 40_seconds) == 0);
}

TEST_CASE("no tick allocates in a round that is taken over, or restored from a saved moment") {
    Playback playback{mashed_round(armed_setup(), 6_seconds)};
    playback.seek(5_seconds);
    Match match{playback, sparring_bots};
    const Match saved = match;
    CHECK(allocations_in_play(match, 20_seconds) == 0);
    match = saved;
    CHECK(allocations_in_play(match, 20_seconds) == 0);
}

TEST_CASE("no tick of practice allocates, even when a duel's time would be up") {
    Tuning tuning = *shipped_rules();
    tuning.time_limit = tuning.scour_ticks = 1;
    Practice practice{{armed_setup().level, std::make_shared<const Tuning>(tuning)}, Partner::hard_bot};
    const auto play = [&] {
        while (practice.world().tick < 10_seconds)
            practice.advance({});
    };
    CHECK(allocations_in(play) == 0);
}

TEST_CASE("no tick of a climb allocates") {
    const Recording climb = load_replay("tests/replays/tower/8-lantern.replay", shipped_folders());
    Match match{climb.setup, {}};
    const auto play = [&] {
        for (const Commands& commands : climb.commands)
            match.advance(commands);
    };
    CHECK(allocations_in(play) == 0);
    CHECK(match.world().winner() == Participant::one);
}
