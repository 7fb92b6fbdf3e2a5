#include "support/catch.hpp"
#include "support/rounds.hpp"

#include <two_swords/match/playback.hpp>
#include <two_swords/world/grants.hpp>

using namespace two_swords;

TEST_CASE("seeking anywhere, in any order, gives exactly the state that playing through does") {
    const Recording recording = mashed_round(armed_setup(), 25_seconds + 7);
    std::vector<std::uint64_t> played;
    for (World world = make_world(recording.setup);;) {
        played.push_back(state_hash(world));
        if (world.tick == recording.length()) break;
        Events events;
        step(world, recording.commands[world.tick], events);
    }

    Playback playback{recording};
    Random random{3};
    for (int jump = 0; jump < 60; ++jump) {
        const Ticks wanted =
            jump % 3 == 0 ? random.below(6) * 5_seconds - jump % 2 : random.between(-50, recording.length() + 50);
        if (jump % 7 == 0) playback.survey(200);
        playback.seek(wanted);
        REQUIRE(playback.position() == std::clamp(wanted, 0, recording.length()));
        REQUIRE(state_hash(playback.world()) == played[playback.position()]);
        playback.advance();
        REQUIRE(state_hash(playback.world()) == played[playback.position()]);
    }
    CHECK_FALSE(playback.first_difference());
}

TEST_CASE("each hit, cut and fall is marked once, however the playback got past it") {
    Setup setup = armed_setup();
    setup.level =
        std::make_shared<const Level>(level_from_text({"########", "#1.....#", "#......#", "#.....2#", "########"}));
    const Recording recording = mashed_round(setup, 120_seconds);
    Playback straight{recording};
    while (!straight.at_end())
        straight.advance();
    for (EventKind kind : {EventKind::hit, EventKind::chain_cut, EventKind::fall})
        CHECK(std::ranges::count(straight.highlights(), kind, &Highlight::kind) > 0);

    Playback jumpy{recording};
    jumpy.seek(recording.length() / 2);
    jumpy.seek(10);
    while (!jumpy.survey(77))
        jumpy.advance();
    CHECK(jumpy.highlights() == straight.highlights());
}

TEST_CASE("a changed command shows at the next hash, even in the last part of a second") {
    Match match{armed_setup(), {}};
    while (match.world().tick < 150)
        match.advance({});
    const auto [changed, noticed] = GENERATE(std::pair{70, 120}, std::pair{140, 150});
    Recording recording = match.recording();
    recording.commands[changed][Participant::one].set(Button::magic);
    Playback playback{recording};
    playback.survey(recording.length());
    CHECK(playback.first_difference() == noticed);
}

TEST_CASE("a round that is taken over goes on from that moment, and its recording is true from the start") {
    Playback playback{mashed_round(armed_setup(), 400)};
    playback.seek(205);
    Match match{playback, {{Recorded{}, Skill::easy}}};
    CHECK(state_hash(match.world()) == state_hash(playback.world()));
    mash(match, 100, 9);

    Playback again{match.recording()};
    again.seek(again.length());
    CHECK(again.position() == 305);
    CHECK_FALSE(again.first_difference());
}

TEST_CASE("a recording ends where the world is changed from outside the rules") {
    Match match{armed_setup(), {}};
    mash(match, 100);
    grant(match.meddle(), Participant::one, Status::cursed);
    mash(match, 100);
    Playback playback{match.recording()};
    playback.seek(200);
    CHECK(playback.position() == 100);
    CHECK_FALSE(playback.first_difference());
}
