#include "sockets.hpp"

#include <two_swords/net/datagram.hpp>
#include <two_swords/net/frames.hpp>
#include <two_swords/net/invitation.hpp>
#include <two_swords/platform/habits.hpp>

#include <asio/connect.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ip/udp.hpp>
#include <asio/ip/v6_only.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <deque>
#include <list>
#include <map>
#include <tuple>
#include <utility>

namespace two_swords {
namespace {

using asio::ip::tcp;
using asio::ip::udp;

// Of one poll, so that a flood cannot hold up a frame.
constexpr int most_datagrams_read = 256;
constexpr int most_calls_accepted = 16;
constexpr std::size_t most_bytes_read = std::size_t{1} << 20U;
// A PC that takes nothing of so much is hung up on.
constexpr std::size_t most_bytes_unsent = 3 * largest_from_host;

template <typename Endpoint>
Address address_at(const Endpoint& endpoint) {
    return {endpoint.address().to_string(), endpoint.port()};
}

// For an option that play can do without.
void try_option(auto& socket, const auto& option) {
    asio::error_code ignored;
    std::ignore = socket.set_option(option, ignored);
}

// Sockets do not block, and are read and written in poll(). Only finding and reaching a host is left to Asio's loop.
class Sockets final : public Network {
public:
    Millis now() override {
        return std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now().time_since_epoch());
    }

    void listen(const Address& address) override {
        asio::error_code error;
        if (address.host.empty()) {
            error = listen_at(asio::ip::address_v4::any(), address.port);
            if (!error) std::ignore = listen_at(asio::ip::address_v6::any(), address.port); // Not every PC has IPv6.
        } else {
            const auto found = resolver_.resolve(address.host, "", error);
            if (!error) error = listen_at(found.begin()->endpoint().address(), address.port);
        }
        if (!error) return;
        const std::string where =
            address.host.empty() ? fmt::format("port {}", address.port) : address_in_words(address);
        throw NetError{error == asio::error::address_in_use
                           ? fmt::format("Another program is using {}. Close it, or use another port.", where)
                           : fmt::format("Cannot listen on {}: {}. Use an address that this PC has, and a port above "
                                         "1023.",
                                         where, error.message())};
    }

    LineId dial(const Address& address) override {
        const LineId line = ++last_line_;
        streams_.try_emplace(line, loop_);
        const auto on_found = [this, line](asio::error_code error, const tcp::resolver::results_type& found) {
            if (error) return end(line, LineFault::no_such_name);
            if (const auto stream = streams_.find(line); stream != streams_.end())
                asio::async_connect(stream->second.socket, found,
                                    [this, line](asio::error_code failure, const tcp::endpoint& reached) {
                                        finish_dialling(line, failure, reached);
                                    });
        };
        resolver_.async_resolve(address.host, std::to_string(address.port), tcp::resolver::numeric_service, on_found);
        return line;
    }

    void write(LineId line, std::string bytes) override {
        const auto found = streams_.find(line);
        if (found == streams_.end()) return;
        found->second.unsent_size += bytes.size();
        found->second.unsent.push_back(std::move(bytes));
        flush(found->second);
    }

    void hang_up(LineId line) override { streams_.erase(line); }

    void post(const Address& to, std::string_view datagram) override {
        asio::error_code error;
        const udp::endpoint endpoint{asio::ip::make_address(to.host, error), to.port};
        if (udp::socket* socket = error ? nullptr : mailbox_toward(endpoint))
            socket->send_to(asio::buffer(datagram), endpoint, 0, error); // One that cannot go is as good as lost.
    }

    void broadcast(std::uint16_t port, std::string_view datagram) override {
        if (udp::socket* socket = mailbox_for(udp::v4())) try_option(*socket, udp::socket::broadcast{true});
        post({"255.255.255.255", port}, datagram);
        post({"ff02::1", port}, datagram);
    }

    std::vector<Arrival> poll() override {
        loop_.restart();
        loop_.poll();
        for (tcp::acceptor& acceptor : acceptors_)
            accept_from(acceptor);
        for (auto next = streams_.begin(); next != streams_.end();) {
            auto& [line, stream] = *next++;
            if (stream.is_open && !serve(line, stream)) end(line, LineFault::closed);
        }
        for (udp::socket& socket : mailboxes_)
            read_datagrams(socket);
        return std::exchange(arrivals_, {});
    }

    // Aiming a datagram socket only looks up the route. These addresses are set aside for examples.
    std::vector<std::string> own_hosts() override {
        std::vector<std::string> hosts;
        for (const char* far_away : {"192.0.2.1", "2001:db8::1"}) {
            udp::socket probe{loop_};
            asio::error_code error;
            if (!probe.connect({asio::ip::make_address(far_away), usual_port}, error))
                hosts.push_back(probe.local_endpoint(error).address().to_string());
        }
        if (hosts.empty()) hosts.emplace_back("127.0.0.1");
        return hosts;
    }

private:
    struct Stream {
        explicit Stream(asio::io_context& loop) : socket{loop} {}

        tcp::socket socket;
        bool is_open = false;
        asio::ip::address here;
        asio::ip::address there;
        std::deque<std::string> unsent;
        std::size_t sent_of_first = 0;
        std::size_t unsent_size = 0;
    };

    asio::error_code listen_at(const asio::ip::address& host, std::uint16_t port) {
        try {
            tcp::acceptor acceptor{loop_, tcp::endpoint{host, port}.protocol()};
            udp::socket socket{loop_, udp::endpoint{host, port}.protocol()};
            if (host.is_v6()) {
                acceptor.set_option(asio::ip::v6_only{true});
                socket.set_option(asio::ip::v6_only{true});
            }
            // The datagram socket goes first: it is what keeps two hosts off one port, whatever reuse_address allows.
            socket.bind({host, port});
            socket.non_blocking(true);
            acceptor.set_option(tcp::acceptor::reuse_address{system_habits.closed_ports_linger});
            acceptor.bind({host, port});
            acceptor.listen();
            acceptor.non_blocking(true);
            acceptors_.push_back(std::move(acceptor));
            mailboxes_.push_back(std::move(socket));
            return {};
        } catch (const asio::system_error& error) {
            return error.code();
        }
    }

    udp::socket* mailbox_for(const udp& protocol) {
        asio::error_code error;
        for (udp::socket& socket : mailboxes_)
            if (socket.local_endpoint(error).protocol() == protocol) return &socket;
        return open_mailbox({protocol, 0});
    }

    // A PC with several addresses must answer from the one that was called, or the caller would not know it. So a host
    // that listens on them all has one more socket for each that a guest is using.
    udp::socket* mailbox_toward(const udp::endpoint& to) {
        udp::socket* usual = mailbox_for(to.protocol());
        const auto line = std::ranges::find(streams_, to.address(), [](const auto& each) { return each.second.there; });
        asio::error_code error;
        if (!usual || line == streams_.end() || !usual->local_endpoint(error).address().is_unspecified()) return usual;
        const udp::endpoint called{line->second.here, usual->local_endpoint(error).port()};
        for (udp::socket& socket : mailboxes_)
            if (socket.local_endpoint(error) == called) return &socket;

        // Only for this moment, so that no other program can share the port.
        try_option(*usual, udp::socket::reuse_address{true});
        udp::socket* added = open_mailbox(called);
        try_option(*usual, udp::socket::reuse_address{false});
        return added ? added : usual;
    }

    udp::socket* open_mailbox(const udp::endpoint& at) {
        udp::socket socket{loop_};
        asio::error_code error;
        if (socket.open(at.protocol(), error)) return nullptr;
        try_option(socket, udp::socket::reuse_address{at.port() != 0});
        if (socket.bind(at, error) || socket.non_blocking(true, error)) return nullptr;
        try_option(socket, udp::socket::reuse_address{false});
        return &mailboxes_.emplace_back(std::move(socket));
    }

    // A guest's datagrams leave from the same address as its line, and the system lets in only the host's.
    void finish_dialling(LineId line, asio::error_code error, const tcp::endpoint& reached) {
        const auto found = streams_.find(line);
        if (found == streams_.end()) return;
        if (error)
            return end(line, error == asio::error::connection_refused ? LineFault::refused : LineFault::unreachable);
        mailboxes_.clear();
        if (udp::socket* socket = open_mailbox({found->second.socket.local_endpoint(error).address(), 0}))
            std::ignore = socket->connect({reached.address(), reached.port()}, error);
        open(line, found->second, reached);
    }

    void accept_from(tcp::acceptor& acceptor) {
        for (int count = 0; count < most_calls_accepted; ++count) {
            Stream stream{loop_};
            tcp::endpoint from;
            if (asio::error_code error; acceptor.accept(stream.socket, from, error)) return;
            const LineId line = ++last_line_;
            open(line, streams_.emplace(line, std::move(stream)).first->second, from);
        }
    }

    void open(LineId line, Stream& stream, const tcp::endpoint& other) {
        asio::error_code ignored;
        try_option(stream.socket, tcp::no_delay{true});
        std::ignore = stream.socket.non_blocking(true, ignored);
        stream.is_open = true;
        stream.here = stream.socket.local_endpoint(ignored).address();
        stream.there = other.address();
        arrivals_.push_back({Arrival::Kind::opened, line, address_at(other)});
    }

    void end(LineId line, LineFault fault) {
        if (streams_.erase(line) > 0) arrivals_.push_back({.kind = Arrival::Kind::ended, .line = line, .fault = fault});
    }

    // A failure shows when the stream is next read.
    static void flush(Stream& stream) {
        for (asio::error_code error; stream.is_open && !stream.unsent.empty() && !error;) {
            const std::string& first = stream.unsent.front();
            stream.sent_of_first += stream.socket.write_some(asio::buffer(first) + stream.sent_of_first, error);
            if (stream.sent_of_first < first.size()) continue;
            stream.unsent_size -= std::exchange(stream.sent_of_first, 0);
            stream.unsent.pop_front();
        }
    }

    // Returns false once it is of no more use.
    bool serve(LineId line, Stream& stream) {
        flush(stream);
        asio::error_code error;
        std::string bytes;
        while (!error && bytes.size() < most_bytes_read)
            bytes.append(buffer_.data(), stream.socket.read_some(asio::buffer(buffer_), error));
        if (!bytes.empty())
            arrivals_.push_back({.kind = Arrival::Kind::bytes, .line = line, .bytes = std::move(bytes)});
        return (!error || error == asio::error::would_block) && stream.unsent_size <= most_bytes_unsent;
    }

    // Any other error is about some datagram that was sent, and does not end the reading.
    void read_datagrams(udp::socket& socket) {
        asio::error_code error;
        for (int count = 0; count < most_datagrams_read && error != asio::error::would_block; ++count) {
            udp::endpoint from;
            const std::size_t size = socket.receive_from(asio::buffer(buffer_), from, 0, error);
            if (!error && size <= largest_datagram)
                arrivals_.push_back({Arrival::Kind::datagram, 0, address_at(from), {buffer_.data(), size}});
        }
    }

    asio::io_context loop_;
    tcp::resolver resolver_{loop_};
    std::list<tcp::acceptor> acceptors_;
    std::list<udp::socket> mailboxes_;
    std::map<LineId, Stream> streams_;
    LineId last_line_ = 0;
    std::vector<Arrival> arrivals_;
    std::array<char, 16384> buffer_{};
};

} // namespace

std::unique_ptr<Network> open_sockets() {
    return std::make_unique<Sockets>();
}

NetworkAccess real_network() {
#ifdef TWO_SWORDS_UPNP
    return {open_sockets, open_router_port};
#else
    return {open_sockets};
#endif
}

bool is_nearby(const std::string& host) {
    asio::error_code error;
    const asio::ip::address address = asio::ip::make_address(host, error);
    if (error) return false;
    if (address.is_loopback()) return true;
    if (address.is_v6()) return address.to_v6().is_link_local() || (address.to_v6().to_bytes()[0] & 0xFEU) == 0xFC;
    const auto [first, second, third, fourth] = address.to_v4().to_bytes();
    return first == 10 || (first == 172 && second >= 16 && second < 32) || (first == 192 && second == 168) ||
           (first == 169 && second == 254) || (first == 100 && second >= 64 && second < 128);
}

} // namespace two_swords
