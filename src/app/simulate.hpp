// The `simulate` command: rounds run without a window, and printed as JSON.
#pragma once

#include "round_request.hpp"

#include <iosfwd>
#include <limits>

namespace two_swords {

struct Simulation {
    RoundRequest round;
    std::string rules;  // Empty for the installed ones.
    std::string script; // Likewise, for no buttons.
    std::string screenshot;
    Ticks ticks = std::numeric_limits<Ticks>::max();
    Ticks every = 0;
    int rounds = 1;
    bool drive = false;
    bool map = false;
};

// Throws UsageError or FileError. `progress` is where a long run says how far it has got, if anywhere.
void simulate(const Simulation& simulation, const Folders& folders, std::istream& in, std::ostream& out,
              std::ostream* progress);

} // namespace two_swords
