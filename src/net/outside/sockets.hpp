#pragma once

#include <two_swords/net/network.hpp>

#include <cstdint>
#include <memory>

// The two halves of real_network().

namespace two_swords {

std::unique_ptr<Network> open_sockets();
std::shared_ptr<OpenPort> open_router_port(std::uint16_t port);

} // namespace two_swords
