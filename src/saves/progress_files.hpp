// The formats of profiles.xml and climbs.xml. Each function both reads and writes, as saved_node.hpp explains.
#pragma once

#include <two_swords/progress/climbs.hpp>
#include <two_swords/progress/records.hpp>
#include <two_swords/progress/war.hpp>
#include <two_swords/saves/saved_progress.hpp>
#include <two_swords/xml/saved_node.hpp>

namespace two_swords {

void describe(SavedNode root, Records& records);
void describe(SavedNode root, Climbs& climbs);

void describe_name(SavedNode node, const char* attribute, std::string& name);
void describe_items(SavedNode node, EnumArray<Item, int>& items);

} // namespace two_swords
