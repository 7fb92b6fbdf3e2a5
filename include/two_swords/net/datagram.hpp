#pragma once

#include <two_swords/net/messages.hpp>
#include <two_swords/net/network.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// What two PCs send each other every tick. Each datagram says all that is still worth saying, and repeats every command
// that has not been acknowledged, so a lost one is never missed.

namespace two_swords {

constexpr std::size_t largest_datagram = 1200;
constexpr int most_commands_repeated = 64; // Of each hero.

// How a PC is getting on. A guest tells only its own, and the host passes on everyone's.
struct PcState {
    bool has_round = false;  // The one that the sender has.
    bool is_holding = false; // Its players have paused, or are reading.
    int progress = 100;      // Percent of the message that it is receiving.
    Millis ping{};           // To the host and back.
    int silent_seconds = 0;  // Rounded up. 0 unless it is long enough to mention.

    bool operator==(const PcState&) const = default;
};

struct CommandRun {
    Ticks first = 0;
    CommandLog commands;

    bool operator==(const CommandRun&) const = default;
};

struct Datagram {
    // Of Datagram::lead.
    static constexpr int parts_of_a_tick = 8;

    std::uint64_t key = 0;
    int serial = 0;
    std::uint16_t stamp = 0;           // The sender's clock, in milliseconds.
    std::optional<std::uint16_t> echo; // The latest stamp that it has had, plus the time since.
    PerPc<std::optional<PcState>> states;

    int round = 0; // With none, the rest is not sent.
    Ticks now = 0;
    int lead = 0;              // How far the sender's `now` has lately been past the receiver's, as it arrives.
    PerParticipant<Ticks> has; // How many of each hero's commands.
    PerParticipant<CommandRun> runs;

    bool operator==(const Datagram&) const = default;
};

std::string datagram_to_bytes(const Datagram& datagram);
// Nothing if anything in it is wrong.
std::optional<Datagram> parse_datagram(std::string_view bytes);

} // namespace two_swords
