#include <two_swords/bot/style.hpp>

namespace two_swords {

const Style& style_of(Skill skill) {
    // clang-format off
    static constexpr EnumArray<Skill, Style> styles{{
        //            reaction aim foresight planning hesitation dawdling guarding cunning daring ambition timidity minds_speed
        {Skill::easy,   {28,    9,  25,       60,      28,        20,      10,      15,     35,    70,      10,      false}},
        {Skill::normal, {18,    6,  65,       90,      9,         5,       45,      40,     25,    90,      5,       false}},
        {Skill::hard,   {10,    1,  100,      120,     0,         0,       95,      90,     45,    100,     0,       true}},
    }};
    // clang-format on
    return styles[skill];
}

} // namespace two_swords
