#include "support/catch.hpp"
#include "support/game/sofa.hpp"

#include <two_swords/ui/letter_board.hpp>

#include <algorithm>

namespace two_swords {

TEST_CASE_METHOD(Sofa, "whoever spells with their own keys, beside someone typing, is not told that Esc finishes") {
    const LetterBoard typed{context, {.alphabet = Alphabet::of_names(), .seat = Seat::one}};
    const LetterBoard spelt{context, {.alphabet = Alphabet::of_names(), .seat = Seat::two}};
    REQUIRE_FALSE(spelt.is_typed());
    CHECK(std::ranges::count(typed.hints(), "Done", &Hint::meaning) == 1);
    CHECK(std::ranges::count(spelt.hints(), "Done", &Hint::meaning) == 0);
}

} // namespace two_swords
