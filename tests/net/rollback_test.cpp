#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/rounds.hpp"

#include <two_swords/net/shared_round.hpp>
#include <two_swords/replay/replay_file.hpp>

#include <algorithm>

namespace two_swords {
namespace {

constexpr Participant here = Participant::one;
constexpr Participant away = Participant::two;

// A recorded round, in which the second hero's commands come that many ticks late.
struct LateRival {
    Recording recording;
    Ticks lateness;
    Rollback rollback{recording.setup};

    bool is_done() const { return rollback.confirmed().world().tick == recording.length(); }

    const Events& tick() {
        const auto give_until = [this](Participant who, Ticks end) {
            for (auto next = std::ssize(rollback.logs()[who]); next < std::min(end, recording.length()); ++next)
                rollback.add(who, recording.commands[next][who]);
        };
        give_until(here, ++clock);
        give_until(away, clock - lateness);
        if (rollback.may_advance() && rollback.now() < recording.length()) rollback.advance();
        return rollback.update();
    }

    Ticks clock = 0;
};

Recording bots_round(std::uint64_t seed) {
    Setup setup = armed_setup("levels/pond.tmx");
    setup.seed = seed;
    Match match{setup, {{Skill::hard, Skill::hard}}};
    while (!match.over())
        match.advance({});
    return match.recording();
}

PerParticipant<int> swings_in(const Recording& recording) {
    PerParticipant<int> swings;
    Match match{recording.setup, {}};
    for (const Commands& commands : recording.commands)
        for (const Event& event : match.advance(commands))
            if (event.kind == EventKind::swing) ++swings[*event.who];
    return swings;
}

TEST_CASE("a hero answers a press at once, however late the others are") {
    SharedRound round{1, armed_setup(), {{Seat::one, Recorded{}}}};
    REQUIRE(round.advance({{Command::of(Button::attack)}}, 0));
    const Events& events = round.rollback().update();
    CHECK(std::ranges::count(events, EventKind::swing, &Event::kind) == 1);
    CHECK(round.rollback().confirmed().world().tick == 0);
}

TEST_CASE("a round guesses eight ticks ahead, and no further") {
    SharedRound round{1, armed_setup(), {{Seat::one, Recorded{}}}};
    int advances = 0;
    while (round.advance({}, 2) && advances < 100)
        ++advances;
    CHECK(advances == 8);
    round.rollback().add(away, {});
    CHECK(round.advance({}, 2));
}

TEST_CASE("a change of input delay loses no press") {
    SharedRound round{1, armed_setup(), {{Seat::one, Recorded{}}}};
    Random random{3};
    int presses = 0;
    for (Ticks tick = 0; tick < 600; ++tick) {
        const bool is_down = tick % 5 == 0;
        presses += is_down ? 1 : 0;
        round.rollback().add(away, {});
        REQUIRE(round.advance({{is_down ? Command::of(Button::shield) : Command{}}}, random.below(6)));
    }
    CommandLog log = round.rollback().logs()[here];
    log.erase(std::unique(log.begin(), log.end()), log.end());
    CHECK(std::ranges::count(log, Command::of(Button::shield)) == presses);
}

TEST_CASE("with a late rival every swing is told, and a fall once and only when it is certain") {
    LateRival play{bots_round(GENERATE(1, 2, 3)), GENERATE(2, 6)};
    PerParticipant<int> swings;
    int falls = 0;
    while (!play.is_done()) {
        for (const Event& event : play.tick()) {
            if (event.kind == EventKind::swing) ++swings[*event.who];
            if (event.kind != EventKind::fall) continue;
            ++falls;
            CHECK(play.rollback.confirmed().world().hero(*event.who).fallen());
        }
        if (play.rollback.shown().phase != Phase::fight)
            REQUIRE(play.rollback.confirmed().world().phase != Phase::fight);
    }
    CHECK(state_hash(play.rollback.shown()) == play.recording.ending.hash);
    CHECK(falls == std::ranges::count_if(play.rollback.shown().heroes, &Hero::fallen));
    // A rival's presses are never guessed. One's own may have been seen to swing where a late blow had stopped them.
    const PerParticipant<int> true_swings = swings_in(play.recording);
    CHECK(swings[away] == true_swings[away]);
    CHECK(swings[here] >= true_swings[here]);
}

TEST_CASE("on a floor with a late partner, each speech and doorway is told once, in the world that it happened in") {
    LateRival play{load_replay("tests/replays/tower/latest/pair/4-wardens-galleries.replay", shipped_folders()), 6};
    const auto note = [](std::vector<std::uint64_t>& moments, const Events& events, const World& world) {
        for (const Event& event : events)
            if (event.kind == EventKind::talk || event.kind == EventKind::scene || event.kind == EventKind::saved ||
                event.kind == EventKind::room_entered)
                moments.push_back(checksum(world));
    };
    std::vector<std::uint64_t> true_moments;
    Match plain{play.recording.setup, {}};
    for (const Commands& commands : play.recording.commands)
        note(true_moments, plain.advance(commands), plain.world());
    std::vector<std::uint64_t> shown_moments;
    while (!play.is_done())
        note(shown_moments, play.tick(), play.rollback.shown());
    CHECK(true_moments.size() > 10);
    CHECK(shown_moments == true_moments);
}

TEST_CASE("an event that a correction moves is not told again, but a second one is") {
    const Event hit{.kind = EventKind::hit, .who = here};
    EventMemory memory;
    CHECK(memory.guess(10, hit));
    memory.rewind();
    CHECK_FALSE(memory.guess(12, hit));
    CHECK(memory.guess(14, hit));
    CHECK(memory.guess(14, {.kind = EventKind::hit, .who = away}));
    CHECK_FALSE(memory.confirm(11, hit));
    CHECK_FALSE(memory.confirm(14, hit));
    CHECK(memory.confirm(15, hit));
}

TEST_CASE("a correction says how far the hero had been shown from the truth") {
    Rollback rollback{armed_setup("levels/pond.tmx")};
    for (Ticks tick = 0; tick < 6; ++tick) {
        rollback.add(here, Command::of(Button::right));
        rollback.advance();
        rollback.update();
        CHECK(rollback.jumps() == PerParticipant<Vec>{});
    }
    const Vec guessed = rollback.shown().hero(away).body.place.at;
    rollback.add(away, Command::of(Button::left));
    rollback.update();
    CHECK(rollback.shown().hero(away).body.place.at != guessed);
    CHECK(rollback.shown().hero(away).body.place.at + rollback.jumps()[away] == guessed);
    CHECK(rollback.jumps()[here] == Vec{});
}

} // namespace
} // namespace two_swords
