// What practice calls each thing to try, and how it says to do it.
#pragma once

#include <two_swords/match/feats.hpp>

#include <string>
#include <string_view>

namespace two_swords {

struct FeatWords {
    std::string_view title;
    std::string how;
};
FeatWords words_of(Feat feat, const Tuning& tuning);

} // namespace two_swords
