// What a measured figure has to be, for the tools that print one beside the other.
#pragma once

#include <fmt/format.h>

#include <functional>
#include <string>

namespace two_swords {

struct Target {
    std::string words;
    std::function<bool(double)> met;
};

inline Target at_least(double least) {
    return {fmt::format("at least {}", least), [=](double value) { return value >= least; }};
}
inline Target at_most(double most) {
    return {fmt::format("at most {}", most), [=](double value) { return value <= most; }};
}
inline Target under(double limit) {
    return {fmt::format("under {}", limit), [=](double value) { return value < limit; }};
}
inline Target from_to(double least, double most) {
    return {fmt::format("{} to {}", least, most), [=](double value) { return value >= least && value <= most; }};
}

} // namespace two_swords
