#pragma once

#include <two_swords/progress/climb.hpp>
#include <two_swords/progress/war.hpp>
#include <two_swords/xml/saved_node.hpp>

// A war and a climb as they are saved, which is also how they travel to another PC.

namespace two_swords {

void describe(SavedNode root, War& war);
void describe_climb(SavedNode node, Climb& climb);

} // namespace two_swords
