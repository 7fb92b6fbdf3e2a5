// One floor of the Tower played by itself, for `play FLOOR`, the editor and a replay that is taken over. Nothing is
// saved and no lives are counted.
#pragma once

#include <two_swords/ui/screen.hpp>
#include <two_swords/world/setup.hpp>

#include <functional>
#include <string>

namespace two_swords {

class Match;
struct Recording;

struct LoneFloorPlan {
    Setup setup; // Its level must be a floor.
    std::string quit_label = "Quit";
    std::shared_ptr<const Match> taken_over; // If given, every attempt starts from this moment.

    // Called once with the first attempt: when it is over, or else when the screen goes. It must not throw.
    std::function<void(const Recording&)> on_recorded;
};

// It is pushed, and pops itself.
std::unique_ptr<Screen> make_lone_floor_screen(Context& context, LoneFloorPlan plan);

} // namespace two_swords
