// How a fight is gone about: from the state of a room, the next small goal that brings its end nearer. A ward is
// broken by the means on its badge, once whatever those need has been fetched.
#pragma once

#include "goals.hpp"

namespace two_swords {

// The room must have an enemy. `weapon` is for those that have no ward.
Goal next_aim(const World& world, Lead lead, Weapon weapon);

} // namespace two_swords
