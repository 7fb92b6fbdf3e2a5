// A fall as a sentence, such as "Ada cuts Bo down from behind".
#pragma once

#include <two_swords/match/falls.hpp>

#include <string>

namespace two_swords {

std::string fall_in_words(const Fall& fall, const PerParticipant<std::string>& names);

} // namespace two_swords
