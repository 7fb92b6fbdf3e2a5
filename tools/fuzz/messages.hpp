// The part of the `messages` target that needs PCs: a real host and a real guest, each with a round under way, hear the
// input from the other's address and with the right key.
#pragma once

#include "bundle.hpp"

#include <two_swords/world/setup.hpp>

#include <string>
#include <vector>

namespace two_swords::fuzz {

// Returns whatever either would then show a player.
std::vector<std::string> feed_to_sessions(const Bundle& input, const Setup& setup);

std::vector<std::string> message_seeds();

} // namespace two_swords::fuzz
