#pragma once

#include "allowance.hpp"
#include "exchange.hpp"

#include <two_swords/net/frames.hpp>

#include <cstdint>
#include <optional>

// Another PC, from the moment that it was welcomed: how to reach it, how long that takes, and what it last said of
// itself. It outlasts its line, while its seat is kept.

namespace two_swords {

class Peer {
public:
    // A port of 0 is learnt from its first datagram.
    Peer(Pc which, LineId on_line, Address at, std::uint64_t secret, Millis now);

    // Returns false for one that is not its own, is out of date, or comes too often.
    bool accepts(const Datagram& datagram, const Address& from, Millis now);
    // With its key, serial and times. Nothing if it cannot be reached yet, or is not due one.
    std::optional<Datagram> begin_datagram(Millis now, bool is_urgent);
    // Returns false if it is saying more than any game would.
    bool may_send(std::size_t bytes, Millis now);

    Millis silence(Millis now) const { return now - heard_at_; }
    Millis ping() const { return ping_sum_.value_or(Millis{}) / smoothing; }
    // Whether a datagram has been there and back.
    bool has_ping() const { return ping_sum_.has_value(); }

    Pc pc;
    LineId line; // 0 once it is lost.
    Address address;
    std::uint64_t key;
    std::uint64_t ticket = 0; // A guest's, by which it is known on another line.
    FrameReader frames;
    PerPc<std::optional<PcState>> states;
    int round = 0; // The one that it has.
    Exchange exchange;
    bool has_left = false;

private:
    static constexpr int smoothing = 16;

    Millis heard_at_;
    std::optional<Millis> sent_at_;
    std::optional<Millis> ping_sum_; // About `smoothing` times the recent mean.
    std::optional<std::uint16_t> their_stamp_;
    int their_serial_ = 0;
    int serial_ = 0;
    Allowance datagrams_{200, 400};
    Allowance messages_{100, 1000};
    Allowance kibibytes_;
};

} // namespace two_swords
