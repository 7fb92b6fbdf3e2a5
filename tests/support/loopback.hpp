// For tests that use real processes or sockets, and so have to wait for them.
#pragma once

#include <two_swords/net/network.hpp>

#include <chrono>
#include <optional>
#include <random>
#include <thread>

namespace two_swords {

// Gives up after a minute.
template <typename Condition>
bool eventually(Condition holds) {
    for (int tries = 0; tries < 6000; ++tries) {
        if (holds()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    return false;
}

// Nothing if this machine lacks that address.
inline std::optional<Address> free_address(const std::string& loopback) {
    std::random_device entropy;
    for (int tries = 0; tries < 20; ++tries) {
        Address address{loopback, static_cast<std::uint16_t>(10'000 + entropy() % 15'000)};
        try {
            real_network().open()->listen(address);
            return address;
        } catch (const NetError&) {
            continue;
        }
    }
    return std::nullopt;
}

} // namespace two_swords
