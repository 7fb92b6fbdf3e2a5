// Whole rounds between simulated PCs.

#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/rounds.hpp"

#include <netsim/link_trial.hpp>

#include <two_swords/match/playback.hpp>
#include <two_swords/world/mod.hpp>

#include <algorithm>
#include <array>

namespace two_swords {
namespace {

Setup round_on_link(std::uint64_t seed, int heroes, bool is_quick) {
    constexpr std::array arenas{"glade", "brink", "crossing", "garden", "pond", "quarry"};
    Setup setup = armed_setup(std::string{"levels/"} + arenas.at(seed / 2 % arenas.size()) + ".tmx");
    setup.roster = free_for_all(heroes);
    setup.tuning = std::make_shared<const Tuning>(
        rules_for(*setup.level, *setup.tuning, is_quick ? VariantIds{"quick"} : VariantIds{"fully_armed"}));
    setup.seed = seed;
    return setup;
}

// Odd seeds have two PCs and even ones four. A few of the pairs have the host's bots for company.
netsim::LinkTrial bad_link(std::uint64_t seed, bool is_quick) {
    Random random{seed};
    netsim::LinkTrial trial{.pcs = seed % 2 == 1 ? 2 : 4, .seed = seed};
    trial.setup = round_on_link(seed, seed % 10 == 3 ? 4 : trial.pcs, is_quick);
    const bool is_worst = seed % 5 < 2;
    trial.link.round_trip = Millis{is_worst ? 300 : random.between(0, 300)};
    trial.link.loss_percent = is_worst ? 20 : random.between(0, 20);
    trial.link.jitter = Millis{random.between(0, 60)};
    trial.link.duplicate_percent = random.between(0, 10);
    trial.drift_per_mille = 10;
    trial.outages = 4;
    trial.longest_outage = Millis{8000};
    return trial;
}

void check_ends_alike(const netsim::LinkTrial& trial) {
    CAPTURE(trial.seed);
    const std::vector<netsim::PcOutcome> pcs = netsim::play_over_link(trial);
    Playback replay{pcs.front().recording};
    replay.seek(replay.length());
    REQUIRE(replay.world().phase == Phase::over);
    for (const netsim::PcOutcome& pc : pcs) {
        CHECK(pc.checksum == checksum(replay.world()));
        CHECK(pc.recording.commands == replay.recording().commands);
        CHECK_FALSE(pc.saw_mismatch);
        CHECK_FALSE(pc.showed_unconfirmed_fall);
    }
    CHECK(pcs.front().falls_shown == std::ranges::count_if(replay.world().heroes, &Hero::fallen));
}

TEST_CASE("rounds over a bad link end the same on every PC, and as their replay does") {
    for (std::uint64_t seed = 1; seed <= 10; ++seed)
        check_ends_alike(bad_link(seed, true));
}

TEST_CASE("a thousand rounds over a bad link end the same on every PC", "[.thousand]") {
    for (std::uint64_t seed = 1; seed <= 1000; ++seed)
        check_ends_alike(bad_link(seed, seed % 3 != 0));
}

TEST_CASE("a PC whose clock is fast slows down, instead of waiting for the other") {
    const auto pcs = netsim::play_over_link(
        {.setup = round_on_link(1, 2, false), .link = {Millis{100}}, .drift_per_mille = 20, .seed = 4});
    REQUIRE(pcs.front().recording.length() > 20_seconds);
    for (const netsim::PcOutcome& pc : pcs)
        CHECK(pc.ticks_waited == 0);
}

} // namespace
} // namespace two_swords
