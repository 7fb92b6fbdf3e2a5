#include "peer.hpp"

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

constexpr Millis heartbeat{45}; // Between rounds.
constexpr Millis longest_ping_counted{2000};

std::uint16_t stamp_of(Millis time) {
    return static_cast<std::uint16_t>(time.count());
}

// A host sends levels. A guest sends nothing large but a replay after a mismatch.
Allowance kibibytes_from(Pc pc) {
    return pc == Pc::host ? Allowance{16 << 10, 128 << 10} : Allowance{64, 2 << 10};
}

} // namespace

Peer::Peer(Pc which, LineId on_line, Address at, std::uint64_t secret, Millis now)
    : pc{which}, line{on_line}, address{std::move(at)}, key{secret}, heard_at_{now}, kibibytes_{kibibytes_from(which)} {
}

bool Peer::accepts(const Datagram& datagram, const Address& from, Millis now) {
    const bool is_from_there = from.host == address.host && (address.port == 0 || from.port == address.port);
    if (line == 0 || datagram.key != key || !is_from_there || datagram.serial <= their_serial_) return false;
    if (!datagrams_.spend(now)) return false;

    address.port = from.port;
    their_serial_ = datagram.serial;
    their_stamp_ = datagram.stamp;
    heard_at_ = now;
    states = datagram.states;
    round = datagram.round;
    if (!datagram.echo) return true;
    // Two clocks that round differently can make a very short trip seem to end before it began.
    const Millis trip{std::max<int>(static_cast<std::int16_t>(stamp_of(now) - *datagram.echo), 0)};
    // One stall, such as loading a level makes, should not pass for a slow line.
    const Millis counted = std::min(trip, ping_sum_ ? 2 * ping() + Millis{50} : longest_ping_counted);
    ping_sum_ = ping_sum_ ? *ping_sum_ + counted - ping() : counted * smoothing;
    return true;
}

std::optional<Datagram> Peer::begin_datagram(Millis now, bool is_urgent) {
    if (line == 0 || address.port == 0 || (!is_urgent && sent_at_ && now - *sent_at_ < heartbeat)) return std::nullopt;
    sent_at_ = now;
    Datagram datagram{.key = key, .serial = ++serial_, .stamp = stamp_of(now)};
    if (their_stamp_) datagram.echo = static_cast<std::uint16_t>(*their_stamp_ + stamp_of(now - heard_at_));
    return datagram;
}

bool Peer::may_send(std::size_t bytes, Millis now) {
    return messages_.spend(now) && kibibytes_.spend(now, static_cast<std::int64_t>(bytes >> 10U));
}

} // namespace two_swords
