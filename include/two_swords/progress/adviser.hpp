// Who gives the Tower's hints. It watches the climbers and keeps quiet while they are getting on. When they have failed
// at something, or ask, it has a word for them: first a nudge, and then more.
#pragma once

#include <two_swords/world/world.hpp>

#include <map>
#include <optional>
#include <string>

namespace two_swords {

class Adviser {
public:
    // Call once a tick. Returns a hint if one is now due. None is offered twice.
    std::optional<std::string> watch(const World& world, const Events& events);

    // The next hint for what the climbers are facing, or the last one again. Nothing if there is nothing to say.
    std::optional<std::string> ask(const World& world);

    static bool has_advice(const World& world);

private:
    std::map<std::string, std::size_t> given_; // How many hints, by the first of their series.
    std::map<Cell, int> troubles_;             // By room, since its last hint.
    Ticks stayed_ = 0;                         // In this room.
    Ticks quiet_for_ = 0;
};

} // namespace two_swords
