// How a bot plays, as a row of numbers. Skills differ only in these, never in what the hero can do.
#pragma once

#include <two_swords/core/ticks.hpp>
#include <two_swords/progress/skill.hpp>

namespace two_swords {

// A reaction time outside these is taken as the nearer of them.
constexpr Ticks quickest_reaction = 10;
constexpr Ticks slowest_reaction = 32;

struct Style {
    Ticks reaction = quickest_reaction; // How old everything it sees is, at least.
    int aim_error = 0;                  // Pixels by which it may misjudge where the rival is.
    int foresight = 100;                // Percent of the rival's movement since then that it allows for.
    int planning = 100;                 // How many cells around it are weighed before each step.
    Ticks hesitation = 0;               // The longest pause between seeing an opening and striking.
    int dawdling = 0;                   // Percent of its time spent standing and looking about.
    int guarding = 0;                   // Percent of the threats it sees that it takes care over.
    int cunning = 0;                    // Percent of its chances to flank, or use an item, that it takes.
    int daring = 0;                     // Percent: how readily it starts a fight and stays in one.
    int ambition = 0;                   // Percent of the prizes that it goes for.
    int timidity = 0;                   // Percent of its plans that are simply to keep away.
    bool minds_speed = false;           // It turns on a quicker rival, and wastes none of its own haste.
    bool bombs = true;                  // Whether it ever spends a fairy.
};

const Style& style_of(Skill skill);

} // namespace two_swords
