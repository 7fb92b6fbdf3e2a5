// The quest log, a dialog over a floor.
#pragma once

#include <two_swords/progress/climb.hpp>
#include <two_swords/ui/screen.hpp>

namespace two_swords {

// There must be at least one quest. It pops itself.
std::unique_ptr<Screen> make_quest_screen(Context& context, std::vector<QuestEntry> quests);

} // namespace two_swords
