// Finds the buttons that take a world to a goal, by trying short moves on copies of it, the most promising first.
// Being hurt is not ruled out, only made dear.
#pragma once

#include <two_swords/world/world.hpp>

#include <functional>
#include <optional>
#include <vector>

namespace two_swords {

// What is held on each tick.
using Presses = std::vector<Command>;

struct Goal {
    std::function<bool(const World&, const Events&)> met;
    std::function<int(const World&)> distance; // Roughly, in pixels still to walk.
    EnumSet<Button> buttons;                   // Of attack and bomb, those it calls for even in an empty room.
    bool shoots = false;
};

inline const Hero& climber_of(const World& world) {
    return world.hero(Participant::one);
}

// Nothing if no way was found within a few thousand tries.
std::optional<Presses> find_presses(const World& start, const Goal& goal);

} // namespace two_swords
