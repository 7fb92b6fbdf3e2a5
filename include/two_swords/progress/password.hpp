// Passwords, which start a new climb at every third floor of a tower. One is six letters, of which the last checks
// the rest, so that a slip of the finger is told apart from a wrong password.
#pragma once

#include <two_swords/progress/climb.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace two_swords {

constexpr std::string_view password_letters = "ABCDEFGHJKLMNPRSTUVWXYZ";
constexpr int password_length = 6;

// Nothing for a floor that has none.
std::optional<std::string> password_for(const Tower& tower, int floor);

enum class PasswordFault : std::uint8_t { none, other_signs, wrong_length, slip, not_this_towers };

struct PasswordReading {
    std::optional<int> floor;
    PasswordFault fault = PasswordFault::none; // Why there is no floor.
};

// Letter case, spaces and hyphens do not matter.
PasswordReading read_password(const Tower& tower, std::string_view typed);

} // namespace two_swords
