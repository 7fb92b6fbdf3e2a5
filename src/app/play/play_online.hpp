#pragma once

#include "round_request.hpp"
#include "window.hpp"

#include <two_swords/net/invitation.hpp>

#include <iosfwd>
#include <optional>
#include <string>

// `play --host` and `play --join`. Each makes sure of its connection before it opens a window, and throws NetError if
// it cannot. Otherwise they throw as play() does.

namespace two_swords {

struct OnlineRequest {
    std::optional<Address> host;
    std::optional<Address> join;
    std::string code;
    int guests = 1;
};

void host_play(RoundRequest request, const OnlineRequest& online, const Launch& launch);
void join_play(const RoundRequest& request, const OnlineRequest& online, const Launch& launch, std::ostream& err);

} // namespace two_swords
