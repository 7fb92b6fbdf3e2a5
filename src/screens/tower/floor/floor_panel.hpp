// The panel beside a room of the Tower: the climbers' state and belongings, the clock and score, the map and the
// quests.
#pragma once

#include "floor_map.hpp"

#include <two_swords/progress/climb.hpp>

namespace two_swords {

// What the panel says beyond the world itself.
struct PanelCaption {
    std::string heading;
    PerParticipant<std::string> names;
    int lives = 0;    // None are shown for a floor played by itself.
    Ticks clock = 0;  // As it last stood while a hero did, since a fall clears the world's.
    std::string task; // If given, it stands in place of the quests.
};

// With any that have been won on this floor.
inline int lives_shown(const PanelCaption& caption, const World& world) {
    return caption.lives == 0 ? 0 : std::min(caption.lives + world.tower.lives_won, most_lives_held);
}

void draw_floor_panel(const Ui& ui, const World& world, const PanelCaption& caption, const FloorMap& map,
                      std::span<const QuestEntry> quests, bool large_figures);

} // namespace two_swords
