#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// All that play between PCs asks of the outside world: streams, datagrams and a clock. Nothing here waits. The real one
// is made of sockets; tests have one that is only simulated.

namespace two_swords {

using Millis = std::chrono::milliseconds;

constexpr std::uint16_t usual_port = 27222;

struct Address {
    std::string host; // IPv4, IPv6 or a name.
    std::uint16_t port = usual_port;

    bool operator==(const Address&) const = default;
};

// It says, for a player, what went wrong and what to try.
class NetError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// A stream to another PC. No two are numbered alike, and none is 0.
using LineId = int;

enum class LineFault : std::uint8_t { closed, refused, unreachable, no_such_name };

struct Arrival {
    enum class Kind : std::uint8_t { opened, bytes, ended, datagram };

    Kind kind = Kind::bytes;
    LineId line = 0;
    Address from; // Of a line that has opened, or of a datagram. Its host is in numbers.
    std::string bytes;
    LineFault fault = LineFault::closed;
};

class Network {
public:
    Network() = default;
    virtual ~Network() = default;
    Network(const Network&) = delete;
    Network& operator=(const Network&) = delete;

    virtual Millis now() = 0;
    // For streams and datagrams alike. With no host, on every address. Throws NetError.
    virtual void listen(const Address& address) = 0;
    // It later opens or ends.
    virtual LineId dial(const Address& address) = 0;
    virtual void write(LineId line, std::string bytes) = 0;
    // Nothing more arrives from it. What was written is still sent, if it can be at once.
    virtual void hang_up(LineId line) = 0;
    // `to` is in numbers.
    virtual void post(const Address& to, std::string_view datagram) = 0;
    // To that port of every PC on the local network.
    virtual void broadcast(std::uint16_t port, std::string_view datagram) = 0;
    virtual std::vector<Arrival> poll() = 0;
    // Those by which others might reach this PC, the likeliest first. It sends nothing to find out.
    virtual std::vector<std::string> own_hosts() = 0;
};

// A port that the router is passing on to this PC, for as long as this lives. Letting it go waits for the router.
class OpenPort {
public:
    OpenPort() = default;
    virtual ~OpenPort() = default;
    OpenPort(const OpenPort&) = delete;
    OpenPort& operator=(const OpenPort&) = delete;

    // As the internet sees it.
    virtual std::string host() const = 0;
};

// How the game gets at either.
struct NetworkAccess {
    std::function<std::unique_ptr<Network>()> open;
    // It takes seconds, and may be called on any thread. Throws NetError. Empty in a build without UPnP.
    std::function<std::shared_ptr<OpenPort>(std::uint16_t port)> ask_router;
};

// Sockets, and UPnP.
NetworkAccess real_network();

// Whether a host that is in numbers is this PC, or can only be on its own network.
bool is_nearby(const std::string& host);

} // namespace two_swords
