// What a Campaign does to its War. They are private to this module, so that no other can go round the actions.
#pragma once

#include <two_swords/progress/war.hpp>
#include <two_swords/progress/war_actions.hpp>

#include <string>

namespace two_swords {

// Returns false, and changes nothing, if they may not.
bool buy(War& war, Participant who, Ware ware, const Tuning& tuning);

void bank_round(War& war, std::string arena, const EndRound& ending, const Tuning& tuning);

War rematch(const War& war, const Tuning& tuning);

} // namespace two_swords
