// The small looping scenes that How to play shows.
#pragma once

#include "lesson_stage.hpp"

namespace two_swords::scenes {

extern const LessonScene attack, bomb, magic, shield, gather, block, cut, stairs, bridge, drop, fire_arrow, clash,
    scour, parry, grow, fling, dash, safety, prize, mist, raid, partners, pass, gust;

} // namespace two_swords::scenes
