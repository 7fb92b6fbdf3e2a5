// The hint bar under a floor.
#pragma once

#include <two_swords/gfx/widgets.hpp>
#include <two_swords/world/world.hpp>

namespace two_swords {

class Input;

// `save_point_offer` is what the pause menu is good for at a save point, if anything.
void draw_floor_buttons(const Ui& ui, const Input& input, const World& world, const std::string& save_point_offer,
                        bool has_quests);

} // namespace two_swords
