#pragma once

#include <two_swords/core/random.hpp>
#include <two_swords/core/ticks.hpp>
#include <two_swords/net/network.hpp>

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

// PCs and the lines between them, all in memory, on a clock that moves only when it is told to. The same seed loses the
// same datagrams.

namespace two_swords::netsim {

using Micros = std::chrono::microseconds;
constexpr Micros tick_length{1'000'000 / ticks_per_second};

// Of one PC's own connection. Between two PCs, both count.
struct LinkQuality {
    Millis round_trip{};
    Millis jitter{}; // Each way, more or less. It reorders datagrams.
    int loss_percent = 0;
    int duplicate_percent = 0;
    int bytes_each_second = 0; // Of streams. 0 for no limit.
};

// It must outlive the networks that it opens.
class Internet {
public:
    explicit Internet(std::uint64_t seed = 1) : luck_{seed} {}

    // A program on the PC at that address. Letting it go is like killing the program.
    std::unique_ptr<Network> open(const std::string& host);

    // The router is at 203.0.113.1, and always says yes.
    std::shared_ptr<OpenPort> ask_router(std::uint16_t port);
    int open_ports() const { return static_cast<int>(port_counter_.use_count()) - 1; }

    void set_quality(const std::string& host, LinkQuality quality) { pcs_[host].quality = quality; }
    // Datagrams are lost meanwhile, and streams wait.
    void cut_off(const std::string& host, Millis length) { pcs_[host].back_at = now_ + length; }

    Micros now() const { return now_; }
    void set_time(Micros time) { now_ = time; }
    void pass_tick() { now_ += tick_length; }
    // With the headers of IPv6, which are the larger.
    std::int64_t bytes_sent(const std::string& from, const std::string& to) { return pcs_[from].sent[to]; }
    int listeners() const;

private:
    class Program;
    struct Machine {
        LinkQuality quality;
        Micros back_at{};
        std::map<std::string, std::int64_t> sent;
    };

    Micros travel_time(const std::string& from, const std::string& to);
    bool is_lost(const std::string& from, const std::string& to);
    Micros back_at(const std::string& from, const std::string& to);

    Random luck_;
    Micros now_{};
    std::map<std::string, Machine> pcs_;
    std::vector<Program*> programs_;
    std::shared_ptr<const int> port_counter_ = std::make_shared<const int>();
    LineId last_line_ = 0;
    std::uint16_t last_port_ = 40000;
};

} // namespace two_swords::netsim
