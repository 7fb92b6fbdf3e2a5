// Follows a route file: a floor's solution, written as steps such as `go 3 4`, `clear` or `push left 2`.
// README.md lists them.
#pragma once

#include <two_swords/match/match.hpp>

#include <filesystem>

namespace two_swords {

// Plays every step into the match, and with `verbose` prints where each one leaves the hero. Throws FileError at a
// step that is badly written or cannot be done.
void follow_route(const std::filesystem::path& file, Match& match, bool verbose);

} // namespace two_swords
