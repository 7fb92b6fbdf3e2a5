// Practice: one person on any arena, with no clock, and a menu that gives them whatever they want to try.
#pragma once

#include <two_swords/match/practice.hpp>
#include <two_swords/tiled/level_source.hpp>
#include <two_swords/ui/screen.hpp>

#include <functional>
#include <optional>
#include <string>

namespace two_swords {

struct PracticePlan {
    std::shared_ptr<const Level> level;
    std::filesystem::path file; // If given, the level is read again whenever this, or a file that it uses, changes.
    std::optional<Spot> start;  // In place of the first spawn.
    Partner partner = Partner::dummy;
    std::optional<Loadout> loadout; // In place of the few fairies that practice starts with.
    bool shows_partner = false;     // The screen is split, as it is between two people.

    // If given, Esc leaves at once, and leaving pops the screen and calls this with the run: from
    // its last reset, up to the first thing that the menu changed. If empty, leaving goes to the title.
    std::function<void(Recording run)> on_leave;
    std::string leave_label = "Quit to title";
};

std::unique_ptr<Screen> make_practice_screen(Context& context, PracticePlan plan);

} // namespace two_swords
