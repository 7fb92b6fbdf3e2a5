// What a finished war is remembered for, besides who won it.
#pragma once

#include <two_swords/progress/war.hpp>

namespace two_swords {

// In the order that they are given out.
enum class Award : std::uint8_t { long_chain, best_thief, own_bombs, hardest_hitter, gem_hunter };
constexpr auto enum_names(Award) {
    return name_list("longest_chain", "best_thief", "own_bombs", "hardest_hitter", "gem_hunter");
}

struct Honour {
    Award award = Award::long_chain;
    Participants holders; // Several if they are level.
    int figure = 0;       // Fairies, health or gems.

    bool operator==(const Honour&) const = default;
};

constexpr int most_honours = 3;

// The first few awards in which somebody did better than somebody else.
std::vector<Honour> honours_of(const War& war);

// A player's tallies over some rounds: the longest of their chains, and the sum of all else.
Tally tally_over(std::span<const RoundRecord> rounds, Participant who);

} // namespace two_swords
