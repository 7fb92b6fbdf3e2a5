#include "internet.hpp"

#include <algorithm>
#include <utility>

namespace two_swords::netsim {
namespace {

constexpr int datagram_headers = 48;
constexpr int stream_headers = 2 * 72; // With its acknowledgement.
constexpr std::size_t stream_piece = 16384;
constexpr Millis time_to_resend{200};

class SimulatedPort final : public OpenPort {
public:
    explicit SimulatedPort(std::shared_ptr<const int> counter) : counter_{std::move(counter)} {}
    std::string host() const override { return "203.0.113.1"; }

private:
    std::shared_ptr<const int> counter_;
};

} // namespace

class Internet::Program final : public Network {
public:
    Program(Internet& internet, const std::string& host) : internet_{internet}, address_{host, ++internet.last_port_} {
        internet.programs_.push_back(this);
    }
    ~Program() override {
        while (!lines_.empty())
            close(lines_.begin()->first);
        std::erase(internet_.programs_, this);
    }

    bool is_listening() const { return is_listening_; }

    Millis now() override { return std::chrono::duration_cast<Millis>(internet_.now_); }

    void listen(const Address& address) override {
        if (program_at({address_.host, address.port})) throw NetError{"Another program is using that port."};
        address_.port = address.port;
        is_listening_ = true;
    }

    LineId dial(const Address& address) override {
        const LineId line = ++internet_.last_line_;
        Program* other = program_at(address);
        if (!other || !other->is_listening_) {
            // Where there is no PC at all, nothing answers.
            if (internet_.pcs_.contains(address.host))
                inbox_.emplace(internet_.now_, Arrival{Arrival::Kind::ended, line, {}, {}, LineFault::refused});
            return line;
        }
        lines_[line] = {other};
        other->lines_[line] = {this};
        other->lines_[line].busy_until = stream(line, {Arrival::Kind::opened, line, address_});
        other->stream(line, {Arrival::Kind::opened, line, address});
        return line;
    }

    void write(LineId line, std::string bytes) override {
        for (std::size_t start = 0; start < bytes.size() && lines_.contains(line); start += stream_piece)
            stream(line, {Arrival::Kind::bytes, line, {}, bytes.substr(start, stream_piece)});
    }

    void hang_up(LineId line) override {
        close(line);
        std::erase_if(inbox_, [&](const auto& entry) { return line != 0 && entry.second.line == line; });
    }

    void post(const Address& to, std::string_view datagram) override {
        Machine& own = internet_.pcs_[address_.host];
        own.sent[to.host] += std::ssize(datagram) + datagram_headers;
        Program* other = program_at(to);
        if (!other || internet_.back_at(address_.host, to.host) > internet_.now_) return;
        const int doubling = own.quality.duplicate_percent + internet_.pcs_[to.host].quality.duplicate_percent;
        for (int copies = internet_.luck_.chance(doubling) ? 2 : 1; copies > 0; --copies)
            if (!internet_.is_lost(address_.host, to.host))
                other->inbox_.emplace(internet_.now_ + internet_.travel_time(address_.host, to.host),
                                      Arrival{Arrival::Kind::datagram, 0, address_, std::string{datagram}});
    }

    void broadcast(std::uint16_t port, std::string_view datagram) override {
        for (const Program* other : internet_.programs_)
            if (other->address_.port == port) post(other->address_, datagram);
    }

    std::vector<Arrival> poll() override {
        std::vector<Arrival> arrivals;
        while (!inbox_.empty() && inbox_.begin()->first <= internet_.now_)
            arrivals.push_back(std::move(inbox_.extract(inbox_.begin()).mapped()));
        return arrivals;
    }

    std::vector<std::string> own_hosts() override { return {address_.host}; }

private:
    struct FarEnd {
        Program* program = nullptr;
        Micros busy_until{};
    };

    Program* program_at(const Address& address) const {
        const auto found = std::ranges::find(internet_.programs_, address, &Program::address_);
        return found == internet_.programs_.end() ? nullptr : *found;
    }

    // In order, and sent again until it gets there. Returns when that is.
    Micros stream(LineId line, Arrival arrival) {
        FarEnd& end = lines_.at(line);
        const std::string& to = end.program->address_.host;
        internet_.pcs_[address_.host].sent[to] += std::ssize(arrival.bytes) + stream_headers;
        Micros due = std::max(internet_.now_, internet_.back_at(address_.host, to));
        for (int tries = 0; tries < 4 && internet_.is_lost(address_.host, to); ++tries)
            due += time_to_resend;
        end.busy_until = std::max(end.busy_until, due + internet_.travel_time(address_.host, to));
        if (const int speed = internet_.pcs_[to].quality.bytes_each_second; speed > 0)
            end.busy_until += Micros{std::ssize(arrival.bytes) * 1'000'000 / speed};
        end.program->inbox_.emplace(end.busy_until, std::move(arrival));
        return end.busy_until;
    }

    void close(LineId line) {
        if (!lines_.contains(line)) return;
        stream(line, {Arrival::Kind::ended, line});
        lines_.extract(line).mapped().program->lines_.erase(line);
    }

    Internet& internet_;
    Address address_;
    bool is_listening_ = false;
    std::map<LineId, FarEnd> lines_;
    std::multimap<Micros, Arrival> inbox_;
};

std::unique_ptr<Network> Internet::open(const std::string& host) {
    pcs_.try_emplace(host);
    return std::make_unique<Program>(*this, host);
}

std::shared_ptr<OpenPort> Internet::ask_router(std::uint16_t /*port*/) {
    return std::make_shared<SimulatedPort>(port_counter_);
}

int Internet::listeners() const {
    return static_cast<int>(std::ranges::count_if(programs_, &Program::is_listening));
}

Micros Internet::travel_time(const std::string& from, const std::string& to) {
    const Micros there_and_back = pcs_[from].quality.round_trip + pcs_[to].quality.round_trip;
    const auto jitter = static_cast<int>(Micros{pcs_[from].quality.jitter + pcs_[to].quality.jitter}.count());
    return std::max(there_and_back / 2 + Micros{luck_.between(-jitter, jitter)}, Micros{});
}

bool Internet::is_lost(const std::string& from, const std::string& to) {
    return luck_.chance(pcs_[from].quality.loss_percent + pcs_[to].quality.loss_percent);
}

Micros Internet::back_at(const std::string& from, const std::string& to) {
    return std::max(pcs_[from].back_at, pcs_[to].back_at);
}

} // namespace two_swords::netsim
