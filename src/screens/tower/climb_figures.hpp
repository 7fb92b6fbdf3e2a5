// A climb's figures, and the words that its screens put them in.
#pragma once

#include <two_swords/world/world.hpp>

#include <functional>
#include <string>
#include <vector>

namespace two_swords {

// Such as "1,234,567".
std::string with_commas(int number);

// "1 life" or "3 lives".
std::string counted_lives(int lives);

struct TallyLine {
    std::string icon;
    std::string label;
    int value = 0;
    // How the value reads, while it counts up.
    std::function<std::string(int)> worded = with_commas;
};

// What a floor's attempt came to: time, rooms, chests, experience and score.
std::vector<TallyLine> tally_floor(const World& world, const Carried& brought);

TallyLine time_line(std::string label, Ticks time);

// Such as "You fell on floor 2."
std::string how_it_was_lost(const World& world);

} // namespace two_swords
