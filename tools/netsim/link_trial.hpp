#pragma once

#include "internet.hpp"

#include <two_swords/match/recording.hpp>

#include <cstdint>
#include <vector>

// One round, played to its end by several simulated PCs through the game's own sessions. A person's part is taken by a
// bot that sees only their screen and presses only their buttons.

namespace two_swords::netsim {

struct LinkTrial {
    Setup setup;
    int pcs = 2;             // Each has one person. Any other hero is the host's bot.
    LinkQuality link;        // Between each guest and the host.
    int drift_per_mille = 0; // The most by which a PC's clock is fast or slow.
    int outages = 0;         // In a minute, on average. Each cuts off one PC for up to `longest_outage`.
    Millis longest_outage{3000};
    std::uint64_t seed = 1;
};

struct PcOutcome {
    Recording recording; // Of the confirmed commands.
    std::uint64_t checksum = 0;
    bool saw_mismatch = false;
    int falls_shown = 0;
    bool showed_unconfirmed_fall = false;
    int ticks_due = 0;
    int ticks_waited = 0;            // For the network, since there had been guessing enough.
    std::vector<Ticks> press_delays; // From each change of buttons to the tick that shows it, counting both.
    Micros playing_time{};
    std::int64_t most_bytes_to_one = 0;
};

// Throws std::runtime_error if the round does not end everywhere.
std::vector<PcOutcome> play_over_link(const LinkTrial& trial);

} // namespace two_swords::netsim
