#include "trial.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdio>

namespace two_swords {

Target at_least(double least) {
    return {fmt::format("at least {}", least), [=](double value) { return value >= least; }};
}
Target at_most(double most) {
    return {fmt::format("at most {}", most), [=](double value) { return value <= most; }};
}
Target under(double limit) {
    return {fmt::format("under {}", limit), [=](double value) { return value < limit; }};
}
Target from_to(double least, double most) {
    return {fmt::format("{} to {}", least, most), [=](double value) { return value >= least && value <= most; }};
}

void report(Trial& trial, const std::string& figure, double value, const Target& target, int rounds) {
    const bool met = target.met(value);
    trial.misses += met ? 0 : 1;
    fmt::print("  {:<48}{:>9.6g}  {:<14}{:>6} rounds{}\n", figure, std::round(value * 10) / 10, target.words, rounds,
               met ? "" : "  MISSED");
    std::fflush(stdout);
}

} // namespace two_swords
