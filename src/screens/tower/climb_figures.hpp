// A climb's figures, and the words that its screens put them in.
#pragma once

#include "outside.hpp"

#include <two_swords/progress/climb.hpp>

#include <functional>
#include <string>
#include <vector>

namespace two_swords {

// Such as "1,234,567".
std::string with_commas(int number);

// "Ann", or "Ann and Bo".
std::string names_of_climbers(const Climb& climb);

// With the mark rising from that floor to the one that is to be played.
Ascent ascent_of(const Climb& climb, int floors, int from);
// Of a floor that is played by itself.
Ascent ascent_of(const World& world);

// "1 life" or "3 lives".
std::string counted_lives(int lives);

struct TallyLine {
    std::string icon;
    std::string label;
    int value = 0;
    // How the value reads, while it counts up.
    std::function<std::string(int)> worded = with_commas;
};

// What a floor's attempt came to: time, rooms, chests, secrets or experience, and score.
std::vector<TallyLine> tally_floor(const World& world, const Carried& brought);

TallyLine time_line(std::string label, Ticks time);

std::string findings_in_words(const World& world);

bool have_all_fallen(const World& world);

// Such as "You fell on floor 2."
std::string how_it_was_lost(const World& world);

} // namespace two_swords
