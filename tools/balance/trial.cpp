#include "trial.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdio>

namespace two_swords {

void report(Trial& trial, const std::string& figure, double value, const Target& target, int rounds) {
    const bool met = target.met(value);
    trial.misses += met ? 0 : 1;
    fmt::print("  {:<56}{:>9.6g}  {:<14}{:>6} rounds{}\n", figure, std::round(value * 10) / 10, target.words, rounds,
               met ? "" : "  MISSED");
    std::fflush(stdout);
}

} // namespace two_swords
