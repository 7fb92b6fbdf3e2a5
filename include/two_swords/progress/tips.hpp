// What a newcomer is told about the chain, in their first rounds.
#pragma once

#include <two_swords/core/enums.hpp>

#include <cstdint>

namespace two_swords {

// Where it is the moment for two, the earlier is given.
enum class Tip : std::uint8_t { gather, blade, prize, cut, fling };
constexpr auto enum_names(Tip) {
    return name_list("gather", "blade", "prize", "cut", "fling");
}
using Tips = EnumSet<Tip>;

} // namespace two_swords
