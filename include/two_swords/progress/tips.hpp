// What a newcomer is told about the chain in their first rounds, and anyone about a fight of more than two.
#pragma once

#include <two_swords/core/enums.hpp>

#include <cstdint>

namespace two_swords {

// Where it is the moment for two, the earlier is given.
enum class Tip : std::uint8_t { gust, pass, gather, blade, prize, cut, fling };
constexpr auto enum_names(Tip) {
    return name_list("gust", "pass", "gather", "blade", "prize", "cut", "fling");
}
using Tips = EnumSet<Tip>;

// No number of duels would teach these.
constexpr Tips crowd_tips = Tips::of(Tip::gust, Tip::pass);

} // namespace two_swords
