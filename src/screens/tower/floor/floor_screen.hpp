// The screen on which a floor of the Tower, or a bonus stage, is played: the room, its panel, and whatever is said.
#pragma once

#include "dialogue_screen.hpp"
#include "floor_panel.hpp"
#include "round/pause_screen.hpp"

#include <two_swords/progress/adviser.hpp>

#include <functional>

namespace two_swords {

class Match;

struct FloorPlan {
    Setup setup;
    Tower tower; // For its quests.
    PanelCaption caption;
    bool opens_story = false; // A scene that plays at once is told outside, by night.
    bool ends_story = false;  // The exit's text is told outside, at dawn.
    std::string quit_label;
    std::string quit_warning;
    std::shared_ptr<const Match> taken_over; // If given, play goes on from this moment.
    std::shared_ptr<Adviser> adviser = std::make_shared<Adviser>();
    std::string save_point_offer; // What the pause menu is good for there.

    // Any more for the pause menu. The world lasts for as long as they do. May be empty.
    std::function<std::vector<PauseRow>(const World&)> pause_rows;
    // At a save point. May be empty.
    std::function<void(const World&)> on_saved;
    // On the tick that the world ends. What it returns takes the screen's place a moment later.
    std::function<std::unique_ptr<Screen>(const Match&)> on_over;
    // When the screen goes before then, for whatever reason. May be empty.
    std::function<void(const Match&)> on_left;
};

// Quitting pops it.
std::unique_ptr<Screen> make_floor_screen(Context& context, FloorPlan plan);

// Such as "Floor 3: The Powder Store".
std::string heading_of(const Level& floor);

} // namespace two_swords
