// Passwords, which start a new climb at every third floor of a tower. One is six letters, of which the last checks
// the rest, so that a slip of the finger is told apart from a wrong password.
#pragma once

#include <two_swords/progress/climb.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace two_swords {

constexpr std::string_view password_letters = "ABCDEFGHJKLMNPRSTUVWXYZ";
constexpr int password_length = 6;

// Nothing for a floor that has none.
std::optional<std::string> password_for(const Tower& tower, int floor);

struct PasswordReading {
    std::optional<int> floor;
    std::string complaint; // If there is no floor, a sentence for the player.
};

// Letter case, spaces and hyphens do not matter.
PasswordReading read_password(const Tower& tower, std::string_view typed);

} // namespace two_swords
