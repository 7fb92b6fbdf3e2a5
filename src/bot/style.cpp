#include <two_swords/bot/style.hpp>

namespace two_swords {

const Style& style_of(Skill skill) {
    // clang-format off
    static constexpr EnumArray<Skill, Style> styles{{{
        // reaction aim foresight planning hesitation dawdling guarding cunning daring timidity
        {  26,      8,  30,       60,      22,        20,      15,      20,     40,    10}, // easy
        {  16,      5,  70,       90,      8,         5,       50,      50,     35,    5},  // normal
        {  10,      1,  100,      120,     0,         0,       95,      90,     45,    0},  // hard
    }}};
    // clang-format on
    return styles[skill];
}

} // namespace two_swords
