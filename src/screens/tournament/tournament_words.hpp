// How a tournament is spoken of. To the players a bout is a match.
#pragma once

#include <two_swords/progress/tournament.hpp>

#include <string>
#include <string_view>

namespace two_swords {

class Text;

std::string_view style_name(TournamentStyle style);

// Such as "Semi-final" or "Match 7".
std::string bout_name(const Tournament& tournament, int bout);

// Such as "First to 2 rounds".
std::string bout_length_in_words(const TournamentTerms& terms);

// Such as "After that: Cy v Di", with each name cut short to that width. It must be under way.
std::string what_follows(const Tournament& tournament, Text& text, int name_width);

// Two short lines on the saved one, or else on what a tournament is.
std::string tournament_summary(const Tournament& tournament, Text& text, int width);

} // namespace two_swords
