// How well a bot plays.
#pragma once

#include <two_swords/core/enums.hpp>

#include <cstdint>

namespace two_swords {

enum class Skill : std::uint8_t { easy, normal, hard };
constexpr auto enum_names(Skill) {
    return name_list("easy", "normal", "hard");
}

} // namespace two_swords
