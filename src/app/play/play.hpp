// The commands that go straight to a screen: `play`, `tower`, `replay`, `practice` and `edit`. They throw UsageError
// or FileError.
#pragma once

#include "round_request.hpp"
#include "window.hpp"

#include <iosfwd>

namespace two_swords {

void play(const RoundRequest& request, const Launch& launch);

// The Tower's menu, at that pack if one is named.
void climb(const std::string& pack, const Launch& launch);

struct ReplayRequest {
    std::string file;
    bool verify = false;
};

void replay(const ReplayRequest& request, const Launch& launch, std::ostream& out);

void practise(const std::string& level, const Launch& launch);

void edit(const std::string& file, const Launch& launch);

} // namespace two_swords
