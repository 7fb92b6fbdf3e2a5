// Practice: one person on any arena, with no clock, and a menu that gives them whatever they want to try.
#pragma once

#include <two_swords/formats/level_source.hpp>
#include <two_swords/match/recording.hpp>
#include <two_swords/screens/screen.hpp>

#include <functional>
#include <optional>
#include <string>

namespace two_swords {

// The last three are in the order of Skill.
enum class Partner : std::uint8_t { nobody, dummy, easy_bot, normal_bot, hard_bot };
constexpr auto enum_names(Partner) {
    return name_list("nobody", "dummy", "easy_bot", "normal_bot", "hard_bot");
}

struct PracticePlan {
    std::shared_ptr<const Level> level;
    std::filesystem::path file; // If given, the level is read again whenever this, or a file that it uses, changes.
    std::optional<Spot> start;  // In place of the first spawn.
    Partner partner = Partner::dummy;

    // If given, Esc leaves at once, the menu is on Tab, and leaving pops the screen and calls this with the run: from
    // its last reset, up to the first thing that the menu changed. If empty, leaving goes to the title.
    std::function<void(Recording run)> on_leave;
    std::string leave_label = "Quit to title";
};

std::unique_ptr<Screen> make_practice_screen(Context& context, PracticePlan plan);

} // namespace two_swords
