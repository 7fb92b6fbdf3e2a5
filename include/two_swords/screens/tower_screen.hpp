// The Tower's menu, from which climbs begin and to which they come back, and its hall of fame. Each is pushed, and
// pops itself.
#pragma once

#include <two_swords/content/towers.hpp>
#include <two_swords/ui/screen.hpp>

namespace two_swords {

std::unique_ptr<Screen> make_tower_screen(Context& context);
// The same, open at that tower, which need not be installed.
std::unique_ptr<Screen> make_tower_screen_for(Context& context, TowerEntry chosen);

std::unique_ptr<Screen> make_fame_screen(Context& context);

} // namespace two_swords
