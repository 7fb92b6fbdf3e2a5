// All that a player says to the game in one tick: which of eight buttons are held. Keyboards, pads, bots and replays
// all produce this, and presses and releases are found by comparing it with the tick before.
#pragma once

#include <two_swords/core/geometry.hpp>
#include <two_swords/world/ids.hpp>

namespace two_swords {

// Replays store a command as bits in this order.
enum class Button : std::uint8_t { up, down, left, right, attack, bomb, magic, shield };
constexpr auto enum_names(Button) {
    return name_list("up", "down", "left", "right", "attack", "bomb", "magic", "shield");
}
constexpr Button button_for(Direction way) {
    return namesake<Button>(way);
}

using Command = EnumSet<Button>;
using Commands = PerParticipant<Command>;

} // namespace two_swords
