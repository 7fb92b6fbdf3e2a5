// A round's Setup as a replay stores it. Every value goes by its name and is read back within bounds, so that a file
// outlasts changes to the game's own structures, and cannot ask the rules for what they could not cope with.
#pragma once

#include <two_swords/world/level.hpp>
#include <two_swords/world/setup.hpp>
#include <two_swords/world/tuning.hpp>
#include <two_swords/xml/saved_node.hpp>

namespace two_swords {

constexpr int highest_floor_stored = 9999;

// How many heroes play.
void describe_headcount(SavedNode node, int& heroes);

// Written only if it is not the hero's own.
void describe_team(SavedNode node, Participant who, Team& team);

// Those who have a name, a spawn and commands in the file of a round of so many. A hero alone has an idle second.
std::span<const Participant> stored_participants(int heroes);

// All but its level and tuning.
void describe_setup(SavedNode node, Setup& setup, const Level& level);

// All but its art. Only a round of more than two `heroes` stores a third and a fourth spawn.
void describe_level(SavedNode node, Level& level, int heroes);

// What a round depends on. A number that the file lacks is zero, or as near to it as its range allows.
void describe_tuning(SavedNode node, Tuning& tuning);

// Written only if there is one.
void describe_optional(SavedNode node, const char* name, std::optional<int>& value, int least, int most);

// Counts, as attributes named after an enum's values.
template <typename E>
void describe_counts(SavedNode node, EnumArray<E, int>& counts, int most) {
    for (E key : every<E>())
        if (node.reading() || counts[key] != 0) node.number(std::string{name_of(key)}.c_str(), counts[key], 0, most);
}

} // namespace two_swords
